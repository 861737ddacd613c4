package cli

import (
	"github.com/spf13/cobra"

	"arbitro"
)

// offerVersion gives the root --version. Cobra's own knows neither --json nor Italian.
func (a *app) offerVersion(root *cobra.Command) {
	wanted, otherwise := root.Flags().Bool("version", false, "cli.flag.version"), root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if !*wanted {
			return otherwise(cmd, args)
		}
		app := arbitro.App()
		return a.show(map[string]string{"version": app.Version}, func() { a.print(app.Name + " " + app.Version) })
	}
}
