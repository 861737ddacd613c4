package desk

import (
	"slices"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// submissionsLost warns of the waiting reports that would have no game if the event became another.
func (s *Snapshot) submissionsLost(after *tournament.Event) []msg.Text {
	orphans := s.Hall.Orphans(s.Event, after)
	if len(orphans) == 0 {
		return nil
	}
	tables := msg.Few(orphans, func(c hall.Claim) msg.Text { return msg.Number(c.Game.Table) })
	return []msg.Text{msg.Key("hall.reports_lost").Count(len(orphans)).With("Tables", tables)}
}

// disinherit sets aside the reports that name a player who has only now been entered. They are about
// a deleted player who had the same id, and would come back if the same ids were paired again.
func (e *edit) disinherit(h *hall.State) error {
	if len(e.Players()) <= len(e.before.Players()) {
		return nil
	}
	isNew := func(id tournament.PlayerID) bool { return e.before.Player(id).ID == 0 && e.Player(id).ID != 0 }
	for _, r := range h.Submissions {
		if !r.Dismissed && slices.ContainsFunc(r.Players[:], isNew) {
			r.Dismissed = true
			if err := e.tx.SaveSubmission(r); err != nil {
				return err
			}
		}
	}
	return nil
}
