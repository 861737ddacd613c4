package scenario

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
)

// The limits keep a scenario's sheets to one page each.
const (
	mostPieces    = 6
	mostQuestions = 4
	mostAnswers   = 4
	mostRules     = 10
	mostPoints    = 99
	mostTurns     = 20
)

// read makes a scenario from a file. It may use the kinds of piece that earlier ones brought.
func read(source rules.Source, earlier []Scenario) (Scenario, error) {
	t, err := open(source)
	if err != nil {
		return Scenario{}, err
	}
	t.require("id", "name")
	s := Scenario{
		ID:      rules.ScenarioID(t.id("id")),
		Name:    t.text("name"),
		Mission: t.text("mission"),
		Turns:   t.number("turns", 1, mostTurns, UsualTurns),
		Rolls:   t.pair("rolls", 3, 18),
		Special: list(t, "special", 0, mostRules, (*table).text),
		Blanks:  list(t, "blanks", 0, mostQuestions, (*table).text),
	}
	if slices.ContainsFunc(earlier, func(e Scenario) bool { return e.ID == s.ID }) {
		t.fail("id", taken(s.ID))
	}
	if s.Rolls[0] > s.Rolls[1] {
		t.fail("rolls", msg.Key("ww2.file.rolls"))
	}
	s.readDeployment(t)
	if t.has("pieces") {
		s.readPieces(t.table("pieces"), earlier)
	}
	s.readPoints(t)
	return s, t.doc.close()
}

func taken[S ~string](id S) msg.Text { return msg.Key("ww2.file.taken").Str("Value", string(id)) }

func (s *Scenario) readDeployment(t *table) {
	s.Deployments = []rules.Deployment{rules.Horizontal, rules.Vertical}
	if only := choice(t, "deployment", s.Deployments...); only != "" {
		s.Deployments = []rules.Deployment{only}
	}
	if !t.has("flanks") {
		return
	}
	if s.Deployments[0] == rules.Vertical {
		t.fail("deployment", msg.Key("ww2.file.flanks"))
	}
	s.Deployments = []rules.Deployment{rules.Horizontal} // the pack's name for the radio station's
	flanks := t.table("flanks")
	flanks.require("attacker_within", "defender_from")
	within := flanks.number("attacker_within", 5, 80, 5)
	s.Flanks = field.Flanks{Attacker: field.Cm(within), Defender: field.Cm(flanks.number("defender_from", within, 85, 85))}
}

func (s *Scenario) readPieces(t *table, earlier []Scenario) {
	t.require("kind", "count")
	s.Placing = field.Placing{
		Kind:           rules.KindID(t.id("kind")),
		Count:          t.number("count", 1, mostPieces, 1),
		FromNorthSouth: field.Cm(t.number("from_north_south", 0, 59, 0)),
		FromEastWest:   field.Cm(t.number("from_east_west", 0, 89, 0)),
		Apart:          field.Cm(t.number("apart", 0, 200, 0)),
	}
	kinds := Kinds(earlier)
	kind, known := kinds.Find(s.Placing.Kind)
	switch {
	case known && (kind.Ordinary || kind.ID == field.River):
		t.fail("kind", msg.Key("ww2.file.scenery").Str("Value", string(kind.ID)))
	case !known:
		t.require("name", "size")
	}
	name, size := t.text("name"), t.pair("size", 1, field.LargestPiece)
	brought := field.Kind{ID: s.Placing.Kind, Name: name, W: field.Cm(size[0]), H: field.Cm(size[1]), Stock: rules.Plenty}
	switch {
	case !known:
		s.NewKind = brought
	case t.has("size") && (brought.W != kind.W || brought.H != kind.H):
		t.fail("size", msg.Key("ww2.file.resized").Str("Value", string(kind.ID)))
	}
	s.PieceName = name
	if name.IsZero() {
		s.PieceName = kind.Name
	}
}

// Kinds lists the standard kinds of piece, and those that the scenarios bring.
func Kinds(scenarios []Scenario) field.Kinds {
	kinds := field.StandardKinds()
	for _, s := range scenarios {
		if s.NewKind.ID != "" {
			kinds = append(kinds, s.NewKind)
		}
	}
	return kinds
}
