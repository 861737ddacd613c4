package cli

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

const prizeExample = "arbitro prizes add cup.arbitro Champion place\n"

func (a *app) prizesCommand() *cobra.Command {
	return a.group("prizes",
		a.ruleCommand("add EVENT TITLE RULE", prizeExample+`arbitro prizes add cup.arbitro Runner-up place --place 2
arbitro prizes add cup.arbitro "Best Axis general" faction=axis
`+paintingExample+`arbitro prizes add cup.arbitro "Best painted" category=painting`,
			func(c *call, prize judging.Prize) (desk.Receipt, error) { return c.desk.AddPrizes(c.ctx, prize) }),
		a.ruleCommand("edit EVENT TITLE RULE", prizeExample+"arbitro prizes edit cup.arbitro Champion last",
			func(c *call, prize judging.Prize) (desk.Receipt, error) {
				return c.desk.EditPrize(c.ctx, prize.Title, prize)
			}),
		a.eventCommand("list EVENT", prizeExample+"arbitro prizes list cup.arbitro", (*call).listPrizes),
		a.eventCommand("move EVENT TITLE N", prizeExample+`arbitro prizes add cup.arbitro "Wooden spoon" last
arbitro prizes move cup.arbitro "Wooden spoon" 1`, func(c *call) error {
			position, err := counting(c.args[1], math.MaxInt32)
			if err != nil {
				return err
			}
			return c.done(c.desk.MovePrize(c.ctx, c.args[0], position))
		}),
		a.eventCommand("remove EVENT TITLE", prizeExample+"arbitro prizes remove cup.arbitro Champion", func(c *call) error {
			return c.done(c.desk.RemovePrize(c.ctx, c.args[0]))
		}),
		a.eventCommand("reveal EVENT", prizeExample+"arbitro prizes reveal cup.arbitro --yes", func(c *call) error {
			next, _ := c.desk.Snapshot().Results().NextToReveal()
			return c.done(c.desk.RevealPrize(c.ctx, next.Title))
		}),
		a.eventCommand("publish EVENT", paintingExample+"arbitro prizes publish cup.arbitro", func(c *call) error {
			return c.done(c.desk.PublishScores(c.ctx, true))
		}),
		a.eventCommand("hide EVENT", "arbitro prizes hide cup.arbitro", func(c *call) error {
			return c.done(c.desk.PublishScores(c.ctx, false))
		}))
}

// ruleCommand describes a command that takes a prize's title and its rule, such as "category=painting".
func (a *app) ruleCommand(use, examples string, change func(*call, judging.Prize) (desk.Receipt, error)) *cobra.Command {
	place := 1
	cmd := a.eventCommand(use, examples, func(c *call) error {
		basis, subject, _ := strings.Cut(c.args[1], "=")
		rule := judging.Rule{Basis: judging.Basis(strings.ToLower(basis)), Subject: subject, Place: place}
		if slices.Contains(judging.Bases(), rule.Basis) && rule.Basis.HasSubject() != (subject != "") {
			return misuse(msg.Key("cli.prize_rule").Str("Value", c.args[1]))
		}
		return c.done(change(c, judging.Prize{Title: c.args[0], Rule: rule}))
	})
	cmd.Flags().Var(number(&place), "place", "cli.flag.prize_place")
	return cmd
}

func (c *call) listPrizes() error {
	s := c.desk.Snapshot()
	results := s.Results()
	list := struct {
		Prizes []view.Prize `json:"prizes"`
		Open   []string     `json:"open"`
	}{c.presenter().Prizes(results), c.say().Texts(s.StillOpen(results))}
	return c.show(list, func() {
		var rows, open [][]string
		for i, p := range list.Prizes {
			rows = append(rows, []string{strconv.Itoa(i + 1), p.Title, p.Rule, p.Names, view.Join(p.Remark, p.Exposure)})
		}
		for _, text := range list.Open {
			open = append(open, []string{text})
		}
		c.table(c.headings("number", "award", "rule", "winner", "notes"), rows)
		c.section(c.say().Key("open.title"), open)
	})
}
