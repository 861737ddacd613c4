package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/view"
)

func (a *app) tablesCommand() *cobra.Command {
	var round int
	cmd := a.eventCommand("tables EVENT", `arbitro tables cup.arbitro
arbitro tables cup.arbitro --round 2 --json`,
		func(c *call) error {
			r := c.presenter()
			floor, err := r.Floor(round)
			if err != nil {
				return err
			}
			return c.show(floor, func() { c.printFloor(r, floor) })
		})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	cmd.AddCommand(a.terrainCommands()...)
	return cmd
}

func (a *app) printFloor(r *view.Presenter, floor view.Floor) {
	var tables, pieces [][]string
	for _, t := range floor.Tables {
		tables = append(tables, []string{strconv.Itoa(t.Table), t.Name, t.ScenarioName, t.DeploymentName, view.UnlessZero(len(t.Features))})
	}
	for _, need := range floor.Needs {
		pieces = append(pieces, []string{strconv.Itoa(need.Count), need.Name})
	}
	a.print(r.RoundTitle(floor.Round), "")
	a.table(a.headings("table", "name", "scenario", "deployment", "pieces"), tables)
	a.section(a.say().Key("cli.heading.pieces"), pieces)
	if len(floor.Shortages) > 0 {
		a.print(append([]string{""}, floor.Shortages...)...)
	}
}
