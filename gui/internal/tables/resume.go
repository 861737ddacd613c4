package tables

import "arbitro/gui/internal/host"

// Resume implements host.Resumer: the table that is being edited stays open.
func (s *Screen) Resume(former host.Screen) {
	if old, ok := former.(*Screen); ok {
		s.chosenRound, s.table = old.chosenRound, old.table
	}
}
