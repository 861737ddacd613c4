package desk

import (
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// submissionsLost warns of the waiting submissions that would have no game, or would no longer say
// what their senders saw, if the event became another.
func (s *Snapshot) submissionsLost(after *tournament.Event) (warnings []msg.Text) {
	effects := s.Hall.EffectsOf(s.Event, after)
	if len(effects.Orphaned) > 0 {
		warnings = append(warnings, aboutTables(msg.Key("hall.reports_lost"), effects.Orphaned))
	}
	if len(effects.Turned) > 0 {
		warnings = append(warnings, aboutTables(msg.Key("hall.reports_turned"), effects.Turned))
	}
	was, is := edit{Event: s.Event}, edit{Event: after}
	for _, r := range effects.Rescored {
		warnings = append(warnings, msg.Key("hall.report_rescored").Int("Table", r.Before.Table).With("Before", was.score(r.Before)).With("After", is.score(r.After)))
	}
	for i, warning := range warnings {
		warnings[i] = s.Event.Worded(warning)
	}
	return warnings
}

// dismissRevived sets aside the old submissions that a change would put before the desk again, as
// pairing a removed round anew would, or correcting a result back to one that was once disputed. Only
// taking a change back may do that.
func (e *edit) dismissRevived(state *hall.State) {
	if e.takesBack {
		return
	}
	for _, submission := range state.Revived(e.before, e.Event) {
		e.Dismiss(submission.ID)
	}
}
