package transfer

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/importer"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// preview is the dialog that shows how a list is read, and what importing it would do.
type preview struct {
	*host.Host
	reading
	round int // for results that do not say; 0 to work it out

	dialog   *host.Dialog
	options  *fyne.Container
	offers   *fyne.Container
	update   *widget.Check
	cells    *cells
	verdict  *ui.Text
	remarks  *fyne.Container
	body     *fyne.Container
	outlook  importer.Preview
	problem  error
	revision int // of the event that the list was read for
}

const previewWidth, previewMargins = 1230, 48

func openPreview(h *host.Host, r reading) {
	p := &preview{
		Host: h, reading: r, revision: h.Snapshot.Revision,
		options: container.NewStack(), verdict: ui.NewParagraph("", ui.Strong), remarks: ui.Stack(2),
	}
	p.offers, p.update = ui.Row(10, nil), widget.NewCheck("", func(bool) { p.assess() })
	p.cells = newCells(h.Shell, p.assess)
	outcome := container.NewVScroll(ui.Stack(4, p.verdict, p.remarks))
	p.body = ui.Column(10, []ui.Span{ui.Own, ui.Rest, ui.Fixed(130)}, p.options, p.cells.content, outcome)
	p.show()
	p.dialog = h.Open(&host.Dialog{
		Title: h.Text(msg.Key("transfer.title").Str("Name", filepath.Base(r.source.Name))),
		Body:  p.body, Width: previewWidth, Height: 520,
		Actions: []host.Action{{Label: h.Key("transfer.import"), Run: p.enter}},
	})
	p.assess()
}

// show lays the list out afresh.
func (p *preview) show() {
	p.cells.show(p.list)
	bar := ui.Row(10, []ui.Span{ui.Rest}, p.newOptions(), p.offers)
	if !p.cells.fits(min(previewWidth, p.Window.Canvas().Size().Width) - previewMargins) {
		more := ui.NewButton(p.Key("transfer.more_columns"), theme.NavigateNextIcon(), p.cells.slide)
		bar.Add(ui.Labelled(p.Text(msg.Key("transfer.columns").Count(len(p.list.Roles))), more))
	}
	ui.Replace(p.options, bar)
}

func (p *preview) newOptions() fyne.CanvasObject {
	kind := ui.NewSelect([]ui.Option[bool]{{Label: p.Key("section.players")}, {Value: true, Label: p.Key("content.results")}},
		func(results bool) { p.reread(reading{source: p.source, results: results}) })
	kind.SetValue(p.results)
	row := ui.Row(10, []ui.Span{ui.Fixed(170), ui.Fixed(320), ui.Fixed(220), ui.Fixed(220)},
		ui.Labelled(p.Key("transfer.kind"), kind), ui.Labelled(p.Key("transfer.header"), p.headerChoice()))
	if len(p.list.Sheets) > 1 {
		var names []ui.Option[string]
		for _, name := range p.list.Sheets {
			names = append(names, ui.Option[string]{Value: name, Label: name})
		}
		sheet := ui.NewSelect(names, func(name string) {
			r := p.reading
			r.source.Sheet = name
			p.reread(r)
		})
		sheet.SetValue(p.list.Sheet)
		row.Add(ui.Labelled(p.Key("transfer.sheet"), sheet))
	}
	if p.results {
		round := ui.NewSelect(rounds(p.Host, p.Key("transfer.round.listed"), min(p.Event.LastRound()+1, tournament.MaxRounds)), func(round int) {
			p.round = round
			p.assess()
		})
		round.SetValue(p.round)
		row.Add(ui.Labelled(p.Key("role.round"), round))
	}
	return row
}

