package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

func (a *app) arrangeCommand() *cobra.Command {
	return a.group("arrange",
		a.placeCommand("swap EVENT NAME NAME", `arbitro pair cup.arbitro
arbitro arrange swap cup.arbitro "Alfa Sample" "Hotel Sample" --yes`,
			func(c *call, round int, p []tournament.Player) (desk.Receipt, error) {
				return c.desk.Swap(c.ctx, round, p[0], p[1])
			}),
		a.placeCommand("meet EVENT NAME NAME", `arbitro pair cup.arbitro
arbitro arrange meet cup.arbitro "Alfa Sample" "Bravo Sample" --yes`,
			func(c *call, round int, p []tournament.Player) (desk.Receipt, error) {
				return c.desk.Meet(c.ctx, round, p[0], p[1])
			}),
		a.placeCommand("seat EVENT NAME", `arbitro players add cup.arbitro "Victor Sample"
arbitro arrange seat cup.arbitro "Victor Sample"`,
			func(c *call, round int, p []tournament.Player) (desk.Receipt, error) {
				return c.desk.SeatLate(c.ctx, round, p[0])
			}),
		a.placeCommand("unseat EVENT NAME", `arbitro arrange unseat cup.arbitro "Alfa Sample" --yes`,
			func(c *call, round int, p []tournament.Player) (desk.Receipt, error) {
				return c.desk.Unseat(c.ctx, round, p[0])
			}),
		a.moveCommand(),
		a.gameCommand("sides EVENT", "arbitro arrange sides cup.arbitro --table 1", (*desk.Desk).SwapSides),
		a.gameCommand("factions EVENT", "arbitro arrange factions cup.arbitro --table 1", (*desk.Desk).SwapFactions),
		a.eventCommand("redraw EVENT", "arbitro arrange redraw cup.arbitro --yes", func(c *call) error {
			return c.done(c.desk.Redraw(c.ctx, c.event().LastRound()))
		}),
		a.eventCommand("repair-cut EVENT", `arbitro cut cup.arbitro 8 --yes
arbitro points add cup.arbitro "Alfa Sample" --points 20 --reason "Painted army"
arbitro points add cup.arbitro "Bravo Sample" --points 30 --reason "Painted army"
arbitro arrange repair-cut cup.arbitro`, func(c *call) error {
			return c.done(c.desk.RepairCut(c.ctx, c.event().CutFault()))
		}),
		a.eventCommand("remove-round EVENT", "arbitro arrange remove-round cup.arbitro --yes", func(c *call) error {
			return c.done(c.desk.RemoveRound(c.ctx, c.event().LastRound()))
		}),
	)
}

// placeCommand describes a command that changes where the players named are in a round.
func (a *app) placeCommand(use, examples string, change func(*call, int, []tournament.Player) (desk.Receipt, error)) *cobra.Command {
	var round int
	cmd := a.eventCommand(use, examples, func(c *call) error {
		players, err := c.players(c.args)
		if err != nil {
			return err
		}
		return c.done(change(c, cmp.Or(round, c.event().LastRound()), players))
	})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	return cmd
}

// gameCommand describes a command that changes the game at one table.
func (a *app) gameCommand(use, examples string, change func(*desk.Desk, context.Context, tournament.Game) (desk.Receipt, error)) *cobra.Command {
	var round, table int
	cmd := a.eventCommand(use, examples, func(c *call) error {
		g, err := c.gameAt(round, table)
		if err != nil {
			return err
		}
		return c.done(change(c.desk, c.ctx, g))
	})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	cmd.Flags().Var(number(&table), "table", "cli.flag.table")
	require(cmd, "table")
	return cmd
}

func (a *app) moveCommand() *cobra.Command {
	var to int
	cmd := a.gameCommand("move EVENT", "arbitro arrange move cup.arbitro --table 1 --to 4 --yes",
		func(d *desk.Desk, ctx context.Context, g tournament.Game) (desk.Receipt, error) {
			return d.MoveGame(ctx, g, to)
		})
	cmd.Flags().Var(number(&to), "to", "cli.flag.to_table")
	require(cmd, "to")
	return cmd
}

func (a *app) whyCommand() *cobra.Command {
	var round, table int
	cmd := a.eventCommand("why EVENT [NAME]", `arbitro why cup.arbitro "Alfa Sample"
arbitro why cup.arbitro --round 1 --table 2`, func(c *call) error {
		round := cmp.Or(round, c.event().LastRound())
		id, err := c.whoAt(round, table)
		if err != nil {
			return err
		}
		why, err := c.presenter().Why(c.roundInQuestion(round, table, id), id)
		if err != nil {
			return err
		}
		return c.show(why, func() { c.printWrapped(why.Reasons) })
	})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	cmd.Flags().Var(number(&table), "table", "cli.flag.table")
	return cmd
}

// whoAt returns the player who is named, or else one of those at a table.
func (c *call) whoAt(round, table int) (tournament.PlayerID, error) {
	switch {
	case len(c.args) > 0 && table != 0:
		return 0, clash("--table", c.args[0])
	case len(c.args) > 0:
		p, err := c.event().FindPlayer(c.args[0])
		return p.ID, err
	case table == 0:
		return 0, misuse(msg.Key("cli.missing").Str("What", "--table"))
	}
	g, err := c.event().GameAt(round, table)
	return g.Seats[rules.A].Player, err
}
