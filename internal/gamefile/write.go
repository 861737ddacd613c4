package gamefile

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arbitro/internal/msg"
)

// writer sets a definition out as a person would write it, leaving out what goes without saying.
type writer struct {
	strings.Builder
}

// write returns a file that says what the definition does.
func (d *Definition) write() string {
	var w writer
	w.word("id", d.ID)
	w.text("name", d.Name)
	w.text("credit", d.Credit)
	w.texts("about", d.About)
	w.texts("armies", d.Armies)
	if len(d.Defaults) > 0 {
		w.heading("[defaults]")
	}
	for _, key := range slices.Sorted(maps.Keys(d.Defaults)) {
		w.word(key, d.Defaults[key])
	}
	for _, f := range d.Factions {
		w.heading("[[faction]]")
		w.word("id", string(f.ID))
		w.text("name", f.Name)
		w.texts("armies", f.Armies)
	}
	for _, p := range d.Parameters {
		w.parameter(p)
	}
	w.sheet("", d.Sheet)
	w.outcome(d)
	for _, m := range d.Missions {
		w.mission(m)
	}
	for _, x := range d.Examples {
		w.example(x)
	}
	return w.String()
}

func (w *writer) parameter(p Parameter) {
	w.heading("[[parameter]]")
	w.word("id", p.ID)
	w.text("label", p.Label)
	w.text("note", p.Note)
	w.pair("default", strconv.Itoa(p.Default))
	w.number("min", p.Min, min(0, p.Default))
	w.number("max", p.Max, largestNumber)
}

func (w *writer) sheet(within string, s Sheet) {
	for _, f := range s.Fields {
		w.heading("[[" + within + "field]]")
		w.field(f)
	}
	for _, line := range s.VP {
		w.heading("[[" + within + "vp]]")
		w.line(line)
	}
}

func (w *writer) field(f Field) {
	w.word("id", f.ID)
	w.text("label", f.Label)
	w.text("note", f.Note)
	w.word("kind", string(f.Kind))
	switch f.Kind {
	case Number:
		w.number("min", f.Min, 0)
		w.pair("max", strconv.Itoa(f.Max))
		w.pair("default", f.Default)
		return
	case Who:
		w.flag("both", f.Both)
		w.text("none", f.None)
	case Choice:
		var options []string
		for _, option := range f.Choices {
			options = append(options, "{ id = "+quoted(option.ID)+", label = "+written(option.Label)+" }")
		}
		w.list("choices", options)
	}
	w.word("default", f.Default)
}

func (w *writer) line(l Line) {
	w.text("label", l.Label)
	w.text("note", l.Note)
	w.pair("value", quoted(l.Value))
}

func (w *writer) outcome(d *Definition) {
	for _, c := range d.Checks {
		w.heading("[[check]]")
		w.word("holds", c.Holds)
		w.word("field", c.Field)
		w.text("message", c.Message)
	}
	if d.Wins.Value != "" {
		w.heading("[result]")
		w.text("note", d.Wins.Note)
		w.word("wins", d.Wins.Value)
	}
	for _, line := range d.Points {
		w.heading("[[points]]")
		w.line(line)
	}
	for _, c := range d.Counters {
		w.heading("[[counter]]")
		w.word("id", c.ID)
		w.line(c.Line)
		w.text("short", c.Short)
		w.word("bye", c.Bye)
	}
}

func (w *writer) mission(m Mission) {
	w.heading("[[mission]]")
	w.word("id", string(m.ID))
	w.text("name", m.Name)
	w.text("text", m.Text)
	w.texts("special", m.Special)
	w.number("turns", m.Turns, 0)
	w.flag("roles", m.Roles)
	w.word("picture", m.Picture)
	w.sheet("mission.", m.Sheet)
}

func (w *writer) example(x Example) {
	w.heading("[[example]]")
	w.word("mission", x.Mission)
	w.word("set", x.Set)
	w.pair("answers", quoted(x.Answers))
	if x.VP != nil {
		w.pair("vp", pairText(*x.VP))
	}
	if x.Points != nil {
		w.pair("points", pairText(*x.Points))
	}
	w.word("winner", x.Winner)
	for _, id := range slices.Sorted(maps.Keys(x.Counts)) {
		w.pair("counters."+id, pairText(x.Counts[id]))
	}
}

func (w *writer) heading(heading string) { w.WriteString("\n" + heading + "\n") }

// pair writes a key with a value that is TOML already, unless that is empty.
func (w *writer) pair(key, value string) {
	if value != "" {
		w.WriteString(key + " = " + value + "\n")
	}
}

func (w *writer) word(key, word string) {
	if word != "" {
		w.pair(key, quoted(word))
	}
}

func (w *writer) number(key string, n, usual int) {
	if n != usual {
		w.pair(key, strconv.Itoa(n))
	}
}

func (w *writer) flag(key string, set bool) {
	if set {
		w.pair(key, "true")
	}
}

func (w *writer) text(key string, t msg.Text) {
	if !t.IsZero() {
		w.pair(key, written(t))
	}
}

func (w *writer) texts(key string, texts []msg.Text) {
	var items []string
	for _, t := range texts {
		items = append(items, written(t))
	}
	w.list(key, items)
}

func (w *writer) list(key string, items []string) {
	if len(items) > 0 {
		w.pair(key, "[\n  "+strings.Join(items, ",\n  ")+",\n]")
	}
}

// written returns a text as TOML: one string, or one for each language.
func written(t msg.Text) string {
	if len(t.Words) == 0 {
		return quoted(t.Raw)
	}
	var languages []string
	for _, language := range slices.Sorted(maps.Keys(t.Words)) {
		languages = append(languages, language+" = "+quoted(t.Words[language]))
	}
	return "{ " + strings.Join(languages, ", ") + " }"
}

// quoted returns a TOML string. Go's own quoting has escapes that TOML lacks.
func quoted(s string) string {
	var inner strings.Builder
	for _, r := range s {
		switch {
		case r == '"', r == '\\':
			inner.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&inner, `\u%04X`, r)
		default:
			inner.WriteRune(r)
		}
	}
	return `"` + inner.String() + `"`
}
