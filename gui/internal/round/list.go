package round

import (
	"cmp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// newList returns the list of the round's games, which ends with its byes.
func (s *Screen) newList() *ui.Grid {
	list := ui.NewGrid(ui.TallRows, func(row int) []ui.Cell {
		if row >= len(s.games) {
			return s.byeCells(s.byes[row-len(s.games)])
		}
		return s.cells(s.View.Game(s.games[row]))
	})
	list.OnSelect = func(row int) {
		if row < len(s.games) {
			s.pane.open(s.games[row])
		} else {
			s.pane.close()
		}
	}
	list.OnOpen = func(int) { s.pane.focus() }
	list.OpenOnClick = true
	list.Menu = func(int) []*fyne.MenuItem { return s.pane.menu() }
	return list
}

// columns leaves the names all the room that the game's other columns can spare.
func (s *Screen) columns() []ui.GridColumn {
	table, sides, result := ui.Fixed(58), ui.Fixed(1), ui.Fixed(ui.Strong.Measure(s.Key("report.lost")).Width+8)
	if slices.ContainsFunc(s.games, func(g tournament.Game) bool { return g.Scenario != "" || len(g.Notes) > 0 || g.Slot > 0 }) || len(s.claims) > 0 || s.inLeague {
		table = ui.Fixed(94)
	}
	heading := ""
	if len(s.Event.Game().Factions) > 0 || s.View.HasArmies() {
		sides, heading = s.sidesSpan(), s.Key("round.column.sides")
	}
	return []ui.GridColumn{
		{Title: s.word("round.column.table"), Span: table},
		{Title: s.Key("round.column.players"), Span: ui.Rest},
		{Title: heading, Span: sides},
		{Title: s.Key("round.column.result"), Span: result, Align: fyne.TextAlignTrailing},
		{Title: s.Key("round.column.points"), Span: ui.Fixed(26), Align: fyne.TextAlignTrailing},
	}
}

// sidesSpan is as wide as the sides need. The first few games show every kind that there is.
func (s *Screen) sidesSpan() ui.Span {
	const enough, widest = 24, 140
	var width float32
	for _, g := range s.games[:min(len(s.games), enough)] {
		for _, seat := range s.View.Game(g).Seats() {
			line := s.sideLine(seat)
			width = max(width, line.Style.Room(line.Text))
		}
	}
	return ui.Fixed(min(max(width, ui.Strong.Small().Room(s.Key("round.column.sides")))+1, widest))
}

func (s *Screen) sideLine(seat view.Seat) ui.Line {
	return ui.Line{Text: cmp.Or(view.Join(seat.FactionName, seat.SideName), seat.Army), Style: ui.Caption.WithDot(s.FactionColor(seat.Faction))}
}

func (s *Screen) byeCells(bye tournament.Bye) []ui.Cell {
	return []ui.Cell{
		ui.Plain(s.Key("verdict.bye"), ui.Strong.In(theme.ColorNamePrimary)),
		{{Text: s.Event.Player(bye.Player).Name, Style: ui.Body}, {Text: s.Key("round.bye_note"), Style: ui.Caption}},
		{},
		{},
		{},
	}
}

func (s *Screen) cells(g view.Game) []ui.Cell {
	table := ui.Cell{{Text: view.Join(strconv.Itoa(g.Table), g.Group), Style: ui.Strong}, {Text: g.ScenarioName, Style: ui.Caption}}
	if flags := s.View.Flags(g.Game); len(flags) > 0 {
		table[0].Style, table[1] = ui.Strong.In(theme.ColorNameWarning), ui.Line{Text: flags[0], Style: ui.Caution.Small()}
	}
	var names, sides, result, points ui.Cell
	for i, seat := range g.Seats() {
		style := ui.Body
		if rules.Who(g.Winner).Includes(rules.Seat(i)) {
			style = ui.Strong
		}
		names[i] = ui.Line{Text: seat.Player, Style: style}
		sides[i] = s.sideLine(seat)
		result[i] = ui.Line{Text: seat.Mark, Style: style}
		if seat.Points != nil && g.Game.Slot == 0 {
			points[i] = ui.Line{Text: strconv.Itoa(*seat.Points), Style: ui.Quiet}
		}
	}
	if g.Remark != "" {
		table[1] = ui.Line{Text: g.Remark, Style: ui.Caption}
	}
	if s.inLeague {
		table[1] = dayLine(g, !g.Game.Finished() && !s.toPlay(g.Game))
	}
	if len(g.Doubts) > 0 {
		table[1] = ui.Line{Text: s.Key("doubt.mark"), Style: ui.Mistake.Small()}
		for i := range result {
			result[i].Style = result[i].Style.In(theme.ColorNameError)
		}
	}
	if s.toPlay(g.Game) {
		result[0] = ui.Line{Text: s.word("round.state.open"), Style: ui.Caution.Small()}
	}
	if claim := s.claimOn(g.Game); len(claim.Submissions) > 0 {
		table[1] = ui.Line{Text: s.View.ClaimState(claim), Style: serving.StateStyle(claim).Small()}
	}
	if s.pane.halfTyped(g.Game) {
		result[1] = ui.Line{Text: s.Key("round.state.draft"), Style: ui.Caution.Small()}
	}
	return []ui.Cell{table, names, sides, result, points}
}
