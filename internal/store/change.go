package store

import (
	"cmp"
	"encoding/json"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"arbitro/tournament"
)

// change is the delta of a mapping.
type change[V tournament.Record, R any] struct {
	*mapping[V, R]
	before, after []V
}

type changeJSON[R any] struct {
	Before []R `json:"before,omitempty"`
	After  []R `json:"after,omitempty"`
}

func (c *change[V, R]) MarshalJSON() ([]byte, error) {
	return json.Marshal(changeJSON[R]{c.rows(c.before), c.rows(c.after)})
}

func (m *mapping[V, R]) decode(data json.RawMessage) (delta, error) {
	var rows changeJSON[R]
	if err := json.Unmarshal(data, &rows); err != nil {
		return nil, err
	}
	before, err := m.records(rows.Before)
	if err != nil {
		return nil, err
	}
	after, err := m.records(rows.After)
	return &change[V, R]{m, before, after}, err
}

func (c *change[V, R]) relation() relation { return c.mapping }

func (c *change[V, R]) reversed() delta { return &change[V, R]{c.mapping, c.after, c.before} }

// batch keeps a statement well inside SQLite's limits on variables and on the depth of expressions.
const batch = 200

func (c *change[V, R]) write(db *gorm.DB) error {
	var gone []V
	merge(c.before, c.after, func(was, is *V) {
		if is == nil {
			gone = append(gone, *was)
		}
	})
	for rows := range slices.Chunk(c.rows(gone), batch) {
		if err := db.Table(c.table).Delete(&rows).Error; err != nil {
			return err
		}
	}
	for rows := range slices.Chunk(c.rows(c.after), batch) {
		if err := db.Table(c.table).Clauses(clause.OnConflict{UpdateAll: true}).Create(&rows).Error; err != nil {
			return err
		}
	}
	return nil
}

// apply makes the change in a state, if the records that it touches are as it found them.
func (c *change[V, R]) apply(s *tournament.State) bool {
	fits := true
	var kept, result []V
	merge(c.get(s), c.before, func(is, was *V) {
		if was == nil {
			kept = append(kept, *is)
		} else if is == nil || !c.same(*is, *was) {
			fits = false
		}
	})
	merge(kept, c.after, func(old, added *V) {
		fits = fits && (old == nil || added == nil)
		result = append(result, *cmp.Or(old, added))
	})
	c.set(s, result)
	return fits
}