func (p *preview) headerChoice() fyne.CanvasObject {
	const offered = 15
	lines := []ui.Option[int]{{Value: importer.NoHeader, Label: p.Key("transfer.header.none")}}
	for i, row := range p.list.Rows[:min(len(p.list.Rows), max(offered, p.list.Header+1))] {
		label := msg.Key("import.line").Int("Line", row.Line).Str("Cause", row.Excerpt())
		lines = append(lines, ui.Option[int]{Value: i, Label: p.Text(label)})
	}
	header := ui.NewSelect(lines, func(row int) {
		p.list.SetHeader(row)
		p.show()
		p.assess()
	})
	header.SetValue(p.list.Header)
	return header
}

// rounds lists the rounds up to one, after a choice that stands for 0.
func rounds(h *host.Host, first string, last int) []ui.Option[int] {
	options := []ui.Option[int]{{Label: first}}
	for round := 1; round <= last && !h.View.InLeague(); round++ {
		options = append(options, ui.Option[int]{Value: round, Label: h.View.RoundTitle(round)})
	}
	return options
}

// reread takes up another way to read the source. If that gives nothing, the preview stays as it was.
func (p *preview) reread(r reading) {
	err := r.read(p.Event)
	if err == nil {
		p.reading, p.revision = r, p.Snapshot.Revision
	}
	p.show()
	p.assess()
	p.dialog.Complain(err)
}

// assess says what importing would do, as the columns are now.
func (p *preview) assess() {
	outlook, err := p.preview(p.round, p.Snapshot.Entries, p.update.Checked)
	p.outlook, p.problem, p.remarks.Objects = outlook, err, nil
	if err != nil {
		p.verdict.Set(p.Error(err), ui.Strong.In(theme.ColorNameError))
	} else {
		p.verdict.Set(p.Text(outlook.Verdict()), ui.Strong.In(theme.ColorNameSuccess))
		const most = 20
		for _, caution := range outlook.Cautions[:min(len(outlook.Cautions), most)] {
			p.remarks.Add(ui.NewParagraph(p.Text(caution), ui.Caution))
		}
		for _, remark := range outlook.Summary {
			p.remarks.Add(ui.NewParagraph(p.Text(remark), ui.Quiet))
		}
	}
	p.showOffers()
	p.cells.point(importer.LineOf(err))
	p.dialog.Complain(nil)
	p.dialog.Fit()
}

// showOffers offers what a sign-up sheet has beyond its new players: columns to keep, and changes to take.
func (p *preview) showOffers() {
	var offers []fyne.CanvasObject
	if spare := len(p.list.SpareColumns()); spare > 0 {
		keep := ui.NewButton(p.Text(msg.Key("transfer.keep_spare").Count(spare)), theme.ContentAddIcon(), func() {
			p.list.KeepSpareColumns()
			p.show()
			p.assess()
			p.Window.Canvas().Unfocus() // so that Enter imports
		})
		offers = append(offers, ui.Labelled(p.Key("transfer.keep_spare.label"), keep))
	}
	if p.outlook.Differing > 0 {
		p.update.SetText(p.Text(msg.Key("transfer.update").Count(p.outlook.Differing)))
	}
	if p.outlook.Differing > 0 || p.update.Checked {
		offers = append(offers, ui.Labelled(p.Key("transfer.update.label"), p.update))
	}
	ui.Replace(p.offers, offers...)
	p.options.Refresh()
}

func (p *preview) enter() error {
	if p.revision != p.Snapshot.Revision {
		// What changed meanwhile, such as a result that came in, must not be replaced unannounced.
		seen := p.verdict.Text()
		p.list.SetEvent(p.Event)
		p.revision = p.Snapshot.Revision
		p.assess()
		if p.verdict.Text() != seen {
			return msg.Conflict(msg.Key("change.stale"))
		}
	}
	if p.problem != nil {
		return msg.Invalid(msg.Key("transfer.not_yet"))
	}
	if err := p.Try(p.change(p.outlook)); err != nil {
		return err
	}
	if p.results {
		p.Frame.Show(host.Round)
	} else {
		p.Frame.Show(host.Players)
	}
	return nil
}
