package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"arbitro/internal/desk"
	"arbitro/internal/importer"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

func (a *app) importPlayersCommand() *cobra.Command {
	var update, keepFields bool
	try := func(c *call, list *importer.List) (importer.Preview, error) {
		list.SetEntries(c.desk.Snapshot().Entries)
		list.SetUpdating(update)
		if keepFields {
			list.KeepSpareColumns()
		}
		o, err := list.PreviewRoster()
		if len(list.SpareColumns()) > 0 {
			o.Summary = append(o.Summary, msg.Key("cli.hint.keep_fields"))
		}
		if o.Differing > 0 && !update {
			o.Cautions = append(o.Cautions, msg.Key("cli.hint.update"))
		}
		return o, err
	}
	cmd := a.importCommand(`arbitro players import cup.arbitro roster.csv
arbitro players import cup.arbitro roster.csv --preview
arbitro players import cup.arbitro roster.csv --update --fields
arbitro players import cup.arbitro roster.csv --column 1=name --column faction=ignore`,
		importer.ReadRoster, try, func(c *call, o importer.Preview) (desk.Receipt, error) { return c.desk.ImportSignUps(c.ctx, o.SignUps) })
	cmd.Flags().BoolVar(&update, "update", false, "cli.flag.update")
	cmd.Flags().BoolVar(&keepFields, "fields", false, "cli.flag.keep_fields")
	return cmd
}

func (a *app) resultsCommand() *cobra.Command {
	var round int
	cmd := a.importCommand("arbitro results import cup.arbitro results.csv",
		importer.ReadResults, func(_ *call, list *importer.List) (importer.Preview, error) { return list.PreviewResults(round) },
		func(c *call, o importer.Preview) (desk.Receipt, error) {
			return c.desk.ImportResults(c.ctx, o.Entries, o.Decisions...)
		})
	cmd.Flags().Var(number(&round), "round", "cli.flag.list_round")
	return a.group("results", cmd)
}

type (
	listReader func(importer.Source, *tournament.Event) (*importer.List, error)
	listTrial  func(*call, *importer.List) (importer.Preview, error)
	listEntry  func(*call, importer.Preview) (desk.Receipt, error)
)

func (a *app) importCommand(examples string, read listReader, try listTrial, enter listEntry) (cmd *cobra.Command) {
	var sheet string
	var header int
	var columns []string
	var preview bool
	cmd = a.eventCommand("import EVENT FILE", examples, func(c *call) error {
		source, err := c.source(c.args[0])
		if err != nil {
			return err
		}
		source.Sheet = sheet
		list, err := read(source, c.event())
		if err == nil && cmd.Flags().Changed("header") {
			err = list.SetHeaderLine(header)
		}
		if err == nil {
			err = assign(list, columns)
		}
		switch {
		case err != nil:
			return err
		case preview:
			outlook, err := try(c, list)
			return c.preview(list, outlook, err)
		}
		outlook, err := try(c, list)
		if err != nil {
			return notImported(err)
		}
		receipt, err := enter(c, outlook)
		receipt.Warnings = outlook.Remarks(receipt.Warnings)
		return c.done(receipt, notImported(err))
	})
	flags := cmd.Flags()
	flags.StringVar(&sheet, "sheet", "", "cli.flag.sheet")
	flags.Var(number(&header), "header", "cli.flag.header")
	flags.StringArrayVar(&columns, "column", nil, "cli.flag.column")
	flags.BoolVar(&preview, "preview", false, "cli.flag.preview")
	return cmd
}

// notImported adds that nothing was done, and how to say which column is which if that could help.
func notImported(err error) error {
	if importer.MayBeMisread(err) {
		return msg.Within(msg.Key("cli.not_imported"), err)
	}
	return msg.Within(msg.Key("import.nothing_done"), err)
}

// source reads a file, or standard input for "-".
func (a *app) source(path string) (importer.Source, error) {
	if path == "-" {
		return importer.Take(a.say().Key("cli.standard_input"), a.in)
	}
	return importer.Open(path)
}

// assign follows words of the form COLUMN=ROLE.
func assign(list *importer.List, words []string) error {
	for _, word := range words {
		at := strings.LastIndex(word, "=")
		if at < 1 {
			return misuse(msg.Key("cli.not_a_pair").Str("Value", word))
		}
		if err := list.Assign(word[:at], importer.Role(strings.ToLower(word[at+1:]))); err != nil {
			return err
		}
	}
	return nil
}

// preview shows what each column is taken for, and what importing would do.
func (a *app) preview(list *importer.List, outlook importer.Preview, err error) error {
	type column struct {
		Number  int           `json:"number"`
		Heading string        `json:"heading"`
		Role    importer.Role `json:"role"`
		First   string        `json:"first"`
	}
	var columns []column
	var rows, roles [][]string
	below := list.Rows[list.Header+1:]
	for i, role := range list.Roles {
		c := column{Number: i + 1, Heading: list.Heading(i), Role: role}
		if at := slices.IndexFunc(below, func(r importer.Row) bool { return r.Cell(i) != "" }); at >= 0 {
			c.First = below[at].Cell(i)
		}
		columns = append(columns, c)
		rows = append(rows, []string{strconv.Itoa(c.Number), plaintext.Excerpt(c.Heading), string(role), plaintext.Excerpt(c.First)})
	}
	said := slices.Concat([]msg.Text{outlook.Verdict()}, outlook.Cautions, outlook.Summary)
	if err != nil {
		said = []msg.Text{msg.TextOf(err)}
	}
	document := struct {
		Columns []column `json:"columns"`
		Ready   bool     `json:"ready"`
		Outlook []string `json:"outlook"`
	}{columns, err == nil, a.say().Texts(said)}
	return a.show(document, func() {
		for _, choice := range list.Choices() {
			roles = append(roles, []string{string(choice.Role), a.say().Text(choice.Label)})
		}
		a.table(a.headings("number", "heading", "role", "first"), rows)
		a.section(a.say().Key("cli.heading.roles"), roles)
		a.print("")
		_ = a.out.Flush() // the writer keeps its error for Run
		a.tell(said...)
	})
}
