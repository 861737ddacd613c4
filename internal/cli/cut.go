package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/view"
	"arbitro/tournament"
)

func (a *app) cutCommand() *cobra.Command {
	var thirdPlace bool
	cmd := a.eventCommand("cut EVENT N", `arbitro demo open.arbitro --players 12 --seed 1
arbitro cut open.arbitro 4 --third-place`, func(c *call) error {
		size, err := counting(c.args[0], tournament.MaxPlayers)
		if err != nil {
			return err
		}
		receipt, err := c.desk.Cut(c.ctx, size, thirdPlace || c.event().Settings().ThirdPlace)
		if err != nil {
			return err
		}
		c.tell(receipt.Warnings...)
		return c.showRound(0)
	})
	cmd.Flags().BoolVar(&thirdPlace, "third-place", false, "cli.flag.third_place")
	return cmd
}

func (a *app) bracketCommand() *cobra.Command {
	return a.eventCommand("bracket EVENT", `arbitro cut cup.arbitro 6 --yes
arbitro bracket cup.arbitro`, func(c *call) error {
		r := c.presenter()
		bracket, err := r.Bracket()
		if err != nil {
			return err
		}
		return c.show(bracket, func() {
			c.print(r.Heading().Name)
			for _, round := range bracket.Rounds {
				var rows [][]string
				for _, tie := range round.Ties {
					rows = append(rows, c.tieCells(r, tie))
				}
				c.section(round.Title, rows)
			}
		})
	})
}

func (c *call) tieCells(r *view.Presenter, tie view.Tie) []string {
	var cells []string
	winner, table, third := "", "", ""
	for _, p := range tie.Players {
		name := "–"
		if p.Player != "" {
			name = "(" + strconv.Itoa(p.Seed) + ") " + p.Player
		}
		if p.Won {
			winner = "→ " + p.Player
		}
		cells = append(cells, name, p.Mark)
	}
	if tie.Table > 0 {
		table = r.TableTitle(tie.Table)
	}
	if tie.ThirdPlace {
		third = c.say().Key("setting.third_place")
	}
	return append(cells, view.Join(third, table), winner)
}
