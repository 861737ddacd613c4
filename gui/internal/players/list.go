package players

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
	"arbitro/rules"
)

// column is one column of the roster. Those that have an input can be edited.
type column struct {
	ui.GridColumn
	text  func(view.Player) string
	input func(*profileForm) fyne.CanvasObject
}

func (s *Screen) describeColumns() []column {
	head := func(key string, span ui.Span) ui.GridColumn { return ui.GridColumn{Title: s.Key(key), Span: span} }
	columns := []column{
		{head("players.name", ui.Span{Share: 3}), func(p view.Player) string { return p.Name }, func(f *profileForm) fyne.CanvasObject { return f.name }},
		{head("players.club", ui.Span{Share: 2}), func(p view.Player) string { return p.Club }, func(f *profileForm) fyne.CanvasObject { return f.club }},
	}
	if s.View.HasTeams() {
		columns = slices.Insert(columns, 1, column{
			head("teams.team", ui.Span{Share: 2}),
			func(p view.Player) string { return p.Team }, func(f *profileForm) fyne.CanvasObject { return f.team },
		})
	}
	if s.View.HasArmies() {
		columns = append(columns, column{
			head("role.army", ui.Span{Share: 2}),
			func(p view.Player) string { return p.Army }, func(f *profileForm) fyne.CanvasObject { return f.army },
		})
	}
	if len(s.Event.Game().Factions) > 0 {
		columns = append(columns, column{
			head("players.faction", ui.Fixed(124)),
			func(p view.Player) string { return p.FactionName }, func(f *profileForm) fyne.CanvasObject { return f.faction },
		})
	}
	if _, ok := s.Event.Rules().(rules.Armies); ok {
		columns = append(columns, column{
			head("players.units", ui.Fixed(64)),
			func(p view.Player) string { return view.UnlessZero(p.Units) }, func(f *profileForm) fyne.CanvasObject { return f.units },
		})
	}
	if s.View.HasRatings() {
		columns = append(columns, column{
			head("role.rating", ui.Fixed(72)),
			func(p view.Player) string { return view.UnlessZero(p.Rating) }, func(f *profileForm) fyne.CanvasObject { return f.rating },
		})
	}
	return append(columns, column{GridColumn: head("players.status", ui.Span{Share: 2.4}), text: func(p view.Player) string {
		if p.CheckedIn && p.Active {
			return view.Join(s.Key("players.checked_in"), p.Status)
		}
		return p.Status
	}})
}

func (s *Screen) newList() *ui.Grid {
	list := ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell {
		p, cells := s.rows[row], make([]ui.Cell, len(s.columns))
		for i, c := range s.columns {
			style := ui.Body
			if !p.Active {
				style = ui.Body.In(theme.ColorNameDisabled)
			}
			cells[i] = ui.Plain(c.text(p), style)
		}
		return cells
	})
	list.OnSelect = func(row int) {
		s.stopEditing()
		s.selected = s.rows[row].Player.ID
		s.actions.refresh()
	}
	list.OnOpen = func(int) { s.edit() }
	list.OnKey = func(key *fyne.KeyEvent) { s.actions.typedKey(key) }
	list.OnSort = func(column int) {
		s.sortBy, s.reversed = column, column == s.sortBy && !s.reversed
		s.filter()
	}
	list.Menu = func(int) []*fyne.MenuItem { return s.actions.all() }
	return list
}
