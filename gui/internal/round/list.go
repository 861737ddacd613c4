package round

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
	"arbitro/rules"
)

func (s *Screen) newList() *ui.Grid {
	list := ui.NewGrid(ui.TallRows, func(row int) []ui.Cell { return s.cells(s.View.Game(s.games[row])) })
	columns := []ui.GridColumn{
		{Title: s.Key("round.column.table"), Span: ui.Fixed(84)},
		{Title: s.Key("round.column.players"), Span: ui.Rest},
		{Span: ui.Fixed(1)},
		{Title: s.Key("round.column.result"), Span: ui.Fixed(46), Align: fyne.TextAlignTrailing},
	}
	if len(s.Event.Game().Factions) > 0 || s.View.HasArmies() {
		columns[2] = ui.GridColumn{Title: s.Key("round.column.sides"), Span: ui.Fixed(108)}
	}
	list.SetColumns(columns)
	list.OnSelect = func(row int) { s.pane.open(s.games[row]) }
	list.OnOpen = func(int) { s.pane.focus() }
	list.OpenOnClick = true
	list.Menu = func(int) []*fyne.MenuItem { return s.pane.menu() }
	return list
}

func (s *Screen) cells(g view.Game) []ui.Cell {
	table := ui.Cell{{Text: strconv.Itoa(g.Table), Style: ui.Strong}, {Text: g.ScenarioName, Style: ui.Caption}}
	if flags := s.View.Flags(g.Game); len(flags) > 0 {
		table[0] = ui.Line{Text: view.Join(table[0].Text, flags[0]), Style: ui.Strong.In(theme.ColorNameWarning)}
	}
	var names, sides, result ui.Cell
	for i, seat := range g.Seats() {
		style := ui.Body
		if rules.Who(g.Winner).Includes(rules.Seat(i)) {
			style = ui.Strong
		}
		names[i] = ui.Line{Text: seat.Player, Style: style}
		sides[i] = ui.Line{Text: seat.Details(), Style: ui.Caption}
		result[i] = ui.Line{Text: seat.Mark, Style: style}
	}
	if g.Remark != "" {
		table[1].Text = g.Remark
	}
	if len(g.Doubts) > 0 {
		table[1] = ui.Line{Text: s.Key("doubt.mark"), Style: ui.Mistake.Small()}
		for i := range result {
			result[i].Style = result[i].Style.In(theme.ColorNameError)
		}
	}
	if !g.Game.Finished() {
		result[0] = ui.Line{Text: s.Key("round.state.open"), Style: ui.Caution.Small()}
	}
	if claim := s.claimOn(g.Game); len(claim.Submissions) > 0 {
		table[1] = ui.Line{Text: s.View.ClaimState(claim), Style: serving.StateStyle(claim).Small()}
	}
	if s.pane.halfTyped(g.Game) {
		result[1] = ui.Line{Text: s.Key("round.state.draft"), Style: ui.Caution.Small()}
	}
	return []ui.Cell{table, names, sides, result}
}
