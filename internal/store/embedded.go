package store

import (
	"encoding/json"

	"gorm.io/gorm"
)

// embedded makes the kinds of a state P those of a wider state S, which has P as a part.
func embedded[S, P any](kinds schema[P], part func(*S) *P) schema[S] {
	wider := make(schema[S], len(kinds))
	for i, k := range kinds {
		wider[i] = embeddedKind[S, P]{k, part}
	}
	return wider
}

type embeddedKind[S, P any] struct {
	kind[P]
	part func(*S) *P
}

func (k embeddedKind[S, P]) load(db *gorm.DB, s *S) error { return k.kind.load(db, k.part(s)) }

func (k embeddedKind[S, P]) diff(before, after *S) delta[S] {
	if d := k.kind.diff(k.part(before), k.part(after)); d != nil {
		return embeddedDelta[S, P]{d, k.part}
	}
	return nil
}

func (k embeddedKind[S, P]) decode(db *gorm.DB, data json.RawMessage) (delta[S], error) {
	d, err := k.kind.decode(db, data)
	return embeddedDelta[S, P]{d, k.part}, err
}

type embeddedDelta[S, P any] struct {
	delta[P]
	part func(*S) *P
}

func (d embeddedDelta[S, P]) reversed() delta[S] {
	return embeddedDelta[S, P]{d.delta.reversed(), d.part}
}

func (d embeddedDelta[S, P]) apply(s *S) bool { return d.delta.apply(d.part(s)) }

func (d embeddedDelta[S, P]) applyInPlace(s *S) bool { return d.delta.applyInPlace(d.part(s)) }
