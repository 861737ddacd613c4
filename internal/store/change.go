package store

import (
	"cmp"
	"encoding/json"
	"slices"

	"gorm.io/gorm"
)

// delta is the records of one kind that a change touched, as they were and as they became.
type delta[S any] interface {
	name() string
	appendJSON([]byte) []byte
	reversed() delta[S]
	write(*gorm.DB) error
	apply(*S) bool
	applyInPlace(*S) bool
}

// change is the delta of a mapping.
type change[S any, K ordered[K], V keyed[K], R any] struct {
	*mapping[S, K, V, R]
	before, after []V
}

func (c *change[S, K, V, R]) appendJSON(text []byte) []byte {
	text = c.table.appendJSON(append(text, `{"before":`...), c.rows(c.before))
	text = c.table.appendJSON(append(text, `,"after":`...), c.rows(c.after))
	return append(text, '}')
}

func (m *mapping[S, K, V, R]) decode(db *gorm.DB, data json.RawMessage) (delta[S], error) {
	var stored struct{ Before, After []jsonRow }
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	before, err := m.recordsOfJSON(db, stored.Before)
	if err != nil {
		return nil, err
	}
	after, err := m.recordsOfJSON(db, stored.After)
	return &change[S, K, V, R]{m, before, after}, err
}

func (m *mapping[S, K, V, R]) recordsOfJSON(db *gorm.DB, stored []jsonRow) ([]V, error) {
	rows, err := m.table.rowsOfJSON(db, stored)
	if err != nil {
		return nil, err
	}
	return m.records(rows)
}

func (c *change[S, K, V, R]) reversed() delta[S] {
	return &change[S, K, V, R]{c.mapping, c.after, c.before}
}

func (c *change[S, K, V, R]) write(db *gorm.DB) error {
	var gone []V
	merge[K](c.before, c.after, func(was, is *V) {
		if is == nil {
			gone = append(gone, *was)
		}
	})
	if err := c.table.delete(db, c.rows(gone)); err != nil {
		return err
	}
	return c.table.put(db, c.rows(c.after))
}

// apply makes the change in a state, if the records that it touches are as it found them.
func (c *change[S, K, V, R]) apply(s *S) bool {
	fits, list := true, c.get(s)
	kept := make([]V, 0, len(list))
	merge[K](list, c.before, func(is, was *V) {
		if was == nil {
			kept = append(kept, *is)
		} else if is == nil || !c.same(*is, *was) {
			fits = false
		}
	})
	result := make([]V, 0, len(kept)+len(c.after))
	merge[K](kept, c.after, func(old, added *V) {
		fits = fits && (old == nil || added == nil)
		result = append(result, *cmp.Or(old, added))
	})
	if len(result) == 0 {
		result = nil
	}
	c.set(s, result)
	return fits
}

// applyInPlace is apply for a state whose lists nobody else has.
func (c *change[S, K, V, R]) applyInPlace(s *S) bool {
	if !slices.EqualFunc(c.before, c.after, func(was, is V) bool { return byKey[K](was, is) == 0 }) {
		return c.apply(s)
	}
	list := c.get(s)
	for i, was := range c.before {
		at, found := slices.BinarySearchFunc(list, was, byKey[K, V])
		if !found || !c.same(list[at], was) {
			return false
		}
		list[at] = c.after[i]
	}
	c.set(s, list)
	return true
}
