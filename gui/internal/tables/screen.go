// Package tables is the Tables screen: the hall as a grid of plans, and the editor of one table.
package tables

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/rules"
)

// Screen is the Tables screen. It is for a game that has rules.Terrain.
type Screen struct {
	*host.Host
	content *fyne.Container
	floor   *floorView
	editor  *editor

	chosenRound int // 0 to follow the event
	round       int // the round in sight
	table       int // the one in the editor, or 0 while the hall is in sight
}

// New returns the Tables screen.
func New(h *host.Host) *Screen {
	s := &Screen{Host: h}
	s.floor, s.editor = newFloorView(s), newEditor(s)
	s.content = container.NewStack(s.floor.content)
	return s
}

// Content implements host.Screen.
func (s *Screen) Content() fyne.CanvasObject { return s.content }

// Focus implements host.Screen.
func (s *Screen) Focus() {
	switch {
	case s.table > 0:
		s.Shell.Focus(s.editor.board)
	case s.Event.TableCount() > 0:
		s.Shell.Focus(s.floor.grid)
	default:
		s.Shell.Focus(s.floor.count.entry)
	}
}

// Refresh implements host.Screen.
func (s *Screen) Refresh() {
	s.round = s.chosenRound
	if s.round == 0 || s.round > s.Event.PlannedRounds() || !s.Event.Settings().PerRound {
		s.chosenRound, s.round = 0, s.Event.HallRound()
	}
	if s.table > s.Event.TableCount() {
		s.table = 0
	}
	if s.table > 0 {
		s.editor.refresh()
		s.show(s.editor.content)
	} else {
		s.floor.refresh()
		s.show(s.floor.content)
	}
}

func (s *Screen) show(part fyne.CanvasObject) {
	if s.content.Objects[0] != part {
		ui.Replace(s.content, part)
		s.Focus()
	}
}

// open brings up a table in the editor, or with 0 goes back to the hall.
func (s *Screen) open(table int) {
	s.Window.Canvas().Unfocus() // what is half typed belongs to the table that is being left
	left := s.table
	s.table = table
	s.editor.board.drop()
	s.Refresh()
	if table == 0 {
		s.floor.grid.moveTo(left - 1)
	}
	s.Focus()
}

// attempt makes a change that was typed, and reports whether it was taken. A refusal goes to the foot
// of the window: a dialog would take the keyboard while it is on its way to the next field.
func (s *Screen) attempt(change host.Change) bool {
	err := s.Try(change)
	if err != nil {
		s.complain(err)
	}
	return err == nil
}

func (s *Screen) complain(err error) { s.Frame.Announce("", []string{s.Error(err)}) }

func (s *Screen) terrain() rules.Terrain { return s.Event.Rules().(rules.Terrain) }
