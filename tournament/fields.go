package tournament

import (
	"cmp"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// FieldKind says what a field of the organiser's own takes.
type FieldKind string

// The kinds of field.
const (
	TextField   FieldKind = "text"
	YesNoField  FieldKind = "yes-no" // its values are "yes" and "no"
	ChoiceField FieldKind = "choice"
)

const (
	mostFields     = 50
	mostChoices    = 30
	longestAnswer  = 2000
	betweenChoices = "\n"
)

// Field is something that the organiser wants to know of each player, such as what they have for lunch.
type Field struct {
	ID       string // the key of the name that it was first given
	Position int
	Name     string
	Kind     FieldKind
	Choices  string // of a ChoiceField, one to a line
	// Public says that anybody may see the players' values. Only then does the event hold them.
	Public bool
}

// FieldValue is one player's value of a public field.
type FieldValue struct {
	Player PlayerID
	Field  string
	Value  string
}

// Key implements Record.
func (f Field) Key() Key { return Key{Name: f.ID} }

// Key implements Record.
func (v FieldValue) Key() Key { return Key{first: int(v.Player), Name: v.Field} }

// Options lists the values that the field can have, which is none for a text.
func (f Field) Options() []string {
	switch f.Kind {
	case YesNoField:
		return []string{"yes", "no"}
	case ChoiceField:
		return strings.Split(f.Choices, betweenChoices)
	default:
		return nil
	}
}

// Spell checks a value, and returns it as it is kept. Any field may be left empty.
func (f Field) Spell(value string) (string, error) {
	value, err := plaintext.Clean(value, longestAnswer)
	if err != nil || value == "" || f.Kind == TextField {
		return value, err
	}
	said, options := fold(value), f.Options()
	if yes, ok := plaintext.YesOrNo(value); ok && f.Kind == YesNoField {
		said = map[bool]string{true: "yes", false: "no"}[yes]
	}
	if at := slices.IndexFunc(options, func(option string) bool { return fold(option) == said }); at >= 0 {
		return options[at], nil
	}
	return "", msg.Invalid(msg.Key("value.choice").Str("Value", value).With("Choices", msg.AnyOf(options)))
}

// Takes reports whether a value is one that Spell could have returned.
func (f Field) Takes(value string) bool {
	return f.Kind == TextField || value == "" || slices.Contains(f.Options(), value)
}

// Fields lists the organiser's own fields, in the order in which they were added.
func (e *Event) Fields() []Field {
	return slices.SortedFunc(slices.Values(e.state.Fields), func(a, b Field) int { return cmp.Compare(a.Position, b.Position) })
}

// FindField returns the field that has a name, or was first given it.
func (e *Event) FindField(name string) (Field, error) {
	key := NameKey(name)
	if at := slices.IndexFunc(e.state.Fields, func(f Field) bool { return fold(f.Name) == key }); at >= 0 {
		return e.state.Fields[at], nil
	}
	if f, found := find(e.state.Fields, Key{Name: key}); found {
		return f, nil
	}
	return Field{}, msg.NotFound(msg.Key("fields.unknown").Str("Name", name))
}

// DefineField adds a field that has no ID yet, or changes the one that has it. It returns the field as it
// is kept. The event's values of a field that is changed are dropped, for the caller to set anew.
func (e *Event) DefineField(f Field) (Field, error) {
	f, err := f.cleaned()
	if err != nil {
		return f, err
	}
	if other, err := e.FindField(f.Name); err == nil && other.ID != f.ID {
		return f, msg.Conflict(msg.Key("fields.exists").Str("Name", other.Name))
	}
	if f.ID == "" {
		if len(e.state.Fields) == mostFields {
			return f, msg.Invalid(msg.Key("fields.limit").Int("Limit", mostFields))
		}
		f.ID = fold(f.Name)
		for _, other := range e.state.Fields {
			f.Position = max(f.Position, other.Position)
		}
		f.Position++
	}
	e.RemoveField(f.ID)
	put(&e.state.Fields, f)
	return f, nil
}

func (f Field) cleaned() (_ Field, err error) {
	f.Name, err = cleanText(f.Name)
	kinds := []FieldKind{TextField, YesNoField, ChoiceField}
	switch {
	case err != nil:
		return f, err
	case f.Name == "":
		return f, msg.Invalid(msg.Key("fields.no_name"))
	case !slices.Contains(kinds, f.Kind):
		return f, msg.Invalid(msg.Key("value.choice").Str("Value", string(f.Kind)).With("Choices", msg.AnyOf(kinds)))
	case f.Kind != ChoiceField:
		f.Choices = ""
		return f, nil
	}
	var choices []string
	for _, typed := range f.Options() {
		choice, err := cleanText(typed)
		if err != nil {
			return f, err
		}
		if choice != "" && !slices.ContainsFunc(choices, func(other string) bool { return fold(other) == fold(choice) }) {
			choices = append(choices, choice)
		}
	}
	if len(choices) < 2 || len(choices) > mostChoices {
		return f, msg.Invalid(msg.Key("fields.choices").Int("Limit", mostChoices))
	}
	f.Choices = strings.Join(choices, betweenChoices)
	return f, nil
}

// RemoveField takes away a field, if there is one with that ID, and its public values.
func (e *Event) RemoveField(id string) {
	remove(&e.state.Fields, Key{Name: id})
	e.state.FieldValues = slices.DeleteFunc(e.state.FieldValues, func(v FieldValue) bool { return v.Field == id })
}

// FieldValue returns a player's value of a public field.
func (e *Event) FieldValue(player PlayerID, field string) string {
	v, _ := find(e.state.FieldValues, FieldValue{Player: player, Field: field}.Key())
	return v.Value
}

// SetFieldValue gives a player a value of a public field. It refuses that of a private one.
func (e *Event) SetFieldValue(v FieldValue) (err error) {
	f, found := find(e.state.Fields, Key{Name: v.Field})
	if !found || !f.Public {
		return msg.NotFound(msg.Key("fields.unknown").Str("Name", v.Field))
	}
	if _, err := e.existing(v.Player); err != nil {
		return err
	}
	v.Value, err = f.Spell(v.Value)
	if v.Value == "" {
		remove(&e.state.FieldValues, v.Key())
	} else {
		put(&e.state.FieldValues, v)
	}
	return err
}
