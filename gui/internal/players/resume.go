package players

import "arbitro/gui/internal/host"

// Resume implements host.Resumer: the list keeps its order, and a row that is being edited stays open.
func (s *Screen) Resume(former host.Screen) {
	old, ok := former.(*Screen)
	if !ok {
		return
	}
	s.selected = old.selected
	if len(s.columns) == len(old.columns) {
		s.sortBy, s.reversed = old.sortBy, old.reversed
	}
	s.filter()
	if old.editing {
		s.edit()
	}
}
