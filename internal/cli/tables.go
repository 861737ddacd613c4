package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"arbitro/internal/report"
)

func (a *app) tablesCommand() *cobra.Command {
	var round int
	cmd := a.eventCommand("tables EVENT", `arbitro tables cup.arbitro
arbitro tables cup.arbitro --round 2 --json`,
		func(c *call) error {
			r := c.reporter()
			hall, err := r.Hall(round)
			if err != nil {
				return err
			}
			return c.show(hall, func() { c.printHall(r, hall) })
		})
	cmd.Flags().Var(number(&round), "round", "cli.flag.round")
	cmd.AddCommand(a.terrainCommands()...)
	return cmd
}

func (a *app) printHall(r *report.Reporter, hall report.Hall) {
	var tables, pieces [][]string
	for _, t := range hall.Tables {
		tables = append(tables, []string{strconv.Itoa(t.Table), t.Name, t.ScenarioName, t.DeploymentName, report.UnlessZero(len(t.Features))})
	}
	for _, need := range hall.Needs {
		pieces = append(pieces, []string{strconv.Itoa(need.Count), need.Name})
	}
	a.print(r.RoundTitle(hall.Round), "")
	a.table(a.headings("table", "name", "scenario", "deployment", "pieces"), tables)
	a.section(a.say().Key("cli.heading.pieces"), pieces)
	if len(hall.Shortages) > 0 {
		a.print(append([]string{""}, hall.Shortages...)...)
	}
}
