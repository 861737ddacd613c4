package tournament

import (
	"cmp"
	"maps"
	"strconv"

	"arbitro/rules"
)

// FullAnswers returns a game's result as a list should carry it: with the totals, and with what the
// sheet left to the draw and the roster, such as the attacker and the size of each army.
func (e *Event) FullAnswers(g Game) rules.Answers {
	answers := maps.Clone(g.Answers)
	if !g.Finished() || answers[rules.FieldForfeit] != "" {
		return answers
	}
	for field := range e.Form(g).Fields() {
		if field.Need == rules.Optional && field.Default != "" {
			answers[field.ID] = cmp.Or(answers[field.ID], field.Default)
		}
	}
	for s, vp := range e.Outcome(g).VP {
		answers[rules.Total(rules.Seat(s))] = strconv.Itoa(vp)
	}
	return answers
}
