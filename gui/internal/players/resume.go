package players

import "arbitro/gui/internal/host"

// Resume implements host.Resumer: the list keeps its order, and a row that is being edited stays open.
func (s *Screen) Resume(former host.Screen) {
	old, ok := former.(*Screen)
	if !ok {
		return
	}
	s.sortBy, s.reversed, s.selected = old.sortBy, old.reversed, old.selected
	s.filter()
	if old.editing {
		s.edit()
	}
}
