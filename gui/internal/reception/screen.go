// Package reception is the Door screen: who is present, who has paid and whose list is approved, with the
// dialogs for an entry's details.
package reception

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/door"
	"arbitro/internal/search"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// Screen is the Door screen.
type Screen struct {
	*host.Host
	content fyne.CanvasObject

	search  *ui.Entry
	notices *fyne.Container
	list    *ui.Grid
	totals  *ui.Text
	actions *actionBar

	register *door.Register
	columns  []column
	rows     []door.Line // as searched and sorted
	sortBy   int
	reversed bool
	selected tournament.PlayerID
	picked   map[tournament.PlayerID]bool // those whom an action is for, in place of the selected one
}

// feeKey takes a fee. No name is searched for by it, so it can be typed without leaving the search.
const feeKey = "+"

// New returns the Door screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h, notices: ui.Stack(4), totals: ui.NewLines("", ui.Quiet, 3), sortBy: nameColumn, picked: map[tournament.PlayerID]bool{}}
	s.list, s.actions = s.newList(), newActionBar(s)
	s.search = ui.NewEntry(h.Key("players.search"), s.checkInFound)
	s.search.OnChanged, s.search.OnKey = s.typed, s.keyInSearch
	s.search.OnEscape = s.startOver
	bar := ui.Row(10, []ui.Span{ui.Fixed(240), ui.Rest}, s.search, ui.NewLines(h.Key("door.keys"), ui.Caption, 2),
		ui.NewMenuButton(h.Key("door.print"), theme.MenuDropDownIcon(), s.printItems),
		ui.NewMenuButton(h.Key("door.set_up"), theme.MenuDropDownIcon(), s.setUpItems))
	s.content = ui.Column(8, []ui.Span{ui.Own, ui.Own, ui.Rest}, bar, s.notices, s.list.Framed(), s.totals, s.actions.content)
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() { s.Shell.Focus(s.search) }

// Find puts the keyboard in the search.
func (s *Screen) Find() { s.Focus() }

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	s.register = door.NewRegister(s.View, s.Snapshot.Entries)
	s.columns = s.describeColumns()
	if s.sortBy >= len(s.columns) {
		s.sortBy = nameColumn
	}
	s.totals.SetText(view.Join(s.register.Totals()...))
	s.showNotices()
	s.filter()
	s.content.Refresh()
}

func (s *Screen) filter() {
	s.rows = search.Filter(s.register.BySurname(), s.search.Text, func(l door.Line) search.Key { return search.KeyOf(l.Name, l.Club, l.Army) })
	if s.sortBy != nameColumn {
		collator, mark := s.View.Collator(), s.columns[s.sortBy].mark
		slices.SortStableFunc(s.rows, func(a, b door.Line) int { return collator.CompareString(mark(a).Text, mark(b).Text) })
	}
	if s.reversed {
		slices.Reverse(s.rows)
	}
	s.list.SetColumns(s.headings())
	s.list.SetRows(len(s.rows), s.rowOf(s.selected))
	s.actions.refresh()
}

func (s *Screen) rowOf(id tournament.PlayerID) int {
	return slices.IndexFunc(s.rows, func(l door.Line) bool { return l.ID == id })
}

// current returns the selected player, if there is one in sight.
func (s *Screen) current() (door.Line, bool) {
	if row := s.list.Selected(); row >= 0 {
		return s.rows[row], true
	}
	return door.Line{}, false
}

// targets returns those whom an action is for: the ones who were picked, or else the selected one.
func (s *Screen) targets() []door.Line {
	lines := slices.DeleteFunc(slices.Clone(s.register.Lines), func(l door.Line) bool { return !s.picked[l.ID] })
	if line, ok := s.current(); ok && len(lines) == 0 {
		return []door.Line{line}
	}
	return lines
}

// typed selects the best match for the search, or takes the selected player's fee.
func (s *Screen) typed(text string) {
	if letters, isFee := strings.CutSuffix(text, feeKey); isFee {
		s.clearSearch(letters != "")
		if line, ok := s.current(); ok {
			s.actions.takeFees([]door.Line{line})
		}
		return
	}
	s.filter()
	if search.For(text).IsEmpty() {
		return
	}
	s.selected = 0
	if best := append(search.BestFirst(s.rows, text, func(l door.Line) string { return l.Name }), s.rows...); len(best) > 0 {
		s.selected = best[0].ID
	}
	s.list.Reveal(s.rowOf(s.selected))
	s.actions.refresh()
}

// clearSearch makes ready for the next name, and keeps the selected player in sight.
func (s *Screen) clearSearch(scroll bool) {
	s.search.SetText("")
	if scroll {
		s.list.Reveal(s.rowOf(s.selected))
	}
}

// checkInFound never checks anybody out, so that a second Enter does no harm.
func (s *Screen) checkInFound() {
	if line, ok := s.current(); ok {
		s.clearSearch(true)
		s.actions.checkIn([]door.Line{line}, true)
	}
}

func (s *Screen) startOver() {
	clear(s.picked)
	s.search.SetText("")
	s.filter()
	s.Focus()
}

func (s *Screen) keyInSearch(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown:
		s.list.TypedKey(key)
	case fyne.KeyF2:
		s.actions.details.OnTapped()
	case fyne.KeyF3:
		s.actions.armyList.OnTapped()
	case fyne.KeyF4:
		s.togglePick()
	default:
		return false
	}
	return true
}

func (s *Screen) togglePick() {
	if line, ok := s.current(); ok {
		s.picked[line.ID] = !s.picked[line.ID]
		s.filter()
	}
}

func (s *Screen) pickWhere(test func(door.Line) bool) {
	clear(s.picked)
	for _, line := range s.rows {
		s.picked[line.ID] = test(line)
	}
	s.filter()
}

// Resume implements host.Resumer.
func (s *Screen) Resume(former host.Screen) {
	if old, ok := former.(*Screen); ok {
		s.sortBy, s.reversed, s.selected, s.picked = old.sortBy, old.reversed, old.selected, old.picked
		s.Refresh()
	}
}
