package scenario

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// document is a file being read. Reading goes on after a mistake, and the most telling one is
// reported at the end.
type document struct {
	source   rules.Source
	tables   []*table
	mistakes []mistake
}

type mistake struct {
	path    string // "questions.2.label"
	text    msg.Text
	missing bool
}

// open parses a file and returns its top-level table.
func open(source rules.Source) (*table, error) {
	source.Text = strings.TrimPrefix(source.Text, "\ufeff") // Notepad writes one
	d := &document{source: source}
	var values map[string]any
	if err := toml.Unmarshal([]byte(source.Text), &values); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return nil, d.refuse(line, msg.Key("ww2.file.syntax").Str("Detail", strings.TrimPrefix(err.Error(), "toml: ")))
	}
	return d.table("", values), nil
}

func (d *document) table(path string, values map[string]any) *table {
	t := &table{doc: d, path: path, values: values}
	d.tables = append(d.tables, t)
	return t
}

func (d *document) refuse(line int, problem msg.Text) error {
	return msg.Invalid(msg.Key("ww2.file.mistake").Str("File", d.source.Name).Int("Line", line).With("Problem", problem))
}

// close returns the first mistake in the file, if there is one. A missing key is named last, since
// it is often just mistyped.
func (d *document) close() error {
	for _, t := range d.tables {
		for _, key := range slices.Sorted(maps.Keys(t.values)) {
			if !slices.Contains(t.known, key) {
				t.fail(key, msg.Key("ww2.file.unknown").With("Keys", msg.AnyOf(t.known)))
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

// lineIndex holds the line on which each key or item first appears, by its path.
type lineIndex struct {
	parser unstable.Parser
	lines  map[string]int
	items  map[string]int // how many [[tables]] of each path have been met
}

func indexLines(text string) *lineIndex {
	x := &lineIndex{lines: map[string]int{"": 1}, items: map[string]int{}}
	x.parser.Reset([]byte(text))
	within := ""
	for x.parser.NextExpression() {
		if node := x.parser.Expression(); node.Kind == unstable.KeyValue {
			x.value(x.key(within, node), node.Value())
		} else {
			within = x.key("", node)
		}
	}
	return x
}

// key notes each part of a dotted key, and returns the path that it leads to.
func (x *lineIndex) key(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		path = join(path, string(parts.Node().Data))
		x.note(path, parts.Node())
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			x.items[path]++
		}
		if n := x.items[path]; n > 0 {
			path = join(path, strconv.Itoa(n))
			x.note(path, parts.Node())
		}
	}
	return path
}

func (x *lineIndex) value(path string, node *unstable.Node) {
	n := 0
	for children := node.Children(); children.Next(); {
		child := children.Node()
		if child.Kind == unstable.KeyValue {
			x.value(x.key(path, child), child.Value())
			continue
		}
		n++
		item := join(path, strconv.Itoa(n))
		x.note(item, child)
		x.value(item, child)
	}
}

func (x *lineIndex) note(path string, node *unstable.Node) {
	if x.lines[path] == 0 && node.Raw.Length > 0 {
		x.lines[path] = x.parser.Shape(node.Raw).Start.Line
	}
}

// of returns the line of a path, or else that of the nearest table around it.
func (x *lineIndex) of(path string) int {
	for x.lines[path] == 0 {
		path = path[:max(0, strings.LastIndex(path, "."))]
	}
	return x.lines[path]
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}
