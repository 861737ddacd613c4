package desk

import (
	"cmp"
	"context"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Pair pairs a round, which must be the next: a second press of the button pairs nothing.
func (d *Desk) Pair(ctx context.Context, round int, absentees tournament.Absentees) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if round != e.LastRound()+1 {
			return msg.Conflict(msg.Key("change.paired_already").Int("Round", e.LastRound()))
		}
		e.Text, e.Warnings = msg.Key("log.paired").Int("Round", round), append(d.Snapshot().Disputes(), e.DoubtWarnings()...)
		err := e.Pair(absentees)
		e.Warnings = append(e.Warnings, e.Teams().Warnings(round)...)
		if left := e.Unplaced(round); len(left) > 0 {
			e.Warnings = append(e.Warnings, msg.Key("change.left_out").Count(len(left)).With("Names", namesOf(left)))
		}
		return err
	})
}

// Redraw pairs the latest round afresh.
func (d *Desk) Redraw(ctx context.Context, round int) (Receipt, error) {
	return d.changeLatest(ctx, round, msg.Key("log.redrawn"), (*tournament.Event).Redraw)
}

// RemoveRound takes back the latest round.
func (d *Desk) RemoveRound(ctx context.Context, round int) (Receipt, error) {
	return d.changeLatest(ctx, round, msg.Key("log.round_removed"), (*tournament.Event).RemoveRound)
}

// changeLatest does something to the whole of the latest round, which the players may have seen.
func (d *Desk) changeLatest(ctx context.Context, round int, text msg.Text, work func(*tournament.Event) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if _, err := e.Round(round); err != nil || e.NeedsRounds() != nil {
			return cmp.Or(e.NeedsRounds(), err)
		}
		if round != e.LastRound() {
			return msg.Conflict(msg.Key("change.not_latest").Int("Round", e.LastRound()))
		}
		e.askAboutResults(round)
		e.Text = text.Int("Round", round)
		return work(e.Event)
	})
}

// Cut ends the main rounds, and pairs the best players in a knock-out.
func (d *Desk) Cut(ctx context.Context, size int, thirdPlace bool) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if left := e.PlannedMainRounds() - e.LastRound(); left > 0 {
			e.consequences = []msg.Text{msg.Key("change.cut_early").Count(left)}
		}
		e.Text, e.Warnings = msg.Key("log.cut").Count(size), append(d.Snapshot().Disputes(), e.DoubtWarnings()...)
		return e.Cut(size, thirdPlace)
	})
}

// RepairCut pairs the knock-out again from the round that a correction has unseated, which must be the
// one that was seen. It asks first if that takes results away.
func (d *Desk) RepairCut(ctx context.Context, seen tournament.CutFault) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if e.CutFault().Round != seen.Round {
			return stale()
		}
		for round := max(1, seen.Round); round <= e.LastRound(); round++ {
			e.askAboutResults(round)
		}
		e.Text = msg.Key("log.cut_repaired").Int("Round", seen.Round)
		return e.RepairCut()
	})
}

// askAboutResults asks before a round that has results is taken back.
func (e *edit) askAboutResults(round int) {
	if done := len(e.Games(round)) - len(e.OpenTables(round)); done > 0 {
		e.consequences = append(e.consequences, msg.Key("change.round_results_lost").Int("Round", round).Count(done))
	}
}
