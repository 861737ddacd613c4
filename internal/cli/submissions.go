package cli

import (
	"cmp"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

func (a *app) submissionsCommand() *cobra.Command {
	return a.eventCommand("reports EVENT", "arbitro hall reports hall.arbitro", func(c *call) error {
		r, claims := c.presenter(), []view.Claim{}
		for _, claim := range c.desk.Snapshot().Claims() {
			claims = append(claims, r.Claim(claim))
		}
		return c.show(map[string][]view.Claim{"reports": claims}, func() {
			c.print(c.say().Text(r.Event().Worded(msg.Key("hall.to_decide").Count(len(claims)))))
			for _, claim := range claims {
				c.section(view.Join(claim.Stage, r.TableTitle(claim.Table), claim.State), c.sideBySide(claim))
			}
		})
	})
}

// sideBySide lays out a game's versions, and marks the lines on which they differ.
func (c *call) sideBySide(claim view.Claim) [][]string {
	titles, numbers := []string{"", ""}, []string{"", "--report"}
	for _, v := range claim.Versions {
		number := ""
		if v.Submission != 0 {
			number = strconv.Itoa(v.Submission)
		}
		titles, numbers = append(titles, v.Title), append(numbers, number)
	}
	rows := [][]string{titles}
	for _, line := range claim.Lines {
		mark := ""
		if line.Differs {
			mark = "≠"
		}
		rows = append(rows, append([]string{mark, line.Label}, line.Values...))
	}
	if claim.Disputed {
		rows = append(rows, numbers)
	}
	return rows
}

// claimAt returns what waits at a table. Round 0 is the latest.
func (c *call) claimAt(round, table int) (hall.Claim, error) {
	g, err := c.gameAt(round, table)
	if err != nil {
		return hall.Claim{}, err
	}
	claim := c.desk.Snapshot().Hall.ClaimOn(c.event(), g)
	if len(claim.Submissions) == 0 {
		return claim, msg.NotFound(msg.Key("cli.nothing_waits").Int("Table", table))
	}
	return claim, nil
}

func (a *app) acceptCommand() *cobra.Command {
	var round, table, chosen int
	var all bool
	cmd := a.eventCommand("accept EVENT", `arbitro hall accept hall.arbitro --table 1
arbitro hall accept hall.arbitro --table 2 --report 3
arbitro hall accept hall.arbitro --all`,
		func(c *call) error {
			switch {
			case all && (round != 0 || table != 0 || chosen != 0):
				return clash("--all", "--round, --table, --report")
			case all:
				return c.done(c.desk.AcceptAll(c.ctx, c.desk.Snapshot().Claims()))
			case table == 0:
				return misuse(msg.Key("cli.missing").With("What", msg.AnyOf([]string{"--table", "--all"})))
			}
			claim, err := c.claimAt(round, table)
			if err != nil {
				return err
			}
			if chosen == 0 && claim.Disputed() {
				return msg.Conflict(msg.Key("cli.choose_report").Int("Table", table))
			}
			return c.done(c.desk.Accept(c.ctx, claim.Latest(), cmp.Or(chosen, claim.Latest())))
		})
	flags := cmd.Flags()
	flags.Var(number(&round), "round", "cli.flag.round")
	flags.Var(number(&table), "table", "cli.flag.table")
	flags.Var(number(&chosen), "report", "cli.flag.report")
	flags.BoolVar(&all, "all", false, "cli.flag.all_reports")
	return cmd
}

func (a *app) dismissCommand() *cobra.Command {
	var round, table int
	cmd := a.eventCommand("dismiss EVENT", "arbitro hall dismiss hall.arbitro --table 2", func(c *call) error {
		claim, err := c.claimAt(round, table)
		if err != nil {
			return err
		}
		return c.done(c.desk.Dismiss(c.ctx, claim.Latest()))
	})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	cmd.Flags().Var(number(&table), "table", "cli.flag.table")
	require(cmd, "table")
	return cmd
}
