package gamefile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
)

func (g *played) Form(match rules.Match) rules.Form {
	s := g.sheet(match.Scenario)
	sections := make([]rules.Section, 0, len(s.questions)+4) // with room for those of every game
	if s.hasRoles() {
		sections = append(sections, rules.AttackerSection(match))
	}
	for _, q := range s.questions {
		sections = append(sections, q.section(match))
	}
	return rules.Form{Sections: sections}
}

func (q question) section(match rules.Match) rules.Section {
	field := rules.Field{ID: q.ids[rules.A], Label: q.Label, Default: q.Default}
	if q.Default != "" {
		field.Need = rules.Asked
	}
	switch q.Kind {
	case Number:
		field.Min, field.Max, field.Note = q.Min, q.Max, q.Note
		fields := []rules.Field{field, field}
		for _, s := range rules.Seats() {
			fields[s].ID, fields[s].Label = q.ids[s], msg.Raw(match.Players[s].Name)
		}
		return rules.Section{Title: q.Label, Fields: fields}
	case Who:
		field.Choices = q.players(match)
	case Choice:
		field.Hint = q.Note
		for _, option := range q.Choices {
			field.Choices = append(field.Choices, rules.Choice{ID: option.ID, Label: option.Label})
		}
	}
	return rules.Section{Fields: []rules.Field{field}}
}

// players returns the choices of a Who.
func (q question) players(match rules.Match) []rules.Choice {
	choices := []rules.Choice{match.Choice(rules.A), match.Choice(rules.B)}
	choices[rules.A].Note, choices[rules.B].Note = q.Note, q.Note
	if q.Both {
		choices = append(choices, rules.Choice{ID: string(rules.Both), Label: msg.Key("form.both")})
	}
	neither := rules.Choice{ID: nobody, Label: q.None}
	if q.None.IsZero() {
		neither.Label = msg.Key("gamefile.neither")
	}
	return append(choices, neither)
}

var (
	timesNumber = regexp.MustCompile(`^my\.(\w+)(?: \* (-?\d{1,6}))?$`)
	ifWho       = regexp.MustCompile(`^my\.(\w+) \? (-?\d{1,6}) : 0$`)
)

// worthIn returns the VP that a line gives for each of a Number, or for a Who, if it does just that.
func (f Field) worthIn(line Line) (vp int, plain bool) {
	pattern := timesNumber
	if f.Kind == Who {
		pattern = ifWho
	}
	parts := pattern.FindStringSubmatch(line.Value)
	if parts == nil || parts[1] != f.ID {
		return 0, false
	}
	vp, _ = strconv.Atoi(cmp.Or(parts[2], "1")) // the pattern allows only a few digits
	return vp, true
}

// worthFormula is the formula that worthIn reads.
func (f Field) worthFormula(vp int) string {
	switch {
	case f.Kind == Who:
		return "my." + f.ID + " ? " + strconv.Itoa(vp) + " : 0"
	case vp == 1:
		return "my." + f.ID
	}
	return "my." + f.ID + " * " + strconv.Itoa(vp)
}

// noteWorth has the questions say what they score, if each line is plain enough for the players to add
// them up. A lone number that is the total needs no such note.
func (s *sheet) noteWorth() {
	worth := make([]int, len(s.questions))
	for _, line := range s.vp {
		at := slices.IndexFunc(s.questions, func(q question) bool {
			_, plain := q.worthIn(line.Line)
			return plain
		})
		if at < 0 {
			return
		}
		vp, _ := s.questions[at].worthIn(line.Line)
		if len(s.vp) == 1 && vp == 1 {
			return
		}
		worth[at] += vp
	}
	for i, vp := range worth {
		if q := &s.questions[i]; vp != 0 && q.Note.IsZero() {
			q.Note = worthText(q.Kind, vp)
		}
	}
}

func worthText(kind Kind, vp int) msg.Text {
	if kind == Number {
		return msg.Key("gamefile.worth_each").Int("VP", vp)
	}
	return msg.Key("gamefile.worth").Int("VP", vp)
}
