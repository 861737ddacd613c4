package store

import (
	"encoding/json"
	"slices"

	"gorm.io/gorm"
)

// schema is the kinds of record that make up a state S.
type schema[S any] []kind[S]

// kind is one list of a state and the table that holds it.
type kind[S any] interface {
	name() string
	load(*gorm.DB, *S) error
	diff(before, after *S) delta[S] // nil if they agree
	decode(*gorm.DB, json.RawMessage) (delta[S], error)
}

// ordered is the key of a record, by which its list is sorted.
type ordered[K any] interface{ Compare(K) int }

// keyed is a record.
type keyed[K any] interface{ Key() K }

// plainRecord is a record that holds nothing but numbers, texts and flags.
type plainRecord[K any] interface {
	comparable
	keyed[K]
}

// mapping is the kind of the records V, which have the keys K and are stored as the rows R.
type mapping[S any, K ordered[K], V keyed[K], R any] struct {
	table  table[R]
	get    func(*S) []V
	set    func(*S, []V)
	same   func(a, b V) bool
	row    func(V) R
	record func(R) (V, error)
}

// plain declares a kind of record that is its own row.
func plain[S any, K ordered[K], V plainRecord[K]](name string, list func(*S) *[]V) kind[S] {
	return converted[S, K](name, list, equal[V], itself[V], itselfRead[V])
}

// converted declares a kind of record that is turned into a row and back.
func converted[S any, K ordered[K], V keyed[K], R any](
	name string, list func(*S) *[]V, same func(a, b V) bool, row func(V) R, record func(R) (V, error),
) kind[S] {
	return &mapping[S, K, V, R]{
		table: tableOf[R](name), same: same, row: row, record: record,
		get: func(s *S) []V { return *list(s) },
		set: func(s *S, records []V) { *list(s) = records },
	}
}

func equal[V comparable](a, b V) bool { return a == b }

func itself[V any](record V) V { return record }

func itselfRead[V any](row V) (V, error) { return row, nil }

func (m *mapping[S, K, V, R]) name() string { return m.table.name }

func (m *mapping[S, K, V, R]) load(db *gorm.DB, s *S) error {
	records, err := readAs(db, m.table, m.record)
	slices.SortFunc(records, byKey[K, V])
	m.set(s, records)
	return err
}

func (m *mapping[S, K, V, R]) records(rows []R) (records []V, err error) {
	if len(rows) == 0 {
		return nil, nil
	}
	records = make([]V, len(rows))
	for i, row := range rows {
		records[i], err = m.record(row)
		if err != nil {
			return nil, err
		}
	}
	slices.SortFunc(records, byKey[K, V])
	return records, nil
}

func (m *mapping[S, K, V, R]) rows(records []V) []R {
	rows := make([]R, len(records))
	for i, record := range records {
		rows[i] = m.row(record)
	}
	return rows
}

func (m *mapping[S, K, V, R]) diff(before, after *S) delta[S] {
	c := &change[S, K, V, R]{mapping: m}
	merge[K](m.get(before), m.get(after), func(was, is *V) {
		if was != nil && is != nil && m.same(*was, *is) {
			return
		}
		if was != nil {
			c.before = append(c.before, *was)
		}
		if is != nil {
			c.after = append(c.after, *is)
		}
	})
	if len(c.before)+len(c.after) == 0 {
		return nil
	}
	return c
}

func byKey[K ordered[K], V keyed[K]](a, b V) int { return a.Key().Compare(b.Key()) }

// merge walks two sorted lists together, and visits each key with its record in each, or nil.
func merge[K ordered[K], V keyed[K]](left, right []V, visit func(l, r *V)) {
	for len(left) > 0 || len(right) > 0 {
		order := len(right) - len(left) // the answer once either list has run out
		if len(left) > 0 && len(right) > 0 {
			order = byKey[K](left[0], right[0])
		}
		var l, r *V
		if order <= 0 {
			l, left = &left[0], left[1:]
		}
		if order >= 0 {
			r, right = &right[0], right[1:]
		}
		visit(l, r)
	}
}
