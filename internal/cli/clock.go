package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/view"
)

func (a *app) clockCommand() *cobra.Command {
	simple := func(name string, change func(*desk.Desk, context.Context) (desk.Receipt, error)) *cobra.Command {
		return a.eventCommand(name+" EVENT", "arbitro clock "+name+" cup.arbitro", func(c *call) error { return c.done(change(c.desk, c.ctx)) })
	}
	show := a.eventCommand("show EVENT", "arbitro clock show cup.arbitro", func(c *call) error {
		if _, err := c.event().Round(c.event().LastRound()); err != nil {
			return err
		}
		clock := c.presenter().Clock(c.desk.Snapshot().Timer(), 0, time.Now())
		return c.show(clock, func() { c.printClock(clock) })
	})
	return a.group("clock", show, simple("start", (*desk.Desk).StartClock), simple("pause", (*desk.Desk).PauseClock),
		a.timeCommand("add", 1), a.timeCommand("take", -1), simple("reset", (*desk.Desk).ResetClock))
}

func (a *app) timeCommand(name string, sign int) *cobra.Command {
	var table int
	examples := "arbitro clock " + name + " cup.arbitro 10\narbitro clock " + name + " cup.arbitro 5 --table 3"
	cmd := a.eventCommand(name+" EVENT MINUTES", examples, func(c *call) error {
		minutes, err := counting(c.args[0], hall.MostMinutes)
		if err != nil {
			return err
		}
		return c.done(c.desk.AddTime(c.ctx, table, sign*minutes))
	})
	cmd.Flags().Var(number(&table), "table", "cli.flag.clock_table")
	return cmd
}

func (a *app) printClock(clock view.Clock) {
	a.print(view.Join(clock.Face, clock.Note, clock.ExtraNote))
}
