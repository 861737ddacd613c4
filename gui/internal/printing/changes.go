package printing

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/numbers"
	"arbitro/internal/printlog"
	"arbitro/internal/view"
	"arbitro/pdf"
)

// Reprint is a button that is in sight while some printed sheets of the round in play are out of date.
type Reprint struct {
	Content fyne.CanvasObject

	host   *host.Host
	onShow func()
	busy   bool // a check is under way
	again  bool // and another has been asked for
}

// NewReprint returns the button, out of sight. It calls onShow after it has come or gone.
func NewReprint(h *host.Host, onShow func()) *Reprint {
	r := &Reprint{host: h, onShow: onShow}
	r.Content = ui.Middle(ui.NewButton(h.Key("printing.reprint"), theme.DocumentPrintIcon(), func() { Open(h, pdf.RoundPack, pdf.Options{}, nil) }))
	r.Content.Hide()
	return r
}

// Check compares the event with what was printed, in the background.
func (r *Reprint) Check() {
	if r.busy {
		r.again = true
		return
	}
	r.busy, r.again = true, false
	e, hall, folder, changed := r.host.Event, r.host.Snapshot.Hall, folderOf(r.host), false
	r.host.Quietly(func() {
		round := e.LastRound()
		if printed := printlog.Load(folder, e); printed.Round == round && len(e.OpenTables(round))+len(e.Teams().Awaiting(round)) > 0 {
			changed = len(printed.Changed(printlog.ContentsOf(e, round, hall.Links(e)))) > 0
		}
	}, func() {
		r.busy = false
		if changed != r.Content.Visible() {
			ui.SetVisible(r.Content, changed)
			r.onShow()
		}
		if r.again {
			r.Check()
		}
	})
}

// describe lists some sheets: "Pairings · tables 2, 5".
func describe(say *i18n.Printer, sheets []printlog.Sheet) string {
	var words []string
	var tables []int
	for _, sheet := range sheets {
		switch {
		case sheet.Table > 0:
			tables = append(tables, sheet.Table)
		case sheet.Part == pdf.PartByTable, sheet.Part == pdf.PartByName:
			words = append(words, say.Text(pdf.Pairings.Name()))
		default:
			words = append(words, say.Text(sheet.Part.Name()))
		}
	}
	tables = slices.Compact(tables)
	if len(tables) > 0 {
		words = append(words, say.Text(msg.Key("printing.changed_tables").Str("Tables", numbers.Join(tables)).Count(len(tables))))
	}
	return view.Join(slices.Compact(words)...)
}
