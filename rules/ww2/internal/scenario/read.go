package scenario

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/tomlfile"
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
	t, err := tomlfile.Open(source)
	if err != nil {
		return Scenario{}, err
	}
	t.Require("id", "name")
	s := Scenario{
		ID:      rules.ScenarioID(t.ID("id")),
		Name:    t.Text("name"),
		Mission: t.Text("mission"),
		Turns:   t.Number("turns", 1, mostTurns, UsualTurns),
		Rolls:   t.Pair("rolls", 3, 18),
		Special: tomlfile.List(t, "special", 0, mostRules, (*tomlfile.Table).Text),
		Blanks:  tomlfile.List(t, "blanks", 0, mostQuestions, (*tomlfile.Table).Text),
	}
	if slices.ContainsFunc(earlier, func(e Scenario) bool { return e.ID == s.ID }) {
		t.Fail("id", tomlfile.Taken(s.ID))
	}
	if s.Rolls[0] > s.Rolls[1] {
		t.Fail("rolls", msg.Key("ww2.file.rolls"))
	}
	s.readDeployment(t)
	if t.Has("pieces") {
		s.readPieces(t.Table("pieces"), earlier)
	}
	s.readPoints(t)
	return s, t.Err()
}

func (s *Scenario) readDeployment(t *tomlfile.Table) {
	s.Deployments = []rules.Deployment{rules.Horizontal, rules.Vertical}
	if only := tomlfile.Choice(t, "deployment", s.Deployments...); only != "" {
		s.Deployments = []rules.Deployment{only}
	}
	if !t.Has("flanks") {
		return
	}
	if s.Deployments[0] == rules.Vertical {
		t.Fail("deployment", msg.Key("ww2.file.flanks"))
	}
	s.Deployments = []rules.Deployment{rules.Horizontal} // the pack's name for the radio station's
	flanks := t.Table("flanks")
	flanks.Require("attacker_within", "defender_from")
	within := flanks.Number("attacker_within", 5, 80, 5)
	s.Flanks = field.Flanks{Attacker: field.Cm(within), Defender: field.Cm(flanks.Number("defender_from", within, 85, 85))}
}

func (s *Scenario) readPieces(t *tomlfile.Table, earlier []Scenario) {
	t.Require("kind", "count")
	s.Placing = field.Placing{
		Kind:           rules.KindID(t.ID("kind")),
		Count:          t.Number("count", 1, mostPieces, 1),
		FromNorthSouth: field.Cm(t.Number("from_north_south", 0, 59, 0)),
		FromEastWest:   field.Cm(t.Number("from_east_west", 0, 89, 0)),
		Apart:          field.Cm(t.Number("apart", 0, 200, 0)),
	}
	kinds := Kinds(earlier)
	kind, known := kinds.Find(s.Placing.Kind)
	switch {
	case known && (kind.Ordinary || kind.ID == field.River):
		t.Fail("kind", msg.Key("ww2.file.scenery").Str("Value", string(kind.ID)))
	case !known:
		t.Require("name", "size")
	}
	name, size := t.Text("name"), t.Pair("size", 1, field.LargestPiece)
	brought := field.Kind{ID: s.Placing.Kind, Name: name, W: field.Cm(size[0]), H: field.Cm(size[1]), Stock: rules.Plenty}
	switch {
	case !known:
		s.NewKind = brought
	case t.Has("size") && (brought.W != kind.W || brought.H != kind.H):
		t.Fail("size", msg.Key("ww2.file.resized").Str("Value", string(kind.ID)))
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
