// Package standings is the Standings screen: the live ranking, and the sums behind any row of it.
package standings

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Screen is the Standings screen.
type Screen struct {
	*host.Host
	content fyne.CanvasObject

	title    *ui.Text
	search   *ui.Entry
	list     *ui.Grid
	empty    fyne.CanvasObject
	workings *container.Scroll
	view     *ui.Button // between the ranking and the bracket
	bracket  *container.Scroll
	body     *fyne.Container
	ranking  fyne.CanvasObject

	standings view.Standings
	rows      []view.Standing // as searched
	selected  tournament.PlayerID
	onBracket bool
	noClubs   bool
	anyByes   bool
}

// New returns the Standings screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, title: ui.NewText("", ui.Title), workings: container.NewVScroll(ui.Gap(0, 0))}
	s.list = ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell { return s.cells(s.rows[row]) })
	s.list.OnSelect = func(row int) {
		s.selected = s.rows[row].ID
		s.showWorkings()
	}
	s.search = ui.NewEntry(h.Key("players.search"), s.Focus)
	s.search.OnChanged = func(string) { s.filter() }
	s.search.OnEscape = func() { s.search.SetText("") }
	s.empty = ui.NewEmpty(h.Key("standings.empty"), h.Key("standings.empty.advice"))

	s.list.Menu = func(int) []*fyne.MenuItem { return s.menu() }
	s.bracket = container.NewScroll(ui.Gap(0, 0))
	s.view = ui.NewButton("", nil, func() {
		s.onBracket = !s.onBracket
		s.Refresh()
	})

	bar := ui.Row(8, []ui.Span{ui.Rest, ui.Own, ui.Fixed(220)},
		s.title, s.view, s.search, ui.NewMenuButton(h.Key("day.more"), theme.MenuDropDownIcon(), s.menu))
	s.ranking = ui.Row(10, []ui.Span{ui.Rest, ui.Fixed(330)}, container.NewStack(s.list.Framed(), s.empty), ui.NewCard(s.workings))
	s.body = container.NewStack(s.ranking, ui.NewCard(s.bracket))
	s.content = ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, s.body)
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() { s.Shell.Focus(s.list) }

// Find puts the keyboard in the search.
func (s *Screen) Find() { s.Shell.Focus(s.search) }

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	s.standings, _ = s.View.Standings(0) // the latest round is always there
	s.title.SetText(view.Join(s.standings.Title, s.View.FactionWins(s.standings)))
	ui.SetVisible(s.empty, len(s.standings.Rows) == 0)

	figure := func(title string, width float32) ui.GridColumn {
		return ui.GridColumn{Title: title, Span: ui.Fixed(width), Align: fyne.TextAlignTrailing}
	}
	columns := []ui.GridColumn{
		figure("#", 36),
		{Title: s.Key("players.name"), Span: ui.Span{Share: 2.8}},
		{Title: s.Key("players.club"), Span: ui.Rest},
		figure(s.Key("standings.record"), 56),
	}
	s.anyByes = slices.ContainsFunc(s.standings.Rows, func(row view.Standing) bool { return row.Byes > 0 })
	if s.anyByes {
		columns = append(columns, figure(s.Key("paper.byes"), 32))
	}
	for _, c := range s.standings.Factions {
		columns = append(columns, figure(c.Name, 38))
	}
	columns = append(columns, figure(s.Key("report.points"), 44))
	s.noClubs = s.hideClubs()
	if s.noClubs {
		columns[2] = ui.GridColumn{Span: ui.Fixed(1)}
	}
	for _, c := range s.standings.Columns {
		columns = append(columns, figure(c.Short, max(36, ui.Strong.Small().Measure(c.Short).Width+1)))
	}
	s.list.SetColumns(columns)
	s.filter()
	s.showBracket()
}

// showBracket offers the bracket once there is one, and draws it while it is in sight.
func (s *Screen) showBracket() {
	bracket, err := s.View.Bracket()
	s.onBracket = s.onBracket && err == nil
	s.view.SetText(s.Key("standings.bracket"))
	if s.onBracket {
		s.view.SetText(s.Key("standings.ranking"))
		s.bracket.Content = s.drawBracket(bracket)
	}
	ui.SetVisible(s.view, err == nil)
	ui.SetVisible(s.ranking, !s.onBracket)
	ui.SetVisible(s.body.Objects[1], s.onBracket)
	if err == nil {
		s.content.Refresh()
	}
}

// menu lists what can be done for the selected player, and with the ranking.
func (s *Screen) menu() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	if row := s.list.Selected(); row >= 0 {
		var tied []tournament.Player
		for _, other := range s.standings.Rows {
			if other.Place == s.rows[row].Place {
				tied = append(tied, s.Event.Player(other.ID))
			}
		}
		items = append(actions.HonourItems(s.Host, s.Event.Player(s.selected)), actions.PlayoffItem(s.Host, tied), fyne.NewMenuItemSeparator())
	}
	return append(items, actions.CutItem(s.Host))
}

// hideClubs reports whether there are no clubs to show, or the tie-breaks need their room.
func (s *Screen) hideClubs() bool {
	return len(s.standings.Factions)+len(s.standings.Columns) > 4 || !slices.ContainsFunc(s.standings.Rows, func(row view.Standing) bool { return row.Club != "" })
}

func (s *Screen) filter() {
	s.rows = search.Filter(s.standings.Rows, s.search.Text, func(row view.Standing) search.Key { return search.KeyOf(row.Player, row.Club) })
	s.list.SetRows(len(s.rows), slices.IndexFunc(s.rows, func(row view.Standing) bool { return row.ID == s.selected }))
	s.showWorkings()
}

func (s *Screen) cells(row view.Standing) []ui.Cell {
	name, club := ui.Plain(row.Player, ui.Body), ui.Plain(row.Club, ui.Quiet)
	if !row.Active {
		name = ui.Plain(view.Join(row.Player, s.Key("status.dropped")), ui.Quiet)
	}
	if s.noClubs {
		club = ui.Cell{}
	}
	cells := []ui.Cell{ui.Plain(strconv.Itoa(row.Place), ui.Strong), name, club, ui.Plain(row.Record(), ui.Quiet)}
	if s.anyByes {
		cells = append(cells, ui.Plain(view.UnlessZero(row.Byes), ui.Quiet))
	}
	for _, c := range s.standings.Factions {
		cells = append(cells, ui.Plain(row.ByFaction[c.ID].String(), ui.Quiet))
	}
	cells = append(cells, ui.Plain(strconv.Itoa(row.Points), ui.Strong))
	for _, c := range s.standings.Columns {
		cells = append(cells, ui.Plain(s.View.Figure(row.TieBreaks[c.ID]), ui.Body))
	}
	return cells
}
