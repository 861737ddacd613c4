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
	mark  func(view.Player) ui.Style // nil for plain text
}

func (s *Screen) describeColumns() []column {
	head := func(key string, span ui.Span) ui.GridColumn { return ui.GridColumn{Title: s.Key(key), Span: span} }
	columns := []column{
		{
			GridColumn: head("players.name", ui.Span{Share: 3.4}),
			text:       func(p view.Player) string { return p.Name }, input: func(f *profileForm) fyne.CanvasObject { return f.name },
		},
		{
			GridColumn: head("players.club", ui.Span{Share: 2}),
			text:       func(p view.Player) string { return p.Club }, input: func(f *profileForm) fyne.CanvasObject { return f.club },
		},
	}
	if s.View.HasTeams() {
		columns = slices.Insert(columns, 1, column{
			GridColumn: head("teams.team", ui.Span{Share: 2}),
			text:       func(p view.Player) string { return p.Team }, input: func(f *profileForm) fyne.CanvasObject { return f.team },
		})
	}
	if s.View.HasArmies() {
		columns = append(columns, column{
			GridColumn: head("role.army", ui.Span{Share: 2}),
			text:       func(p view.Player) string { return p.Army }, input: func(f *profileForm) fyne.CanvasObject { return f.army },
		})
	}
	if len(s.Event.Game().Factions) > 0 {
		columns = append(columns, column{
			GridColumn: head("players.faction", ui.Fixed(124)),
			text:       func(p view.Player) string { return p.FactionName }, input: func(f *profileForm) fyne.CanvasObject { return f.faction },
			mark: func(p view.Player) ui.Style { return ui.Body.WithDot(s.FactionColor(p.Faction)) },
		})
	}
	if _, ok := s.Event.Rules().(rules.Armies); ok {
		columns = append(columns, column{
			GridColumn: head("players.units", ui.Fixed(64)),
			text:       func(p view.Player) string { return view.UnlessZero(p.Units) }, input: func(f *profileForm) fyne.CanvasObject { return f.units },
		})
	}
	if s.View.HasRatings() {
		columns = append(columns, column{
			GridColumn: head("role.rating", ui.Fixed(72)),
			text:       func(p view.Player) string { return view.UnlessZero(p.Rating) }, input: func(f *profileForm) fyne.CanvasObject { return f.rating },
		})
	}
	return append(columns, column{GridColumn: head("players.status", ui.Span{Share: 2}), mark: presenceMark, text: func(p view.Player) string {
		if p.CheckedIn && p.Active {
			return view.Join(s.Key("players.checked_in"), p.Status)
		}
		return p.Status
	}})
}

func presenceMark(p view.Player) ui.Style {
	if p.CheckedIn {
		return ui.Body.In(theme.ColorNameSuccess).Ticked()
	}
	return ui.Body
}

func (s *Screen) newList() *ui.Grid {
	list := ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell {
		p, cells := s.rows[row], make([]ui.Cell, len(s.columns))
		for i, c := range s.columns {
			style := ui.Body
			if !p.Active {
				style = ui.Body.In(theme.ColorNameDisabled)
			} else if c.mark != nil {
				style = c.mark(p)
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
