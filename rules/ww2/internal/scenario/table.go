package scenario

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// table reads typed values from one TOML table. The keys that were asked for are the known ones, so
// the format is written down only once, in the code that reads it.
type table struct {
	doc    *document
	path   string
	name   string // for a list, whose keys are 1, 2, 3: the key that holds it
	values map[string]any
	known  []string
}

func (t *table) fail(key string, problem msg.Text) {
	shown := key
	if t.name != "" {
		shown = t.name
	}
	text := msg.Key("ww2.file.key").Str("Key", shown).With("Problem", problem)
	t.doc.mistakes = append(t.doc.mistakes, mistake{path: join(t.path, key), text: text})
}

func (t *table) has(key string) bool {
	if !slices.Contains(t.known, key) {
		t.known = append(t.known, key)
	}
	return t.values[key] != nil
}

func (t *table) require(keys ...string) {
	for _, key := range keys {
		if !t.has(key) {
			text := msg.Key("ww2.file.missing").Str("Key", key)
			t.doc.mistakes = append(t.doc.mistakes, mistake{path: t.path, text: text, missing: true})
		}
	}
}

// typed returns a key's value if it is there and of the right type, which wanted describes.
func typed[T any](t *table, key string, wanted msg.Text) (T, bool) {
	value, ok := t.values[key].(T)
	if t.has(key) && !ok {
		t.fail(key, wanted)
	}
	return value, ok
}

func (t *table) number(key string, least, most, otherwise int) int {
	wanted := msg.Key("ww2.file.number").Int("Min", least).Int("Max", most)
	n, ok := typed[int64](t, key, wanted)
	if !ok {
		return otherwise
	}
	if n < int64(least) || n > int64(most) {
		t.fail(key, wanted)
		return otherwise
	}
	return int(n)
}

// id reads a name that is typed on command lines and stands in lists and column headings.
func (t *table) id(key string) string {
	const letters, longest = "abcdefghijklmnopqrstuvwxyz", 30
	wanted := msg.Key("ww2.file.id").Int("Max", longest)
	id, ok := typed[string](t, key, wanted)
	if ok && (strings.IndexAny(id, letters) != 0 || len(id) > longest || strings.Trim(id, letters+"0123456789_-") != "") {
		t.fail(key, wanted)
	}
	return id
}

func choice[S ~string](t *table, key string, choices ...S) S {
	wanted := msg.Key("ww2.file.choice").With("Choices", msg.AnyOf(choices))
	word, ok := typed[string](t, key, wanted)
	if ok && !slices.Contains(choices, S(word)) {
		t.fail(key, wanted)
	}
	return S(word)
}

// text reads words that are the same in every language, or a table of them by language.
func (t *table) text(key string) msg.Text {
	if _, byLanguage := t.values[key].(map[string]any); !byLanguage {
		return msg.Raw(t.words(key))
	}
	languages, words := t.table(key), map[string]string{}
	for _, language := range []string{"en", "it"} {
		if languages.has(language) {
			words[language] = languages.words(language)
		}
	}
	if len(languages.values) == 0 {
		t.fail(key, msg.Key("ww2.file.text"))
	}
	return msg.Text{Words: words}
}

// words reads a string as one paragraph, however the file breaks its lines.
func (t *table) words(key string) string {
	s, ok := typed[string](t, key, msg.Key("ww2.file.text"))
	s = strings.Join(strings.Fields(s), " ")
	if ok && s == "" {
		t.fail(key, msg.Key("ww2.file.text"))
	}
	return s
}

// table returns the table under a key, which is empty if there is none.
func (t *table) table(key string) *table {
	values, _ := typed[map[string]any](t, key, msg.Key("ww2.file.table"))
	return t.doc.table(join(t.path, key), values)
}

// list reads each item of a list that, if it is there, has from least to most items.
func list[T any](t *table, key string, least, most int, read func(items *table, key string) T) []T {
	wanted := msg.Key("ww2.file.list").Int("Min", least).Int("Max", most)
	if least == most {
		wanted = msg.Key("ww2.file.list_of").Count(most)
	}
	values, ok := typed[[]any](t, key, wanted)
	if ok && (len(values) < least || len(values) > most) {
		t.fail(key, wanted)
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

// pair reads a list of two numbers, or returns zeros.
func (t *table) pair(key string, least, most int) (pair [2]int) {
	copy(pair[:], list(t, key, 2, 2, func(items *table, i string) int { return items.number(i, least, most, least) }))
	return pair
}
