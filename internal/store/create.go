package store

import (
	"context"

	"arbitro/tournament"
)

// Create makes a new event file, with its first log entry. It never overwrites one.
func Create(ctx context.Context, path string, state tournament.State, first Entry) (*File, error) {
	return Events.create(ctx, path, func(tx *Tx) error { return tx.initialise(State{State: state}, first) })
}

func (tx *Tx) initialise(state State, first Entry) error {
	if err := tx.db.Create(&eventRow{ID: 1, Game: state.Game, Seed: state.Seed}).Error; err != nil {
		return err
	}
	if err := tx.db.Exec("UPDATE ids SET last_player = ?", state.LastPlayer).Error; err != nil {
		return err
	}
	if err := tx.writeDefaults(state.Defaults); err != nil {
		return err
	}
	if err := tx.Write(DiffStates(State{}, state)); err != nil {
		return err
	}
	return tx.Log(first, nil)
}
