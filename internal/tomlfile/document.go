// Package tomlfile reads the TOML files that organisers write by hand, strictly: an unknown key or a
// value of the wrong type is a mistake, which is reported with its line and its cure.
//
// Open a file, ask its tables for every key that the format has, and then call Err.
package tomlfile

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// document is a file being read. Reading goes on after a mistake, and the most telling one is
// reported at the end.
type document struct {
	source   rules.Source
	tables   []*Table
	mistakes []mistake
}

type mistake struct {
	path    string // "questions.2.label"
	text    msg.Text
	missing bool
}

// Open parses a file and returns its top-level table.
func Open(source rules.Source) (*Table, error) {
	source.Text = strings.TrimPrefix(source.Text, "\ufeff") // Notepad writes one
	d := &document{source: source}
	const mostKeys = 3000
	if line, err := Bound(source.Text, mostKeys); err != nil {
		return nil, d.refuse(line, msg.TextOf(err))
	}
	var values map[string]any
	if err := toml.Unmarshal([]byte(source.Text), &values); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return nil, d.refuse(line, msg.Key("toml.syntax").Str("Detail", strings.TrimPrefix(err.Error(), "toml: ")))
	}
	return d.table("", values), nil
}

func (d *document) table(path string, values map[string]any) *Table {
	t := &Table{doc: d, path: path, values: values}
	d.tables = append(d.tables, t)
	return t
}

func (d *document) refuse(line int, problem msg.Text) error {
	return msg.Invalid(msg.Key("toml.mistake").Str("File", d.source.Name).Int("Line", line).With("Problem", problem))
}

// Err returns the first mistake in the whole file, once all of it has been read. A missing key is named
// last, since it is often just mistyped.
func (t *Table) Err() error { return t.doc.firstMistake() }

func (d *document) firstMistake() error {
	for _, t := range d.tables {
		for _, key := range slices.Sorted(maps.Keys(t.values)) {
			if !slices.Contains(t.known, key) {
				t.Fail(key, msg.Key("toml.unknown").With("Keys", msg.AnyOf(t.known)))
			}
		}
	}
	if len(d.mistakes) == 0 {
		return nil
	}
	if wrong := slices.DeleteFunc(slices.Clone(d.mistakes), func(m mistake) bool { return m.missing }); len(wrong) > 0 {
		d.mistakes = wrong
	}
	lines := indexLines(d.source.Text)
	first := slices.MinFunc(d.mistakes, func(a, b mistake) int { return lines.of(a.path) - lines.of(b.path) })
	return d.refuse(lines.of(first.path), first.text)
}
