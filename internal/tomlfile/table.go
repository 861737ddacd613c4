package tomlfile

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// Table reads typed values from one TOML table. The keys that were asked for are the known ones, so
// the format is written down only once, in the code that reads it.
type Table struct {
	doc    *document
	path   string
	name   string // for a list, whose keys are 1, 2, 3: the key that holds it
	values map[string]any
	known  []string
}

// Fail notes a mistake in a key's value. The problem goes on from the key's name: "needs a word".
func (t *Table) Fail(key string, problem msg.Text) {
	shown := key
	if t.name != "" {
		shown = t.name
	}
	text := msg.Key("toml.key").Str("Key", shown).With("Problem", problem)
	t.doc.mistakes = append(t.doc.mistakes, mistake{path: join(t.path, key), text: text})
}

// Has reports whether a key is there, and makes it a known one.
func (t *Table) Has(key string) bool {
	if !slices.Contains(t.known, key) {
		t.known = append(t.known, key)
	}
	return t.values[key] != nil
}

// HasTable reports whether a key holds a table, for a key that can hold either that or a plain value.
func (t *Table) HasTable(key string) bool {
	_, is := t.values[key].(map[string]any)
	return is
}

// Require notes each of the keys that is missing.
func (t *Table) Require(keys ...string) {
	for _, key := range keys {
		if !t.Has(key) {
			text := msg.Key("toml.missing").Str("Key", key)
			t.doc.mistakes = append(t.doc.mistakes, mistake{path: t.path, text: text, missing: true})
		}
	}
}

// typed returns a key's value if it is there and of the right type, which wanted describes.
func typed[T any](t *Table, key string, wanted msg.Text) (T, bool) {
	value, ok := t.values[key].(T)
	if t.Has(key) && !ok {
		t.Fail(key, wanted)
	}
	return value, ok
}

// Number reads a whole number from least to most, or returns otherwise.
func (t *Table) Number(key string, least, most, otherwise int) int {
	wanted := msg.Key("toml.number").Int("Min", least).Int("Max", most)
	n, ok := typed[int64](t, key, wanted)
	if !ok {
		return otherwise
	}
	if n < int64(least) || n > int64(most) {
		t.Fail(key, wanted)
		return otherwise
	}
	return int(n)
}

// ID reads a name that is typed on command lines and stands in lists and column headings.
func (t *Table) ID(key string) string {
	const letters, longest = "abcdefghijklmnopqrstuvwxyz", 30
	wanted := msg.Key("toml.id").Int("Max", longest)
	id, ok := typed[string](t, key, wanted)
	if ok && (strings.IndexAny(id, letters) != 0 || len(id) > longest || strings.Trim(id, letters+"0123456789_-") != "") {
		t.Fail(key, wanted)
	}
	return id
}

// Choice reads one of some words, or returns "" if the key is not there.
func Choice[S ~string](t *Table, key string, choices ...S) S {
	wanted := msg.Key("toml.choice").With("Choices", msg.AnyOf(choices))
	word, ok := typed[string](t, key, wanted)
	if ok && !slices.Contains(choices, S(word)) {
		t.Fail(key, wanted)
	}
	return S(word)
}

// Text reads words that are the same in every language, or a table of them by language.
func (t *Table) Text(key string) msg.Text {
	if !t.HasTable(key) {
		return msg.Raw(t.words(key))
	}
	languages, words := t.Table(key), map[string]string{}
	for _, language := range []string{"en", "it"} {
		if languages.Has(language) {
			words[language] = languages.words(language)
		}
	}
	if len(languages.values) == 0 {
		t.Fail(key, msg.Key("toml.text"))
	}
	return msg.Text{Words: words}
}

// words reads a string as one paragraph, however the file breaks its lines.
func (t *Table) words(key string) string {
	s, ok := typed[string](t, key, msg.Key("toml.text"))
	s = strings.Join(strings.Fields(s), " ")
	if ok && s == "" {
		t.Fail(key, msg.Key("toml.text"))
	}
	return s
}

// Table returns the table under a key, which is empty if there is none.
func (t *Table) Table(key string) *Table {
	values, _ := typed[map[string]any](t, key, msg.Key("toml.table"))
	return t.doc.table(join(t.path, key), values)
}

// List reads each item of a list that, if it is there, has from least to most items.
func List[T any](t *Table, key string, least, most int, read func(items *Table, key string) T) []T {
	wanted := msg.Key("toml.list").Int("Min", least).Int("Max", most)
	if least == most {
		wanted = msg.Key("toml.list_of").Count(most)
	}
	values, ok := typed[[]any](t, key, wanted)
	if ok && (len(values) < least || len(values) > most) {
		t.Fail(key, wanted)
		return nil
	}
	items := t.doc.table(join(t.path, key), map[string]any{})
	items.name = key
	var all []T
	for i, value := range values {
		items.values[strconv.Itoa(i+1)] = value
		all = append(all, read(items, strconv.Itoa(i+1)))
	}
	return all
}

// Pair reads a list of two numbers, or returns zeros.
func (t *Table) Pair(key string, least, most int) (pair [2]int) {
	copy(pair[:], List(t, key, 2, 2, func(items *Table, i string) int { return items.Number(i, least, most, least) }))
	return pair
}

// Taken is the problem of an id that is in use already, for Fail.
func Taken[S ~string](id S) msg.Text { return msg.Key("toml.taken").Str("Value", string(id)) }
