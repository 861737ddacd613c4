package store

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"gorm.io/gorm"
)

// A patch holds its rows as JSON objects, by column. A column that is zero is left out, so the patches
// that were written before a column was added still read rightly.

type jsonRow map[string]json.RawMessage

// appendJSON writes rows as a list.
func (t table[R]) appendJSON(text []byte, rows []R) []byte {
	var row R
	fields := t.fields(&row)
	text = append(text, '[')
	for _, row = range rows {
		text = append(separated(text), '{')
		for i, field := range fields {
			if !field.IsZero() {
				text = appendValue(appendKey(text, t.columns[i].name), field)
			}
		}
		text = append(text, '}')
	}
	return append(text, ']')
}

// separated adds a comma, unless a list or an object has only just been opened.
func separated(text []byte) []byte {
	if last := text[len(text)-1]; last == '[' || last == '{' {
		return text
	}
	return append(text, ',')
}

// appendKey writes the name of a table or a column, which needs no escapes.
func appendKey(text []byte, name string) []byte {
	return append(append(append(separated(text), '"'), name...), '"', ':')
}

func appendValue(text []byte, field reflect.Value) []byte {
	if field.CanInt() {
		return strconv.AppendInt(text, field.Int(), 10)
	}
	if field.Kind() == reflect.String && !strings.ContainsFunc(field.String(), needsEscape) {
		return append(append(append(text, '"'), field.String()...), '"')
	}
	value, _ := json.Marshal(field.Addr().Interface()) // a text, a flag, a blob or a finite number
	return append(text, value...)
}

func needsEscape(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }

func (t table[R]) rowsOfJSON(db *gorm.DB, stored []jsonRow) ([]R, error) {
	var row, zero R
	rows, fields := make([]R, len(stored)), t.fields(&row)
	for n, object := range stored {
		row = zero
		for i, c := range t.columns {
			if value, given := object[c.name]; given {
				if err := json.Unmarshal(value, fields[i].Addr().Interface()); err != nil {
					return nil, fmt.Errorf("%s.%s: %w", t.name, c.name, err)
				}
			}
		}
		rows[n] = row
	}
	return rows, t.eachBlob(db, rows, (*blob).fetch)
}
