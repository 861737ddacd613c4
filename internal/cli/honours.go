package cli

import (
	"math"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/tournament"
)

const (
	bonusExample = `arbitro points add cup.arbitro "Alfa Sample" --points -1 --reason "Came late"` + "\n"
	awardExample = `arbitro awards give cup.arbitro "Best painted" "Alfa Sample"` + "\n"
)

func (a *app) pointsCommand() *cobra.Command {
	var points int
	var reason string
	add := a.playerCommand("add EVENT NAME", bonusExample+`arbitro points add cup.arbitro "Bravo Sample" --points 2 --reason "Painted army"`,
		func(c *call, p tournament.Player) (desk.Receipt, error) {
			return c.desk.Adjust(c.ctx, p, points, reason)
		})
	add.Flags().Var(number(&points), "points", "cli.flag.points")
	add.Flags().StringVar(&reason, "reason", "", "cli.flag.reason")
	require(add, "points", "reason")
	return a.group("points", add,
		a.eventCommand("list EVENT", bonusExample+"arbitro points list cup.arbitro", (*call).listAdjustments),
		a.eventCommand("remove EVENT N", bonusExample+"arbitro points remove cup.arbitro 1", (*call).removeAdjustment))
}

func (c *call) listAdjustments() error {
	list := struct {
		Adjustments []view.Adjustment `json:"adjustments"`
	}{c.presenter().Adjustments()}
	return c.show(list, func() {
		var rows [][]string
		for _, a := range list.Adjustments {
			rows = append(rows, []string{strconv.Itoa(a.Number), a.Player, strconv.Itoa(a.Points), a.Reason})
		}
		c.table(c.headings("number", "player", "points", "notes"), rows)
	})
}

func (c *call) removeAdjustment() error {
	id, err := counting(c.args[0], math.MaxInt32)
	if err != nil {
		return err
	}
	all := c.event().State().Adjustments
	at := slices.IndexFunc(all, func(a tournament.Adjustment) bool { return a.ID == id })
	if at < 0 {
		return msg.NotFound(msg.Key("adjust.unknown").Int("Number", id))
	}
	return c.done(c.desk.RemoveAdjustment(c.ctx, all[at]))
}

func (a *app) awardsCommand() *cobra.Command {
	return a.group("awards",
		a.eventCommand("give EVENT TITLE NAME", awardExample, func(c *call) error {
			p, err := c.event().FindPlayer(c.args[1])
			if err != nil {
				return err
			}
			return c.done(c.desk.Award(c.ctx, c.args[0], p))
		}),
		a.eventCommand("list EVENT", awardExample+"arbitro awards list cup.arbitro", (*call).listAwards),
		a.eventCommand("withdraw EVENT TITLE", awardExample+`arbitro awards withdraw cup.arbitro "Best painted"`, func(c *call) error {
			return c.done(c.desk.WithdrawAward(c.ctx, c.args[0]))
		}))
}

func (c *call) listAwards() error {
	list := struct {
		Awards []view.Award `json:"awards"`
	}{c.presenter().Awards()}
	return c.show(list, func() {
		var rows [][]string
		for _, award := range list.Awards {
			rows = append(rows, []string{award.Title, award.Player})
		}
		c.table(c.headings("award", "player"), rows)
	})
}

func (a *app) playoffCommand() *cobra.Command {
	return a.eventCommand("playoff EVENT NAME...", `arbitro demo level.arbitro --played 0 --lang en
arbitro playoff level.arbitro "Bravo Sample" "Alfa Sample"`, func(c *call) error {
		order, err := c.players(c.args)
		if err != nil {
			return err
		}
		return c.done(c.desk.RecordPlayoff(c.ctx, order))
	})
}
