package cli

import (
	"github.com/spf13/cobra"

	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func (a *app) resultCommand() *cobra.Command {
	var round, table int
	var wipe, confirm bool
	cmd := a.eventCommand("result EVENT [FIELD=VALUE]...", `arbitro result cup.arbitro --table 1
arbitro result cup.arbitro --table 1 retreat=b units_b=9 kills_b=2
arbitro result cup.arbitro --table 2 vp_a=17 vp_b=12
arbitro result cup.arbitro --round 1 --table 3 forfeit=a
arbitro result cup.arbitro --table 3 --clear`,
		func(c *call) error {
			g, err := c.gameAt(round, table)
			switch {
			case err != nil:
				return err
			case wipe && len(c.args) > 0:
				return clash("--clear", c.args[0])
			case confirm && wipe:
				return clash("--confirm", "--clear")
			case confirm && len(c.args) > 0:
				return clash("--confirm", c.args[0])
			case confirm:
				return c.done(c.desk.ConfirmResult(c.ctx, g))
			case wipe:
				return c.done(c.desk.ClearResult(c.ctx, g))
			case len(c.args) == 0:
				return c.showSheet(g)
			}
			answers, err := pairs[rules.Answers](c.args)
			if err != nil {
				return err
			}
			return c.done(c.desk.EnterResult(c.ctx, g, tournament.Result{Answers: answers}))
		})
	flags := cmd.Flags()
	flags.Var(number(&round), "round", "cli.flag.round")
	flags.Var(number(&table), "table", "cli.flag.table")
	flags.BoolVar(&wipe, "clear", false, "cli.flag.clear")
	flags.BoolVar(&confirm, "confirm", false, "cli.flag.confirm")
	require(cmd, "table")
	return cmd
}

// showSheet prints a game's questions, with the answers that it has and what they come to.
func (c *call) showSheet(g tournament.Game) error {
	r := c.presenter()
	game, form := r.Game(g), c.event().Form(g)
	sheet := struct {
		view.Game
		Fields []field `json:"fields"`
	}{game, c.fields(form)}
	return c.show(sheet, func() {
		c.print(view.Join(r.GameTitle(g), r.TableTitle(g.Table), game.ScenarioName), "")
		c.print(align([][]string{seatCells("a", game.A), seatCells("b", game.B)}, 0)...)
		c.printForm(form, g.Answers)
		if g.Finished() {
			score := view.ScoreOf(rules.Assessment{Score: c.event().Outcome(g).Score}, c.say())
			c.printTallies(score, [2]string{game.A.Player, game.B.Player})
			c.tell(c.event().Doubts(g)...)
		}
	})
}
