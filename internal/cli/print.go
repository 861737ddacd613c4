package cli

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/pdf"
)

func (a *app) printCommand() *cobra.Command {
	var options pdf.Options
	var path string
	cmd := a.eventCommand("print EVENT DOCUMENT", `arbitro print cup.arbitro round-pack
arbitro print cup.arbitro score-sheets --blank
arbitro print cup.arbitro standings --round 1 --lang it -o classifica.pdf`,
		func(c *call) error {
			document := pdf.Document(c.args[0])
			path = cmp.Or(path, strings.TrimSuffix(c.desk.Path(), filepath.Ext(c.desk.Path()))+"-"+c.args[0]+".pdf")
			options.Language = c.lang.or("")
			options.Link = c.desk.Snapshot().Hall.Links(c.event())
			options.Results = c.desk.Snapshot().Results()
			warnings, err := pdf.Save(path, c.event(), document, options)
			return c.saved(path, warnings, err)
		})
	flags := cmd.Flags()
	flags.StringVarP(&path, "output", "o", "", "cli.flag.print_to")
	flags.Var(number(&options.Round), "round", "cli.flag.round")
	flags.StringVar(&options.Paper, "paper", "", "cli.flag.paper")
	flags.BoolVar(&options.Blank, "blank", false, "cli.flag.blank")
	flags.BoolVar(&options.Certificates, "certificates", false, "cli.flag.certificates")
	return cmd
}
