package cli

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"arbitro/internal/msg"
	"arbitro/pdf"
)

func (a *app) hallGroup() *cobra.Command {
	return a.group("hall",
		a.hallStatusCommand(), a.submissionsCommand(), a.acceptCommand(), a.dismissCommand(), a.refereesCommand(), a.helpersCommand(),
		a.announceCommand(), a.holdCommand("hold", true), a.holdCommand("release", false), a.addressCommand(), a.posterCommand())
}

func (a *app) hallStatusCommand() *cobra.Command {
	return a.eventCommand("status EVENT", "arbitro hall status cup.arbitro", func(c *call) error {
		s := c.desk.Snapshot()
		live := c.presenter().Live(s.Hall.Controls, s.Timer(), time.Now())
		either := func(condition bool, yes msg.Text, no string) msg.Text {
			if condition {
				return yes
			}
			return msg.Key(no)
		}
		return c.show(live, func() {
			c.print(c.say().Texts([]msg.Text{
				either(live.Address != "", msg.Key("hall.address_set").Str("Address", live.Address), "hall.address_cleared"),
				either(live.HeldFrom > 0, msg.Key("hall.pairings_held").Int("Round", live.HeldFrom), "hall.pairings_shown"),
				either(live.StandingsHeld, msg.Key("hall.standings_held"), "hall.standings_shown"),
				either(live.Announcement != "", msg.Key("hall.announced").Str("Text", live.Announcement), "hall.no_announcement"),
				s.Event.Worded(msg.Key("hall.to_decide").Count(len(s.Claims()))),
			})...)
			if live.Round > 0 {
				c.printClock(live.Clock)
			}
		})
	})
}

func (a *app) announceCommand() *cobra.Command {
	return a.eventCommand("announce EVENT [TEXT]", `arbitro hall announce cup.arbitro "Lunch until 14:00"
arbitro hall announce cup.arbitro`,
		func(c *call) error { return c.done(c.desk.Announce(c.ctx, strings.Join(c.args, ""))) })
}

func (a *app) holdCommand(verb string, held bool) *cobra.Command {
	examples := "arbitro hall " + verb + " cup.arbitro pairings\narbitro hall " + verb + " cup.arbitro standings"
	return a.eventCommand(verb+" EVENT CONTENT", examples, func(c *call) error {
		switch c.args[0] {
		case "pairings":
			return c.done(c.desk.HoldPairings(c.ctx, held))
		case "standings":
			return c.done(c.desk.HoldStandings(c.ctx, held))
		}
		return misuse(msg.Key("value.choice").Str("Value", c.args[0]).With("Choices", msg.AnyOf([]string{"pairings", "standings"})))
	})
}

func (a *app) addressCommand() *cobra.Command {
	return a.eventCommand("address EVENT [ADDRESS]", `arbitro hall address cup.arbitro https://cup.example.org
arbitro hall address cup.arbitro`,
		func(c *call) error { return c.done(c.desk.SetAddress(c.ctx, strings.Join(c.args, ""))) })
}

func (a *app) posterCommand() *cobra.Command {
	var options pdf.Options
	var path string
	cmd := a.eventCommand("poster EVENT", "arbitro hall poster hall.arbitro -o poster.pdf", func(c *call) error {
		path = cmp.Or(path, strings.TrimSuffix(c.desk.Path(), filepath.Ext(c.desk.Path()))+"-poster.pdf")
		options.Language = c.lang.or("")
		warnings, err := pdf.SavePoster(path, c.event(), c.desk.Snapshot().Hall.Address, options)
		return c.saved(path, warnings, err)
	})
	cmd.Flags().StringVarP(&path, "output", "o", "", "cli.flag.print_to")
	cmd.Flags().StringVar(&options.Paper, "paper", "", "cli.flag.paper")
	return cmd
}
