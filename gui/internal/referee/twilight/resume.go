package twilight

import "arbitro/gui/internal/host"

// Resume implements host.Resumer: the board stays, with its table and the answers to every question.
func (s *eventScreen) Resume(former host.Screen) {
	old, ok := former.(*eventScreen)
	if !ok {
		return
	}
	s.rounds.SetValue(old.rounds.Value())
	s.table.SetText(old.table.Text)
	s.game, s.latest, s.kept, s.more = old.game, old.latest, old.kept, old.more
	s.view.typist, s.view.typing = old.view.typist, old.view.typing
	s.panel.drafts = old.panel.drafts
	s.panel.which.SetValue(old.panel.which.Value())
	s.panel.turn()
}
