package sample

import (
	"context"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// pair pairs a round. A game with few tie-breaks often leaves a tie on the edge of the cut, so if the
// round is refused, the ties are played off and it is tried again.
func pair(ctx context.Context, d *desk.Desk, round int) error {
	_, err := d.Pair(ctx, round, tournament.AskAboutAbsentees)
	if msg.CodeOf(err) != msg.CodeConflict {
		return err
	}
	event := d.Event()
	rows := event.Standings(event.LastRound()).Rows
	sharing := make([][]tournament.Player, len(rows)+1)
	for _, row := range rows {
		sharing[row.Place] = append(sharing[row.Place], event.Player(row.Player))
	}
	for _, tied := range sharing {
		if len(tied) > 1 {
			_, _ = d.RecordPlayoff(ctx, tied) // if it was needed, pairing says so again
		}
	}
	_, err = d.Pair(ctx, round, tournament.AskAboutAbsentees)
	return err
}
