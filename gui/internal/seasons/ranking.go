package seasons

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/season"
	"arbitro/internal/seasonview"
)

// Ranking is the screen with the rankings, and the sums behind any row of them.
type Ranking struct {
	*Host
	content, filled, empty fyne.CanvasObject

	add    *ui.Button
	of     *ui.Select[season.Grouping] // empty for people
	search *ui.Entry
	more   *ui.Button
	list   *ui.FigureGrid
	sums   *container.Scroll

	groups   []seasonview.Groups
	selected int // a row's key
}

// NewRanking returns the Ranking screen.
func NewRanking(h *Host) *Ranking {
	s := &Ranking{Host: h, list: ui.NewFigureGrid(), sums: container.NewVScroll(ui.Gap(0, 0))}
	s.list.OnSelect = func(row int) {
		s.selected = s.list.KeyAt(row)
		s.showSums()
	}
	s.list.OnOpen = func(int) {
		if row := s.person(); row != nil {
			h.showRecord(row)
		}
	}
	s.list.Menu = func(int) []*fyne.MenuItem { return s.menu() }
	s.of = ui.NewSelect([]ui.Option[season.Grouping]{{Label: h.Key("season.column.players")}}, func(season.Grouping) {
		s.selected = 0
		s.filter()
	})
	s.search = ui.NewSearch(h.Key("players.search"), s.Focus, s.filter)
	s.more = ui.NewMenuButton(h.Key("day.more"), theme.MenuDropDownIcon(), s.menu)
	s.add = ui.NewButton(h.Key("season.add"), theme.ContentAddIcon(), h.AskToAdd).Primary()
	s.empty = ui.NewEmpty(h.Key("season.empty"), h.Key("season.empty.advice"), s.add)

	bar := ui.Row(8, []ui.Span{ui.Rest, ui.Fixed(160), ui.Fixed(220)}, ui.NewText(h.Key("season.ranking"), ui.Title), s.of, s.search, s.more)
	s.filled = ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, ui.Row(10, []ui.Span{ui.Rest, ui.Fixed(380)}, s.list.Framed(), ui.NewCard(s.sums)))
	s.content = container.NewStack(s.filled, s.empty)
	return s
}

// Content implements host.Screen.
func (s *Ranking) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Ranking) Focus() {
	if s.empty.Visible() {
		s.Shell.Focus(s.add)
	} else {
		s.Shell.Focus(s.list.Grid)
	}
}

// Find puts the keyboard in the search.
func (s *Ranking) Find() { s.Shell.Focus(s.search) }

// Refresh implements host.Screen.
func (s *Ranking) Refresh() {
	s.groups = s.View.AllGroups()
	choices := []ui.Option[season.Grouping]{{Label: s.Key("season.column.players")}}
	for _, groups := range s.groups {
		choices = append(choices, ui.Option[season.Grouping]{Value: groups.By, Label: groups.Title})
	}
	shown, _ := s.shownGroups()
	s.of.SetChoices(choices)
	s.of.SetValue(shown.By)
	ui.SetVisible(s.of, len(s.groups) > 0)
	ui.SetVisible(s.empty, len(s.Snapshot.Rows) == 0)
	ui.SetVisible(s.filled, len(s.Snapshot.Rows) > 0)
	s.filter()
	s.content.Refresh()
}

func (s *Ranking) shownGroups() (seasonview.Groups, bool) {
	if at := slices.IndexFunc(s.groups, func(g seasonview.Groups) bool { return g.By == s.of.Value() }); at >= 0 {
		return s.groups[at], true
	}
	return seasonview.Groups{}, false
}

func (s *Ranking) filter() {
	table := s.View.StandingsTable()
	if groups, shown := s.shownGroups(); shown {
		table = s.View.GroupsTable(groups)
	}
	s.list.SetTable(table, s.search.Text, s.selected)
	s.showSums()
}

// person returns the selected row, if it is somebody's.
func (s *Ranking) person() *season.Standing {
	if _, ofGroups := s.shownGroups(); ofGroups || s.list.Selected() < 0 {
		return nil
	}
	return s.Snapshot.Standing(season.PersonID(s.selected))
}

func (s *Ranking) menu() []*fyne.MenuItem {
	row := s.person()
	return append([]*fyne.MenuItem{host.Item(s.Key("season.record"), row != nil, func() { s.showRecord(row) })}, s.personItems(row)...)
}

// showSums explains the selected row, or the rules if there is none.
func (s *Ranking) showSums() {
	var lines *fyne.Container
	switch groups, ofGroups := s.shownGroups(); {
	case s.list.Selected() < 0:
		lines = ui.Stack(8, ui.NewParagraph(s.Key("season.pick"), ui.Quiet), ui.NewRule(), host.Paragraphs(s.View.Rules()))
	case ofGroups:
		lines = s.groupPage(groups.Rows[s.selected-1])
	default:
		lines = s.personPage(s.View.Person(s.person()))
	}
	ui.SetEnabled(s.more, s.person() != nil)
	s.sums.Content = ui.Pad(10, 14, lines)
	s.sums.Refresh()
}
