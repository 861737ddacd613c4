package desk

import (
	"slices"

	"arbitro/internal/hall"
	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// StillOpen lists whatever could yet change the podium or a prize, given the snapshot's results.
func (s *Snapshot) StillOpen(results judged.Results) (open []msg.Text) {
	if !s.Event.Over() {
		open = append(open, msg.Key("open.not_over"))
	}
	if fault := s.Event.CutFault(); fault.Round > 0 {
		open = append(open, fault.Text)
	}
	open = append(open, s.Event.DoubtWarnings()...)
	if claims := s.Claims(); len(claims) > 0 {
		games := msg.Few(claims, func(c hall.Claim) msg.Text {
			return msg.Key("open.game").Int("Round", c.Game.Round).Int("Table", c.Game.Table)
		})
		open = append(open, msg.Key("open.reports").Count(len(claims)).With("Games", games))
	}
	return slices.Concat(open, tiesOnPodium(s.Event), results.Open)
}

// tiesOnPodium leaves out the losers of a cut's semi-finals, who share third place by design.
func tiesOnPodium(e *tournament.Event) (ties []msg.Text) {
	if !e.Over() {
		return nil
	}
	for _, step := range judged.Podium(e) {
		if len(step.Winners) > 1 && step.Place > e.CutSize() {
			ties = append(ties, msg.Key("open.podium_tie").Int("Place", step.Place).With("Names", judged.Names(step.Winners)))
		}
	}
	return ties
}
