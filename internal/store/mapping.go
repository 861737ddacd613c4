package store

import (
	"encoding/json"
	"reflect"
	"slices"

	"gorm.io/gorm"

	"arbitro/tournament"
)

// relation is one list of a State and the table that holds it.
type relation interface {
	name() string
	load(*gorm.DB, *tournament.State) error
	diff(before, after *tournament.State) delta // nil if they agree
	decode(json.RawMessage) (delta, error)
}

// delta is the records that a change touched in one relation, as they were and as they became.
type delta interface {
	json.Marshaler
	relation() relation
	reversed() delta
	write(*gorm.DB) error
	apply(*tournament.State) bool
}

// mapping is the relation between records V and rows R.
type mapping[V tournament.Record, R any] struct {
	table  string
	get    func(*tournament.State) []V
	set    func(*tournament.State, []V)
	same   func(a, b V) bool
	row    func(V) R
	record func(R) (V, error)
}

func list[V tournament.Record, R any](
	table string, field func(*tournament.State) *[]V, same func(a, b V) bool, row func(V) R, record func(R) (V, error),
) relation {
	return &mapping[V, R]{
		table: table, same: same, row: row, record: record,
		get: func(s *tournament.State) []V { return *field(s) },
		set: func(s *tournament.State, records []V) { *field(s) = records },
	}
}

func (m *mapping[V, R]) name() string { return m.table }

func (m *mapping[V, R]) load(db *gorm.DB, s *tournament.State) error {
	var row R
	query := db.Table(m.table)
	if err := query.Statement.Parse(&row); err != nil {
		return err
	}
	// Every row is scanned into the same fields. GORM's Find sets each through reflection, which was a
	// tenth of the time that a command takes on a large event.
	schema := query.Statement.Schema
	fields := make([]any, len(schema.DBNames))
	for i, name := range schema.DBNames {
		fields[i] = schema.FieldsByDBName[name].ReflectValueOf(query.Statement.Context, reflect.ValueOf(&row)).Addr().Interface()
	}
	cursor, err := query.Select(schema.DBNames).Rows()
	if err != nil {
		return err
	}
	defer func() { _ = cursor.Close() }() // Err has told of any trouble
	var rows []R
	for cursor.Next() {
		if err := cursor.Scan(fields...); err != nil {
			return err
		}
		rows = append(rows, row)
	}
	if err := cursor.Err(); err != nil {
		return err
	}
	records, err := m.records(rows)
	m.set(s, records)
	return err
}

func (m *mapping[V, R]) records(rows []R) (records []V, err error) {
	if len(rows) == 0 {
		return nil, nil
	}
	records = make([]V, len(rows))
	for i, row := range rows {
		if records[i], err = m.record(row); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(records, byKey)
	return records, nil
}

func (m *mapping[V, R]) rows(records []V) []R {
	rows := make([]R, len(records))
	for i, record := range records {
		rows[i] = m.row(record)
	}
	return rows
}

func byKey[V tournament.Record](a, b V) int { return a.Key().Compare(b.Key()) }

func (m *mapping[V, R]) diff(before, after *tournament.State) delta {
	c := &change[V, R]{mapping: m}
	merge(m.get(before), m.get(after), func(was, is *V) {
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

// merge walks two sorted lists together, and visits each key with its record in each, or nil.
func merge[V tournament.Record](left, right []V, visit func(l, r *V)) {
	for len(left) > 0 || len(right) > 0 {
		order := len(right) - len(left) // the answer once either list has run out
		if len(left) > 0 && len(right) > 0 {
			order = byKey(left[0], right[0])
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
