package seasons

import (
	"context"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/season"
	"arbitro/internal/seasondesk"
	"arbitro/internal/seasonview"
)

// People is the screen that says who is who, beside those who may be one person.
type People struct {
	*Host
	content, likely fyne.CanvasObject

	search  *ui.Entry
	list    *ui.FigureGrid
	actions []*ui.Button // for the selected person
	pairs   *ui.Grid

	people   seasonview.People
	selected season.PersonID
}

// NewPeople returns the People screen.
func NewPeople(h *Host) *People {
	s := &People{Host: h, list: ui.NewFigureGrid()}
	s.search = ui.NewSearch(h.Key("players.search"), func() { s.Shell.Focus(s.list.Grid) }, s.filter)
	s.list.OnSelect = func(row int) {
		s.selected = season.PersonID(s.list.KeyAt(row))
		s.offer()
	}
	s.list.OnOpen = func(int) { h.showRecord(s.person()) }
	s.list.Menu = func(int) []*fyne.MenuItem { return h.personItems(s.person()) }
	foot := ui.Row(8, []ui.Span{ui.Rest}, ui.Gap(0, 0))
	for _, action := range h.personActions() {
		button := ui.NewButton(action.label, nil, func() { action.run(s.person()) })
		s.actions = append(s.actions, button)
		foot.Add(button)
	}
	bar := ui.Row(8, []ui.Span{ui.Rest, ui.Fixed(220)}, ui.NewText(h.Key("season.people"), ui.Title), s.search)
	s.likely = s.newSuggestions()
	s.content = ui.Row(12, []ui.Span{ui.Fixed(400), ui.Rest}, s.likely, ui.Column(6, []ui.Span{ui.Own, ui.Rest}, bar, s.list.Framed(), foot))
	return s
}

func (s *People) newSuggestions() fyne.CanvasObject {
	s.pairs = ui.NewGrid(ui.TallRows, func(row int) []ui.Cell {
		names := s.people.Suggestions[row]
		return []ui.Cell{{{Text: names[0]}, {Text: names[1]}}, ui.Plain(s.people.Reasons[row], ui.Caption)}
	})
	s.pairs.SetColumns([]ui.GridColumn{{Title: s.Key("season.column.players"), Span: ui.Rest}, {Title: s.Key("cli.column.reason"), Span: ui.Fixed(150)}})
	chosen := func() season.Suggestion { return s.Suggestions()[s.pairs.Selected()] }
	merge := func() { s.confirmMerge(chosen().Person, chosen().Other) }
	s.pairs.OnOpen = func(int) { merge() }
	apart := func() {
		pair := chosen()
		s.Fail(s.try(func(ctx context.Context, d *seasondesk.Desk) (desk.Receipt, error) {
			return d.Split(ctx, pair.Person, nil, pair.Other.Name)
		}))
	}
	return ui.Column(6, []ui.Span{ui.Own, ui.Rest},
		ui.Row(0, []ui.Span{ui.Rest}, ui.NewText(s.Key("season.suggestions"), ui.Title), ui.Gap(0, s.search.MinSize().Height)), s.pairs.Framed(),
		halves(ui.NewButton(s.Key("season.one"), nil, merge).Primary(), ui.NewButton(s.Key("season.two"), nil, apart)))
}

// Content implements host.Screen.
func (s *People) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *People) Focus() {
	if s.likely.Visible() {
		s.Shell.Focus(s.pairs)
	} else {
		s.Shell.Focus(s.list.Grid)
	}
}

// Find puts the keyboard in the search.
func (s *People) Find() { s.Shell.Focus(s.search) }

// Refresh implements host.Screen.
func (s *People) Refresh() {
	s.people = s.View.People(s.Suggestions())
	count := len(s.people.Suggestions)
	s.pairs.SetRows(count, min(max(0, s.pairs.Selected()), count-1))
	settled := count == 0 && s.likely.Visible()
	ui.SetVisible(s.likely, count > 0)
	s.filter()
	s.content.Refresh()
	if settled {
		s.Focus()
	}
}

func (s *People) filter() {
	s.list.SetTable(s.View.PeopleTable(s.people), s.search.Text, int(s.selected))
	s.offer()
}

func (s *People) person() *season.Standing { return s.Snapshot.Standing(s.selected) }

func (s *People) offer() {
	for _, button := range s.actions {
		ui.SetEnabled(button, s.list.Selected() >= 0)
	}
}
