package ww2

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
	"arbitro/rules/ww2/internal/scenario"
)

// How an objective can end, besides in one player's hands.
const (
	contested = "contested"
	empty     = "empty"
)

// crewStrength is what each member of an armoured vehicle's crew counts for.
const crewStrength = 2

// objective is one numbered objective, with the ids and words that every sheet needs.
type objective struct {
	id                    rules.FieldID
	models, crew          [2]rules.FieldID
	name                  msg.Text
	controlled, contested msg.Text
}

func objectivesOf(s scenario.Scenario) []objective {
	all := make([]objective, s.Objectives.Count)
	for i := range all {
		id, name := rules.FieldID("objective"+strconv.Itoa(i+1)), field.Numbered(s.PieceName, i+1)
		all[i] = objective{
			id: id, name: name,
			models:     [2]rules.FieldID{id + ".a", id + ".b"},
			crew:       [2]rules.FieldID{id + ".a_crew", id + ".b_crew"},
			controlled: msg.Key("ww2.line.controlled").With("Piece", name),
			contested:  msg.Key("ww2.line.contested").With("Piece", name),
		}
	}
	return all
}

// outcome returns how the objective ended, as the sheet says or as its numbers decide, or "".
func (o *objective) outcome(a rules.Answers, control scenario.Control) string {
	if said := a[o.id]; said != "" {
		return said
	}
	var strength [2]int
	counted := false
	for _, s := range rules.Seats() {
		strength[s] = a.Number(o.models[s], 0) + crewStrength*a.Number(o.crew[s], 0)
		counted = counted || a[o.models[s]] != "" || a[o.crew[s]] != ""
	}
	switch {
	case !counted:
		return ""
	case control.Holds(strength[rules.A], strength[rules.B]):
		return string(rules.OnlyA)
	case control.Holds(strength[rules.B], strength[rules.A]):
		return string(rules.OnlyB)
	case strength == [2]int{}:
		return empty
	}
	return contested
}

// emptyPoints returns what each player scores for an objective that nobody occupies.
func (m *mission) emptyPoints() int {
	if m.emptyIsContested {
		return m.Objectives.Contested
	}
	return 0
}
