package cli

import (
	"github.com/spf13/cobra"

	"arbitro/internal/exchange"
)

func (a *app) importPlayersCommand() *cobra.Command {
	return a.eventCommand("import EVENT FILE", "arbitro players import cup.arbitro roster.csv", func(c *call) error {
		list, err := exchange.ReadRoster(c.args[0])
		if err != nil {
			return err
		}
		return c.done(c.desk.AddPlayers(c.ctx, list))
	})
}

func (a *app) resultsCommand() *cobra.Command {
	return a.group("results", a.eventCommand("import EVENT FILE", "arbitro results import cup.arbitro results.csv", func(c *call) error {
		list, err := exchange.ReadResults(c.args[0])
		if err != nil {
			return err
		}
		return c.done(c.desk.ImportResults(c.ctx, list))
	}))
}
