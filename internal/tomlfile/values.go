package tomlfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// Keys lists the keys that a table has, for one whose keys the format leaves open.
func (t *Table) Keys() []string { return slices.Sorted(maps.Keys(t.values)) }

// Flag reads true or false. A key that is not there is false.
func (t *Table) Flag(key string) bool {
	flag, _ := typed[bool](t, key, msg.Key("toml.flag"))
	return flag
}

// Typed reads a value as it would be typed on a command line: a text on one line, a whole number, or a
// list of words with commas between.
func (t *Table) Typed(key string) string {
	if !t.Has(key) {
		return ""
	}
	switch value := t.values[key].(type) {
	case string:
		return strings.Join(strings.Fields(value), " ")
	case int64:
		return strconv.FormatInt(value, 10)
	case []any:
		const mostWords = 100
		return strings.Join(List(t, key, 0, mostWords, (*Table).words), ",")
	}
	t.Fail(key, msg.Key("toml.typed"))
	return ""
}

// Problem returns what a file's error says without its place, for a file that a program wrote.
func Problem(err error) msg.Text {
	text := msg.TextOf(err)
	if text.Key == "toml.mistake" {
		return text.Facts[len(text.Facts)-1].Value
	}
	return text
}
