package store

import (
	"encoding/json"
	"slices"

	"arbitro/tournament"
)

// Patch is the records that one change touched, as they were and as they became. Every change is
// saved, undone and redone through one, whatever it was about.
type Patch []delta

// Diff returns the patch that leads from one state to another. It is empty if they agree.
func Diff(before, after tournament.State) Patch {
	var patch Patch
	for _, r := range relations {
		if d := r.diff(&before, &after); d != nil {
			patch = append(patch, d)
		}
	}
	return patch
}

// Reversed returns the patch that takes p back.
func (p Patch) Reversed() Patch {
	reversed := make(Patch, len(p))
	for i, d := range p {
		reversed[i] = d.reversed()
	}
	return reversed
}

// Apply returns the state that p leads to. It reports false if a record that p touches is not as p
// found it.
func (p Patch) Apply(state tournament.State) (tournament.State, bool) {
	fits := true
	for _, d := range p {
		fits = d.apply(&state) && fits
	}
	return state, fits
}

// DrawsARound reports whether the patch adds a round, removes one, or draws one afresh.
func (p Patch) DrawsARound() bool {
	return slices.ContainsFunc(p, func(d delta) bool { return d.relation().name() == "rounds" })
}

func (p Patch) encode() (string, error) {
	byTable := map[string]delta{}
	for _, d := range p {
		byTable[d.relation().name()] = d
	}
	data, err := json.Marshal(byTable)
	return string(data), err
}

func decodePatch(text string) (Patch, error) {
	var byTable map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &byTable); err != nil {
		return nil, err
	}
	var patch Patch
	for _, r := range relations {
		if data, touched := byTable[r.name()]; touched {
			d, err := r.decode(data)
			if err != nil {
				return nil, err
			}
			patch = append(patch, d)
		}
	}
	return patch, nil
}

// Load reads the whole event.
func (tx *Tx) Load() (tournament.State, error) {
	var event eventRow
	if err := tx.db.Take(&event).Error; err != nil {
		return tournament.State{}, tx.unreadable(err)
	}
	state := tournament.State{Game: event.Game, Seed: event.Seed}
	for _, r := range relations {
		if err := r.load(tx.db, &state); err != nil {
			return state, tx.unreadable(err)
		}
	}
	return state, nil
}

// Write makes a patch's changes in the file.
func (tx *Tx) Write(patch Patch) error {
	for _, d := range patch {
		if err := d.write(tx.db); err != nil {
			return err
		}
	}
	return nil
}
