package cli

import (
	"cmp"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

// field is the JSON of one question of a score sheet.
type field struct {
	ID       rules.FieldID `json:"id"`
	Label    string        `json:"label"`
	Required bool          `json:"required"`
	Choices  []choice      `json:"choices,omitempty"`
	Range    []int         `json:"range,omitempty"` // the least and the most of a number
	Parts    []field       `json:"parts,omitempty"`
}

type choice struct {
	ID    string `json:"id"`
	Label string `json:"label"`
}

func (a *app) fields(form rules.Form) (fields []field) {
	for _, section := range form.Sections {
		for _, f := range section.Fields {
			fields = append(fields, a.field(section.Title, f))
		}
	}
	return fields
}

func (a *app) field(title msg.Text, f rules.Field) field {
	out := field{ID: f.ID, Label: view.Join(a.say().Text(title), a.say().Text(f.Label)), Required: f.Need == rules.Required}
	for _, c := range f.Choices {
		out.Choices = append(out.Choices, choice{c.ID, a.say().Text(c.Label)})
	}
	if len(f.Choices) == 0 {
		out.Range = []int{f.Min, f.Max}
	}
	for _, part := range f.Parts {
		out.Parts = append(out.Parts, a.field(f.Label, part))
	}
	return out
}

// printForm lists the fields of a score sheet as they are typed, with any answers.
func (a *app) printForm(form rules.Form, answers rules.Answers) {
	for _, section := range form.Sections {
		var rows [][]string
		for _, f := range section.Fields {
			label := f.Label
			if section.Title.IsZero() {
				label = msg.Text{} // it stands as the title
			}
			rows = append(rows, a.fieldRow("", label, f, answers))
			for _, part := range f.Parts {
				rows = append(rows, a.fieldRow("  ", part.Label, part, answers))
			}
		}
		a.section(cmp.Or(a.say().Text(section.Title), a.say().Text(section.Fields[0].Label)), rows)
	}
	a.print("", wrap(a.say().Key("cli.form_legend")))
}

func (a *app) fieldRow(indent string, label msg.Text, f rules.Field, answers rules.Answers) []string {
	say, mark := a.say(), ""
	if f.Need == rules.Required {
		mark = " *"
	}
	takes := view.Join(span(f.Min, f.Max), say.Text(f.Note), say.Text(f.Hint))
	if len(f.Choices) > 0 {
		choices := make([]string, len(f.Choices))
		for i, c := range f.Choices {
			choices[i] = c.ID
			if !strings.EqualFold(c.ID, say.Text(c.Label)) {
				choices[i] += " (" + say.Text(c.Label) + ")"
			}
		}
		takes = strings.Join(choices, " | ")
	}
	return []string{indent + string(f.ID) + "=" + answers[f.ID], say.Text(label) + mark, takes}
}
