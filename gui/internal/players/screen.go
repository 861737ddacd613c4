// Package players is the Players screen: the roster, and all that happens to one player.
package players

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/transfer"
	"arbitro/gui/internal/ui"
	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Screen is the Players screen.
type Screen struct {
	*host.Host
	content fyne.CanvasObject
	columns []column

	newcomer *profileForm
	regulars *regulars
	entryBar *fyne.Container
	search   *ui.Entry
	summary  *ui.Text
	problem  *ui.Text
	list     *ui.Grid
	empty    fyne.CanvasObject
	actions  *actionBar

	roster   []view.Player // by name
	rows     []view.Player // as searched and sorted
	sortBy   int
	reversed bool
	selected tournament.PlayerID
	editing  bool
}

// New returns the Players screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, summary: ui.NewText("", ui.Quiet), problem: ui.NewParagraph("", ui.Mistake)}
	s.columns = s.describeColumns()
	s.list, s.regulars = s.newList(), s.newRegulars()
	s.actions = newActionBar(s)
	s.search = ui.NewSearch(h.Key("players.search"), s.toList, s.filter)
	s.search.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyDown {
			s.toList()
		}
		return key.Name == fyne.KeyDown
	}
	s.empty = ui.NewEmpty(h.Key("players.empty"), h.Key("players.empty.advice"), ui.Wide(420, ui.NewParagraph(h.Key("transfer.hint"), ui.Quiet.Aligned(fyne.TextAlignCenter))),
		ui.NewButton(h.Key("transfer.menu.import"), theme.FolderOpenIcon(), func() { transfer.Choose(h) }))

	bar := ui.Row(10, []ui.Span{ui.Fixed(240), ui.Rest}, s.search, s.summary,
		ui.NewMenuButton(h.Key("transfer.import"), theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return append(transfer.Items(h), s.regulars.items()...) }))
	s.content = ui.Column(8, []ui.Span{ui.Own, ui.Own, ui.Own, ui.Rest},
		ui.Stack(4, s.newEntryBar(), s.regulars.strip), s.problem, bar, container.NewStack(s.list.Framed(), s.empty), s.actions.content)
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() { s.Shell.Focus(s.newcomer.name) }

// Find puts the keyboard in the search.
func (s *Screen) Find() { s.Shell.Focus(s.search) }

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	s.followColumns()
	s.suit(s.newcomer)
	roster := s.View.Roster()
	s.roster = roster.Players
	s.summary.SetText(roster.Summary)
	ui.SetVisible(s.empty, len(s.roster) == 0)
	s.filter()
}

func (s *Screen) filter() {
	s.rows = search.Filter(s.roster, s.search.Text, func(p view.Player) search.Key { return search.KeyOf(p.Name, p.Team, p.Club, p.Army) })
	if s.sortBy > 0 {
		collator, text := s.View.Collator(), s.columns[s.sortBy].text
		slices.SortStableFunc(s.rows, func(a, b view.Player) int { return collator.CompareString(text(a), text(b)) })
	}
	arrow := " ˄"
	if s.reversed {
		slices.Reverse(s.rows)
		arrow = " ˅"
	}
	headings := make([]ui.GridColumn, len(s.columns))
	for i, c := range s.columns {
		headings[i] = c.GridColumn
	}
	headings[s.sortBy].Title += arrow
	s.list.SetColumns(headings)
	s.list.SetRows(len(s.rows), s.rowOf(s.selected))
	if s.list.Selected() < 0 {
		s.stopEditing()
	}
	s.actions.refresh()
}

func (s *Screen) rowOf(id tournament.PlayerID) int {
	return slices.IndexFunc(s.rows, func(p view.Player) bool { return p.Player.ID == id })
}

// current returns the selected player, if there is one in sight.
func (s *Screen) current() (tournament.Player, bool) {
	if row := s.list.Selected(); row >= 0 {
		return s.rows[row].Player, true
	}
	return tournament.Player{}, false
}

func (s *Screen) toList() { s.Shell.Focus(s.list) }
