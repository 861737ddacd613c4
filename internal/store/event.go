package store

import (
	"slices"

	"arbitro/internal/judging"
	"arbitro/tournament"
)

// State is all of an event that its history covers.
type State struct {
	tournament.State
	judging.Records
}

var stateKinds = slices.Concat(
	embedded(eventKinds, func(s *State) *tournament.State { return &s.State }),
	embedded(judgingKinds, func(s *State) *judging.Records { return &s.Records }),
)

// Patch is one change to an event.
type Patch = PatchOf[State]

// DiffStates returns the patch that leads from one state to another. It is empty if they agree.
func DiffStates(before, after State) Patch { return stateKinds.diff(before, after) }

// Diff is DiffStates for a change that leaves the judging alone.
func Diff(before, after tournament.State) Patch {
	return DiffStates(State{State: before}, State{State: after})
}

type eventRow struct {
	ID   int `gorm:"primaryKey"`
	Game string
	Seed int64
}

func (eventRow) TableName() string { return "event" }

// Load reads the whole event.
func (tx *Tx) Load() (state State, err error) {
	err = tx.db.Raw("SELECT game, seed, last_player FROM event, ids").Row().Scan(&state.Game, &state.Seed, &state.LastPlayer)
	if err == nil {
		state.Defaults, err = tx.readDefaults()
	}
	if err == nil {
		err = stateKinds.load(tx.db, &state)
	}
	return state, tx.unreadable(err)
}

// Write makes a patch's changes in the file.
func (tx *Tx) Write(patch Patch) error {
	if err := patch.write(tx.db); err != nil {
		return err
	}
	return tx.db.Exec("UPDATE ids SET last_player = highest FROM (SELECT max(id) AS highest FROM players) WHERE highest > last_player").Error
}
