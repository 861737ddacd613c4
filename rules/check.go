package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
)

// Problem is a mistake in a result, and the field beside which to show it.
type Problem struct {
	Field   FieldID
	Text    msg.Text
	Missing bool // nothing is wrong yet, but the field has no answer

	label msg.Text // the field's, for a refusal that is read away from the sheet
}

// Refusal turns problems into one error, or nil if there are none. A wrong answer is named before a
// missing one, since a mistyped field is often the reason why another seems to be missing.
func Refusal(problems []Problem) error {
	if len(problems) == 0 {
		return nil
	}
	p := problems[max(0, slices.IndexFunc(problems, func(p Problem) bool { return !p.Missing }))]
	return msg.Invalid(msg.Key("form.problem").With("Field", msg.Named(string(p.Field), p.label)).With("Problem", p.Text))
}

// check returns the valid answers in their standard spelling, and what is wrong with the rest.
func (f Form) check(given Answers) (Answers, []Problem) {
	valid := make(Answers, len(given))
	var problems []Problem
	for _, id := range slices.Sorted(maps.Keys(given)) {
		value := strings.ToLower(strings.TrimSpace(given[id]))
		if value == "" {
			continue
		}
		field, known := f.Field(id)
		if !known {
			problems = append(problems, Problem{Field: id, Text: msg.Key("form.unknown").With("Fields", msg.AnyOf(f.ids()))})
		} else if value, wrong := field.spell(value); wrong.IsZero() {
			valid[id] = value
		} else {
			problems = append(problems, Problem{Field: id, Text: wrong})
		}
	}
	for field := range f.Fields() {
		if valid[field.ID] != "" && field.hasParts(valid) {
			problems = append(problems, Problem{Field: field.ID, Text: msg.Key("form.twice")})
		}
		if field.NeedGiven(valid) == Required && !field.Answered(valid) && strings.TrimSpace(given[field.ID]) == "" {
			problems = append(problems, Problem{Field: field.ID, Text: msg.Key("form.missing"), Missing: true})
		}
	}
	return valid, problems
}

// labelOf names a field, after its section's title where its own label is only a player's name.
func (f Form) labelOf(id FieldID) msg.Text {
	for _, section := range f.Sections {
		for _, field := range section.Fields {
			if field.ID == id && field.Label.Raw != "" && !section.Title.IsZero() {
				return msg.Key("role.within").With("Title", section.Title).With("Label", field.Label)
			}
		}
	}
	field, _ := f.Field(id)
	return field.Label
}

// defaults returns the answers that the questions on the paper have when they are left empty.
func (f Form) defaults() Answers {
	answers := Answers{}
	for field := range f.Fields() {
		if field.Need == Asked && field.Default != "" {
			answers[field.ID] = field.Default
		}
	}
	return answers
}

func (f Form) ids() []FieldID {
	var ids []FieldID
	for field := range f.Fields() {
		ids = append(ids, field.ID)
	}
	return ids
}

// complete reports whether the answers make a result.
func (f Form) complete(a Answers) bool {
	for field := range f.Fields() {
		if field.NeedGiven(a) == Required && !field.Answered(a) {
			return false
		}
	}
	return true
}

func (f Field) spell(value string) (string, msg.Text) {
	if len(f.Choices) > 0 {
		return spellChoice(value, f.Choices)
	}
	return spellNumber(value, f.Min, f.Max)
}

// spellChoice returns value if it is among the choices, and otherwise says what is wrong.
func spellChoice(value string, choices []Choice) (string, msg.Text) {
	if slices.ContainsFunc(choices, func(c Choice) bool { return c.ID == value }) {
		return value, msg.Text{}
	}
	offered := msg.AnyNamed(choices, func(c Choice) (string, msg.Text) { return c.ID, c.Label })
	return "", msg.Key("value.choice").Str("Value", value).With("Choices", offered)
}

// spellNumber returns value as a plain number if it is in range, and otherwise says what is wrong.
func spellNumber(value string, least, most int) (string, msg.Text) {
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		return "", msg.Key("value.number").Str("Value", value).Int("Min", least).Int("Max", most)
	}
	return strconv.Itoa(n), msg.Text{}
}
