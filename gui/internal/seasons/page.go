package seasons

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/season"
	"arbitro/internal/seasonview"
)

// personPage shows the sums behind a person's total, their rating, and whom they have met most.
func (h *Host) personPage(page seasonview.Person) *fyne.Container {
	const mostRivals = 12
	lines := ui.Stack(8, ui.Stack(0, ui.NewParagraph(page.Player, ui.Title), ui.NewParagraph(page.Summary, ui.Quiet),
		ui.NewParagraph(h.View.AlsoKnownAs(page), ui.Caption)), ui.NewRule())
	for _, score := range page.Scores {
		style := ui.Strong
		if !score.Counts {
			style = ui.Quiet
		}
		about := ui.Stack(0, ui.NewParagraph(plaintext.Join(score.Event, score.Placing), ui.Body),
			ui.NewParagraph(score.Sum, ui.Caption), ui.NewParagraph(score.Why, ui.Caption))
		lines.Add(besideFigure(about, h.View.Scored(score), style))
	}
	lines.Add(ui.NewParagraph(h.Key("season.total")+": "+page.Sum, ui.Strong.Aligned(fyne.TextAlignTrailing)))
	if page.Chart != nil {
		lines.Add(ui.NewRule())
		lines.Add(ui.Stack(2, ui.NewParagraph(page.Chart.Title, ui.Caption), newChart(page.Chart)))
	}
	if len(page.Rivals) > 0 {
		rivals := ui.Stack(2, besideFigure(ui.NewText(h.Key("season.opponents"), ui.Caption), h.Key("paper.record"), ui.Caption))
		for _, rival := range page.Rivals[:min(len(page.Rivals), mostRivals)] {
			rivals.Add(besideFigure(ui.NewText(rival.Player, ui.Body), rival.String(), ui.Body))
		}
		rivals.Add(ui.NewParagraph(h.Key("season.record.hint"), ui.Caption))
		lines.Add(ui.NewRule())
		lines.Add(rivals)
	}
	return lines
}

// groupPage shows what each person brings a club, a faction or an army.
func (h *Host) groupPage(g seasonview.Group) *fyne.Container {
	place := h.Text(msg.Key("standings.place").Int("Place", g.Place))
	lines := ui.Stack(6, ui.Stack(0, ui.NewParagraph(g.Name, ui.Title), ui.NewParagraph(place, ui.Quiet)),
		ui.NewParagraph(h.Key("season.rule.groups"), ui.Caption), ui.NewRule())
	for _, m := range g.Members {
		who := plaintext.Join(m.Player, h.Text(msg.Key("season.events").Count(m.Results)))
		lines.Add(besideFigure(ui.NewText(who, ui.Body), h.View.Points(m.Points), ui.Body))
	}
	lines.Add(besideFigure(ui.NewText(h.Key("season.total"), ui.Strong), h.View.Points(g.Points), ui.Strong))
	return lines
}

func besideFigure(what fyne.CanvasObject, figure string, style ui.Style) fyne.CanvasObject {
	return ui.Row(8, []ui.Span{ui.Rest, ui.Own}, what, ui.NewLabel(figure, style))
}

// showRecord lists all of a person's games, opponents or events.
func (h *Host) showRecord(row *season.Standing) {
	page, list := h.View.Person(row), ui.NewFigureGrid()
	var tables []figures.Table
	var choices []ui.Option[int]
	offer := func(key string, table figures.Table) {
		if len(table.Rows) > 0 {
			tables, choices = append(tables, table), append(choices, ui.Option[int]{Value: len(tables), Label: h.Key(key)})
		}
	}
	offer("season.games", h.View.GamesTable(page.Games))
	offer("season.opponents", h.View.RivalsTable(page))
	offer("season.column.events", h.View.ScoresTable(page))
	show := func(at int) { list.SetTable(tables[at], "", 1) }
	show(0)
	bar := ui.Row(8, []ui.Span{ui.Rest, ui.Fixed(180)}, ui.NewText(page.Summary, ui.Quiet), ui.NewSelect(choices, show))
	h.Open(&host.Dialog{
		Title: page.Player, Dismiss: h.Key("dialog.close"), First: list.Grid, Width: 900, Height: 460,
		Body: ui.Column(8, []ui.Span{ui.Own, ui.Rest}, bar, list.Framed()),
	})
}
