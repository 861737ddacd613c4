package cli

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/doorpaper"
	"arbitro/internal/paper"
	"arbitro/pdf"
)

func (a *app) printCommand() *cobra.Command {
	var options pdf.Options
	var path string
	var chosen sheetFlags
	var to printerFlags
	cmd := a.eventCommand("print EVENT DOCUMENT", `arbitro print cup.arbitro round-pack
arbitro print cup.arbitro score-sheets --blank
arbitro print cup.arbitro round-pack --parts score-sheets --tables 1,3-4
arbitro print cup.arbitro standings --round 1 --lang it -o classifica.pdf`,
		func(c *call) error {
			document := pdf.Document(c.args[0])
			path = cmp.Or(path, strings.TrimSuffix(c.desk.Path(), filepath.Ext(c.desk.Path()))+"-"+c.args[0]+".pdf")
			options.Language = c.lang.or("")
			if forDoor := doorpaper.Document(document); slices.Contains(doorpaper.Documents(), forDoor) {
				if chosen.isSet() {
					return indivisible(forDoor.Name())
				}
				return c.printForDoor(path, &to, forDoor, options)
			}
			options.Link = c.desk.Snapshot().Hall.Links(c.event())
			options.CaptainLink = c.desk.Snapshot().Hall.CaptainLinks()
			options.Results = c.desk.Snapshot().Results()
			if err := chosen.apply(c.event(), document, &options); err != nil {
				return err
			}
			if to.isSet() {
				return to.print(c, func() (*paper.Document, error) { return pdf.Compose(c.event(), document, options) })
			}
			warnings, err := pdf.Save(path, c.event(), document, options)
			return c.saved(path, warnings, err)
		})
	flags := cmd.Flags()
	flags.StringVarP(&path, "output", "o", "", "cli.flag.print_to")
	flags.Var(number(&options.Round), "round", "cli.flag.round")
	flags.StringVar(&options.Paper, "paper", "", "cli.flag.paper")
	flags.BoolVar(&options.Blank, "blank", false, "cli.flag.blank")
	flags.BoolVar(&options.Certificates, "certificates", false, "cli.flag.certificates")
	chosen.declare(flags)
	to.declare(flags)
	return cmd
}
