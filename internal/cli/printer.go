package cli

import (
	"slices"

	"github.com/spf13/pflag"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/numbers"
	"arbitro/internal/paper"
	"arbitro/internal/printer"
	"arbitro/pdf"
	"arbitro/tournament"
)

// sheetFlags choose a document's parts and tables.
type sheetFlags struct {
	parts  []string
	tables string
}

func (f *sheetFlags) declare(flags *pflag.FlagSet) {
	flags.StringSliceVar(&f.parts, "parts", nil, "cli.flag.parts")
	flags.StringVar(&f.tables, "tables", "", "cli.flag.only_tables")
}

func (f *sheetFlags) isSet() bool { return f.parts != nil || f.tables != "" }

func indivisible(document msg.Text) error {
	return msg.Invalid(msg.Key("part.whole").With("Document", document))
}

func (f *sheetFlags) apply(e *tournament.Event, d pdf.Document, o *pdf.Options) error {
	if !f.isSet() {
		return nil
	}
	if err := d.Ready(e); err != nil {
		return err
	}
	offered := d.Parts(e, *o)
	if len(offered) == 0 || f.tables != "" && !slices.ContainsFunc(offered, pdf.Part.PerTable) {
		return indivisible(d.Name())
	}
	for _, part := range f.parts {
		if !slices.Contains(offered, pdf.Part(part)) {
			return msg.Invalid(msg.Key("part.unknown").Str("Value", part).With("Choices", msg.AnyOf(offered)))
		}
	}
	tables, err := numbers.Parse(f.tables, e.TableCount())
	o.Only = func(part pdf.Part, table int) bool {
		return (f.parts == nil || slices.Contains(f.parts, string(part))) && (table == 0 || tables.Has(table))
	}
	return err
}

// printerFlags send a document to a printer, and not to a file.
type printerFlags struct {
	name   string
	copies int
	flags  *pflag.FlagSet
}

func (f *printerFlags) declare(flags *pflag.FlagSet) {
	f.flags = flags
	flags.StringVar(&f.name, "printer", "", "cli.flag.printer")
	flags.Var(number(&f.copies), "copies", "cli.flag.copies")
}

func (f *printerFlags) isSet() bool {
	return f.flags.Changed("printer") || f.flags.Changed("copies")
}

func (f *printerFlags) print(c *call, compose func() (*paper.Document, error)) error {
	if f.name == "" || f.flags.Changed("output") {
		return msg.Invalid(msg.Key("printer.or_file"))
	}
	if !f.flags.Changed("copies") {
		f.copies = 1
	}
	document, err := compose()
	if err != nil {
		return err
	}
	job := printer.Job{Printer: f.name, Document: document, Copies: f.copies}
	warnings, err := printer.System().Print(c.ctx, job)
	return c.done(desk.Receipt{Text: job.Sent(), Warnings: slices.Concat(warnings, document.Warnings)}, err)
}
