package printing

import (
	"cmp"
	"log"
	"maps"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/numbers"
	"arbitro/internal/printlog"
	"arbitro/internal/view"
	"arbitro/pdf"
	"arbitro/tournament"
)

// byTablePreference puts the pairings by table in the round pack. The list by name says all that they do.
const byTablePreference = "pack_by_table"

// sheetChoice is which of a document's parts and tables to print.
type sheetChoice struct {
	event    *tournament.Event
	document pdf.Document
	options  pdf.Options
	folder   string // of the log
	parts    []pdf.Part
	earlier  func() earlier // worked out once, by the first layout

	selection
}

// earlier is how a round's sheets stand with what has been printed.
type earlier struct {
	contents *printlog.Contents // nil if this printing is not one to note
	changed  []printlog.Sheet
	lying    []int
}

// selection is what the organiser has chosen.
type selection struct {
	unchangedToo bool
	lyingToo     bool
	without      map[pdf.Part]bool
	tables       string
}

// newSheetChoice returns nil for a document that is always printed whole.
func newSheetChoice(h *host.Host, d pdf.Document, o pdf.Options) *sheetChoice {
	c := &sheetChoice{event: h.Event, document: d, options: o, folder: folderOf(h), parts: d.Parts(h.Event, o)}
	if len(c.parts) == 0 {
		return nil
	}
	c.without, c.earlier = map[pdf.Part]bool{}, sync.OnceValue(c.compare)
	c.without[pdf.PartByTable] = d == pdf.RoundPack && !h.App.Preferences().Bool(byTablePreference)
	return c
}

func (c *sheetChoice) compare() earlier {
	e, o := c.event, c.options
	translated := o.Language != "" && string(o.Language) != e.Settings().Language // an extra copy, for a guest
	if translated || c.document == pdf.TablePlans {
		return earlier{}
	}
	round := cmp.Or(o.Round, e.LastRound())
	if floor, err := view.New(e, o.Language).Floor(o.Round); err == nil && c.document == pdf.Scenarios {
		round = floor.Round
	}
	found := earlier{contents: printlog.ContentsOf(e, round, o.Link)}
	if c.document == pdf.RoundPack {
		printed := printlog.Load(c.folder, e)
		found.changed, found.lying = printed.Changed(found.contents), printed.Lying(found.contents)
	}
	return found
}

func (c *sheetChoice) layout() func() draft {
	chosen := c.selection
	chosen.without = maps.Clone(c.without)
	return func() draft {
		options, before := c.options, c.earlier()
		tables, err := numbers.Parse(chosen.tables, c.event.TableCount())
		if err != nil {
			return draft{err: err}
		}
		options.Only = func(part pdf.Part, table int) bool {
			return slices.Contains(c.parts, part) && (table == 0 || tables.Has(table)) && chosen.wants(printlog.Sheet{Part: part, Table: table}, before)
		}
		document, err := pdf.Compose(c.event, c.document, options)
		return draft{document, err, func() {
			if before.contents == nil {
				return
			}
			if err := printlog.Record(c.folder, before.contents, options.Only); err != nil {
				log.Printf("noting what was printed: %v", err) // the next pack may be thicker than it need be
			}
		}}
	}
}

func (s selection) wants(sheet printlog.Sheet, before earlier) bool {
	switch {
	case s.without[sheet.Part]:
		return false
	case len(before.changed) > 0 && !s.unchangedToo:
		return slices.Contains(before.changed, sheet)
	}
	return sheet.Part != pdf.PartScenarios || s.lyingToo || !slices.Contains(before.lying, sheet.Table)
}

func (c *sheetChoice) build(p *preview) fyne.CanvasObject {
	content, before := ui.Stack(0), c.earlier()
	check := func(label string, checked bool, set func(bool)) *check {
		return newCheck(label, checked, func(on bool) {
			set(on)
			p.layOutAgain()
		})
	}
	lying := check(p.Text(msg.Key("printing.lying_too").Count(len(before.lying))), false, func(on bool) { c.lyingToo = on })
	if len(before.changed) > 0 {
		lying.Disable()
		content.Add(check(p.Key("printing.only_changed"), true, func(on bool) {
			c.unchangedToo = !on
			ui.SetEnabled(lying, !on)
		}))
		content.Add(indented(ui.NewLines(describe(p.Printer, before.changed), ui.Caption, 2)))
	}
	for _, part := range c.parts {
		if len(c.parts) > 1 {
			content.Add(check(p.Text(part.Name()), !c.without[part], func(on bool) {
				c.without[part] = !on
				if c.document == pdf.RoundPack && part == pdf.PartByTable {
					p.App.Preferences().SetBool(byTablePreference, on)
				}
			}))
		}
		if part == pdf.PartScenarios && len(before.lying) > 0 {
			content.Add(indented(lying))
		}
	}
	if !slices.ContainsFunc(c.parts, pdf.Part.PerTable) {
		return content
	}
	tables := p.entry(p.Key("printing.all_tables"))
	tables.OnChanged = func(text string) {
		c.tables = text
		p.layOutAgain()
	}
	return ui.Stack(6, ui.Labelled(p.Key("printing.tables"), tables), content)
}

func indented(o fyne.CanvasObject) fyne.CanvasObject {
	return ui.Row(0, []ui.Span{ui.Fixed(26), ui.Rest}, ui.Gap(0, 0), o)
}
