package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/view"
	"arbitro/rules"
)

func (a *app) setCommand() *cobra.Command {
	return a.eventCommand("set EVENT [KEY=VALUE]...", `arbitro set cup.arbitro
arbitro set cup.arbitro rounds=4 date=2027-03-28
arbitro set cup.arbitro tiebreaks=opponents,vp_diff`,
		func(c *call) error {
			if len(c.args) == 0 {
				return c.listSettings()
			}
			values, err := eventSettings(c.args)
			if err != nil {
				return err
			}
			return c.done(c.desk.Set(c.ctx, values))
		})
}

func (c *call) listSettings() error {
	values := c.event().Settings().Values
	return c.show(map[string]rules.Values{"settings": values}, func() {
		say := c.say()
		c.print(c.presenter().Heading().Name)
		for _, group := range c.event().SettingGroups() {
			c.print("", say.Text(group.Title))
			for _, s := range group.Settings {
				c.print("  " + s.Key + "=" + values[s.Key])
				for _, text := range []string{view.Join(say.Text(s.Label()), takes(s)), say.Text(s.Help())} {
					c.print("      " + strings.ReplaceAll(wrap(text), "\n", "\n      "))
				}
			}
		}
	})
}

// takes writes what a setting can be.
func takes(s rules.Setting) string {
	if s.Kind == rules.Number {
		return span(s.Min, s.Max)
	}
	ids := make([]string, len(s.Choices))
	for i, choice := range s.Choices {
		ids[i] = choice.ID
	}
	if s.Kind == rules.ListOf {
		return strings.Join(ids, ", ")
	}
	return strings.Join(ids, " | ")
}

func span(least, most int) string { return strconv.Itoa(least) + "…" + strconv.Itoa(most) }
