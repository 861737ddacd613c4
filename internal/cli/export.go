package cli

import (
	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/exporter"
	"arbitro/internal/msg"
)

func (a *app) exportCommand() *cobra.Command {
	var x exporter.Export
	var path string
	cmd := a.eventCommand("export EVENT CONTENT", `arbitro export cup.arbitro standings -o standings.xlsx
arbitro export cup.arbitro results -o results.csv
arbitro export cup.arbitro pairings --round 1 --format json
arbitro export cup.arbitro page -o cup.html --lang it`,
		func(c *call) error {
			x.Content, x.Judged = exporter.Content(c.args[0]), c.desk.Snapshot().Results()
			if path != "" {
				warnings, err := exporter.Save(path, c.presenter(), x)
				return c.saved(path, warnings, err)
			}
			switch {
			case c.json && x.Format != "" && x.Format != exporter.JSON:
				return clash("--json", "--format")
			case c.json:
				x.Format = exporter.JSON
			}
			return c.pipe(x)
		})
	flags := cmd.Flags()
	flags.StringVarP(&path, "output", "o", "", "cli.flag.export_to")
	flags.StringVar((*string)(&x.Format), "format", "", "cli.flag.format")
	flags.Var(number(&x.Round), "round", "cli.flag.export_round")
	return cmd
}

// pipe exports to standard output.
func (c *call) pipe(x exporter.Export) error {
	x.Piped = true
	warnings, err := exporter.Write(c.out, c.presenter(), x)
	c.tell(warnings...)
	return err
}

func (a *app) saved(path string, warnings []msg.Text, err error) error {
	return a.done(desk.Receipt{Text: msg.Key("cli.saved").Str("Path", path), Warnings: warnings}, err)
}
