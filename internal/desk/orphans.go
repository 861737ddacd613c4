package desk

import (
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
