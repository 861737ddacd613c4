package round

import "arbitro/gui/internal/host"

// Resume implements host.Resumer: every half-typed sheet stays, and so does the one that is open.
func (s *Screen) Resume(former host.Screen) {
	old, ok := former.(*Screen)
	if !ok {
		return
	}
	s.followFormat()
	s.number, s.latest, s.openOnly.Checked = old.number, old.latest, old.openOnly.Checked
	s.openOnly.Refresh()
	s.pane.entries, s.pane.current, s.pane.reviewing = old.pane.entries, old.pane.current, old.pane.reviewing
	if s.pane.current != nil {
		s.pane.tableNumber.SetText(old.pane.tableNumber.Text)
	}
}
