package store

import (
	"database/sql"
	"fmt"
	"reflect"
	"strings"

	"gorm.io/gorm"
	gormschema "gorm.io/gorm/schema"
)

// table reads and writes the rows R. Each of their fields is a column, under its name in snake case.
// Every column is always written: GORM's defaults and partial updates skip zero values, which would
// lose a correction to 0.
type table[R any] struct {
	name    string
	columns []column
}

type column struct {
	name  string
	field []int // as for reflect.Value.FieldByIndex
}

func tableOf[R any](name string) table[R] {
	t := table[R]{name: name}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[R]()) {
		if !field.Anonymous {
			t.columns = append(t.columns, column{columnName(field.Name), field.Index})
		}
	}
	return t
}

func columnName(field string) string {
	if field == "Table" {
		return "table_no" // TABLE is a word of SQL
	}
	return gormschema.NamingStrategy{}.ColumnName("", field)
}

// each words every column by a pattern, and joins them.
func (t table[R]) each(pattern, joint string) string {
	words := make([]string, len(t.columns))
	for i, c := range t.columns {
		words[i] = strings.ReplaceAll(pattern, "COLUMN", "`"+c.name+"`")
	}
	return strings.Join(words, joint)
}

// fields returns a row's fields, in the order of the columns.
func (t table[R]) fields(row *R) []reflect.Value {
	fields := make([]reflect.Value, len(t.columns))
	for i, c := range t.columns {
		fields[i] = reflect.ValueOf(row).Elem().FieldByIndex(c.field)
	}
	return fields
}

func (t table[R]) read(db *gorm.DB) ([]R, error) { return readAs(db, t, itselfRead[R]) }

// readAs reads every row, and keeps only what it is converted to.
func readAs[R, V any](db *gorm.DB, t table[R], convert func(R) (V, error)) (converted []V, err error) {
	var count int
	if err := db.Raw("SELECT count(*) FROM " + t.name).Row().Scan(&count); err != nil || count == 0 {
		return nil, err
	}
	cursor, err := db.Raw(fmt.Sprintf("SELECT %s FROM %s", t.each("COLUMN", ", "), t.name)).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = cursor.Close() }() // Err has told of any trouble
	var row R
	targets := make([]any, len(t.columns))
	for i, field := range t.fields(&row) {
		targets[i] = targetOf(field)
	}
	converted = make([]V, 0, count)
	for cursor.Next() {
		if err := scanRow(db, cursor, targets); err != nil {
			return nil, err
		}
		value, err := convert(row)
		if err != nil {
			return nil, err
		}
		converted = append(converted, value)
	}
	return converted, cursor.Err()
}

func scanRow(db *gorm.DB, cursor *sql.Rows, targets []any) error {
	err := cursor.Scan(targets...)
	for _, target := range targets {
		if b, isBlob := target.(*blob); isBlob && err == nil {
			err = b.fetch(db)
		}
	}
	return err
}

// target reads a column into a field of a named type, for which package sql would go through text.
type target struct {
	field reflect.Value
}

func targetOf(field reflect.Value) any {
	if kind := field.Kind(); field.CanInt() || kind == reflect.String || kind == reflect.Bool {
		return &target{field}
	}
	return field.Addr().Interface()
}

// Scan implements sql.Scanner.
func (t *target) Scan(column any) error {
	number, isNumber := column.(int64)
	text, isText := column.(string)
	switch kind := t.field.Kind(); {
	case isText && kind == reflect.String:
		t.field.SetString(text)
	case isNumber && kind == reflect.Bool && (number == 0 || number == 1):
		t.field.SetBool(number == 1)
	case isNumber && t.field.CanInt() && !t.field.OverflowInt(number):
		t.field.SetInt(number)
	default:
		return fmt.Errorf("%v is no %s", column, kind)
	}
	return nil
}

// put adds rows, each in place of any that has its key.
func (t table[R]) put(db *gorm.DB, rows []R) error {
	if err := t.eachBlob(db, rows, (*blob).store); err != nil {
		return err
	}
	return t.exec(db, rows, fmt.Sprintf("INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO UPDATE SET %s",
		t.name, t.each("COLUMN", ", "), t.each("?", ", "), t.each("COLUMN = excluded.COLUMN", ", ")))
}

func (t table[R]) delete(db *gorm.DB, rows []R) error {
	return t.exec(db, rows, fmt.Sprintf("DELETE FROM %s WHERE %s", t.name, t.each("COLUMN = ?", " AND ")))
}

// exec runs a statement once for each row.
func (t table[R]) exec(db *gorm.DB, rows []R, query string) error {
	if len(rows) == 0 {
		return nil
	}
	statement, err := db.Statement.ConnPool.PrepareContext(db.Statement.Context, query)
	if err != nil {
		return err
	}
	defer func() { _ = statement.Close() }() // each run has told of its own trouble
	var row R
	fields, values := t.fields(&row), make([]any, len(t.columns))
	for _, row = range rows {
		for i, field := range fields {
			values[i] = field.Interface()
		}
		if _, err := statement.Exec(values...); err != nil {
			return err
		}
	}
	return nil
}
