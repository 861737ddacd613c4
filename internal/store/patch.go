package store

import (
	"encoding/json"
	"slices"

	"gorm.io/gorm"
)

// PatchOf is the records that one change to a state S touched, as they were and as they became. Every
// change is saved, undone and redone through one, whatever it was about.
type PatchOf[S any] []delta[S]

// diff returns the patch that leads from one state to another.
func (kinds schema[S]) diff(before, after S) (patch PatchOf[S]) {
	for _, k := range kinds {
		if d := k.diff(&before, &after); d != nil {
			patch = append(patch, d)
		}
	}
	return patch
}

// load reads every list into a state.
func (kinds schema[S]) load(db *gorm.DB, state *S) error {
	for _, k := range kinds {
		if err := k.load(db, state); err != nil {
			return err
		}
	}
	return nil
}

// Reversed returns the patch that takes p back.
func (p PatchOf[S]) Reversed() PatchOf[S] {
	reversed := make(PatchOf[S], len(p))
	for i, d := range p {
		reversed[i] = d.reversed()
	}
	return reversed
}

// Apply returns the state that p leads to. It reports false if a record that p touches is not as p
// found it.
func (p PatchOf[S]) Apply(state S) (S, bool) {
	fits := true
	for _, d := range p {
		fits = d.apply(&state) && fits
	}
	return state, fits
}

// ApplyInPlace is Apply for a state whose lists nobody else has. Replacing a few records then costs
// little, however long their list is.
func (p PatchOf[S]) ApplyInPlace(state *S) bool {
	return !slices.ContainsFunc(p, func(d delta[S]) bool { return !d.applyInPlace(state) })
}

// Touched returns only the records that p touches, as they were and as they became.
func (p PatchOf[S]) Touched() (before, after S) {
	before, _ = p.Reversed().Apply(before) // an empty state fits no patch, but takes its records
	after, _ = p.Apply(after)
	return before, after
}

// DrawsARound reports whether the patch adds a round, removes one, or draws one afresh.
func (p PatchOf[S]) DrawsARound() bool {
	return slices.ContainsFunc(p, func(d delta[S]) bool { return d.name() == "rounds" })
}

func (p PatchOf[S]) write(db *gorm.DB) error {
	for _, d := range p {
		if err := d.write(db); err != nil {
			return err
		}
	}
	return nil
}

// encode writes the patch as a JSON object, by table.
func (p PatchOf[S]) encode() string {
	text := []byte{'{'}
	for _, d := range p {
		text = d.appendJSON(appendKey(text, d.name()))
	}
	return string(append(text, '}'))
}

func (kinds schema[S]) decode(db *gorm.DB, text string) (patch PatchOf[S], err error) {
	var byTable map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &byTable); err != nil {
		return nil, err
	}
	for _, k := range kinds {
		if data, touched := byTable[k.name()]; touched {
			d, err := k.decode(db, data)
			if err != nil {
				return nil, err
			}
			patch = append(patch, d)
		}
	}
	return patch, nil
}
