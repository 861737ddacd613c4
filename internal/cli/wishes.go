package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/tournament"
)

func (a *app) sitOutCommand() *cobra.Command {
	var round int
	var bye, cancel bool
	cmd := a.playerCommand("sit-out EVENT NAME", `arbitro players sit-out cup.arbitro "Alfa Sample"
arbitro players sit-out cup.arbitro "Bravo Sample" --round 3 --bye
arbitro players sit-out cup.arbitro "Alfa Sample" --cancel`,
		func(c *call, p tournament.Player) (desk.Receipt, error) {
			round := cmp.Or(round, c.event().LastRound()+1)
			switch {
			case bye && cancel:
				return desk.Receipt{}, clash("--bye", "--cancel")
			case cancel:
				return c.desk.CancelLeave(c.ctx, p, round)
			}
			return c.desk.GrantLeave(c.ctx, p, round, bye)
		})
	cmd.Flags().Var(number(&round), "round", "cli.flag.coming_round")
	cmd.Flags().BoolVar(&bye, "bye", false, "cli.flag.bye")
	cmd.Flags().BoolVar(&cancel, "cancel", false, "cli.flag.cancel")
	return cmd
}

func (a *app) apartCommand() *cobra.Command {
	var cancel bool
	cmd := a.eventCommand("apart EVENT NAME NAME", `arbitro players apart cup.arbitro "Alfa Sample" "Bravo Sample"
arbitro players apart cup.arbitro "Alfa Sample" "Bravo Sample" --cancel`, func(c *call) error {
		p, err := c.players(c.args)
		if err != nil {
			return err
		}
		return c.done(c.desk.KeepApart(c.ctx, p[0], p[1], !cancel))
	})
	cmd.Flags().BoolVar(&cancel, "cancel", false, "cli.flag.cancel")
	return cmd
}
