package gamefile

import (
	"cmp"
	"maps"
	"slices"

	"arbitro/internal/formula"
	"arbitro/internal/msg"
	"arbitro/internal/tomlfile"
	"arbitro/rules"
)

// program is a definition whose formulas are ready to be worked out.
//
// A player's values are the parameters and the common fields, followed first by the mission's fields and
// then, once the VP are known, by the outcome in their place.
type program struct {
	*Definition
	sheets map[rules.ScenarioID]*sheet // the common one is under ""
	size   int                         // of a player's values

	parameters       []formula.Slot
	mission          formula.Slot
	attacks, defends pair
	vp               pair
	won, lost        formula.Slot

	checks   []check
	wins     *sum
	points   []sum
	counters []sum
	byes     []formula.Formula
}

// pair is the slots of my.NAME and their.NAME.
type pair struct{ my, their formula.Slot }

// sheet is all that one mission asks and scores, the common part included.
type sheet struct {
	mission   *Mission // nil for the common sheet
	index     int      // of the mission, or -1
	questions []question
	vp        []sum
	ownTotals bool // it asks for the VP themselves
}

type question struct {
	Field
	ids     [2]rules.FieldID
	options []string
	slots   pair
}

type sum struct {
	Line
	formula.Formula
}

type check struct {
	Check
	formula.Formula
	beside [2]rules.FieldID
}

// compile checks a definition's ids and formulas.
func compile(d *Definition) (*program, error) {
	p := &program{Definition: d, sheets: map[rules.ScenarioID]*sheet{}}
	var scope formula.Scope
	var names ids
	for _, parameter := range d.Parameters {
		names.claimName(parameter.at, parameter.ID, reservedParameter(parameter.ID))
		p.parameters = append(p.parameters, scope.Number(parameter.ID))
	}
	ofParameters := scope
	p.nameMissions(&scope)
	common := extend(&sheet{index: -1}, p.commonSheet(), &scope, &names)
	p.sheets[""] = common
	for i := range d.Missions {
		p.compileMission(i, scope, names)
	}
	for _, c := range d.Checks {
		p.checks = append(p.checks, compileCheck(c, common, scope))
	}
	p.compileOutcome(scope, common)
	p.compileByes(ofParameters)
	p.checkWhole()
	for _, s := range p.sheets {
		s.noteWorth()
	}
	return p, d.at.Err()
}

// commonSheet returns the game's own sheet. A file that asks and adds up nothing takes two totals.
func (p *program) commonSheet() Sheet {
	if len(p.Fields) > 0 || len(p.VP) > 0 || slices.ContainsFunc(p.Missions, func(m Mission) bool { return len(m.Fields)+len(m.VP) > 0 }) {
		return p.Sheet
	}
	return Sheet{Fields: []Field{{at: p.at, ID: totalsID, Label: msg.Key("form.scores"), Kind: Number, Max: mostPoints}}}
}

// nameMissions lets formulas ask which mission it is, and who attacks.
func (p *program) nameMissions(scope *formula.Scope) {
	if len(p.Missions) == 0 {
		return
	}
	var taken ids
	for _, m := range p.Missions {
		taken.claim(m.at, string(m.ID), false)
	}
	p.mission = scope.Choice("mission", taken)
	p.attacks, p.defends = both(scope.Truth, string(rules.Attacker)), both(scope.Truth, string(rules.Defender))
}

func both(add func(name string) formula.Slot, id string) pair {
	return pair{my: add("my." + id), their: add("their." + id)}
}

// extend returns a sheet with more questions and lines, whose names it adds to a scope.
func extend(base *sheet, more Sheet, scope *formula.Scope, names *ids) *sheet {
	s := &sheet{index: base.index, questions: slices.Clone(base.questions), vp: slices.Clone(base.vp), ownTotals: base.ownTotals}
	for _, f := range more.Fields {
		names.claimName(f.at, f.ID, reservedField(f))
		q := question{Field: f, ids: f.answerIDs(), options: f.answers()}
		switch f.Kind {
		case Number:
			q.slots = both(scope.Number, f.ID)
		case Who:
			q.slots = both(scope.Truth, f.ID)
		case Choice:
			q.slots.my = scope.Choice(f.ID, q.options)
		}
		if f.ID == totalsID && f.Default != "" {
			f.at.Fail("default", msg.Key("gamefile.totals_default"))
		}
		s.questions, s.ownTotals = append(s.questions, q), s.ownTotals || f.ID == totalsID
	}
	for _, line := range more.VP {
		if s.ownTotals && (line.Value != "my."+totalsID || len(s.vp) > 0) {
			line.at.Fail("value", msg.Key("gamefile.own_totals"))
		}
		s.vp = append(s.vp, sum{line, read(scope.Sum, line.at, "value", line.Value)})
	}
	return s
}

func read(as func(string) (formula.Formula, error), t *tomlfile.Table, key, written string) formula.Formula {
	f, err := as(written)
	if err != nil {
		t.Fail(key, because(msg.TextOf(err)))
	}
	return f
}

func (p *program) compileMission(index int, scope formula.Scope, names ids) {
	m := &p.Missions[index]
	if at := slices.IndexFunc(m.Fields, func(f Field) bool { return f.ID == totalsID }); at >= 0 {
		m.Fields[at].at.Fail("id", msg.Key("gamefile.reserved").Str("Value", totalsID))
	}
	names = slices.Clone(names)
	s := extend(p.sheets[""], m.Sheet, &scope, &names)
	s.mission, s.index = m, index
	p.sheets[m.ID], p.size = s, max(p.size, len(scope.NewValues()))
}

func compileCheck(c Check, common *sheet, scope formula.Scope) check {
	compiled := check{Check: c, Formula: read(scope.Condition, c.at, "holds", c.Holds)}
	var known []string
	for _, q := range common.questions {
		known = append(known, q.ID)
		if q.ID == c.Field || c.Field == "" {
			compiled.beside = q.ids
		}
	}
	if compiled.beside[rules.A] == "" {
		c.at.Fail("field", msg.Key("toml.choice").With("Choices", msg.AnyOf(known)))
	}
	return compiled
}

// compileOutcome reads the formulas that follow from the VP.
func (p *program) compileOutcome(scope formula.Scope, common *sheet) {
	if at := slices.IndexFunc(common.questions, func(q question) bool { return q.ID == totalsID }); at >= 0 {
		p.vp = common.questions[at].slots
	} else {
		p.vp = both(scope.Number, totalsID)
	}
	if p.Wins.Value != "" {
		p.wins = &sum{p.Wins, read(scope.Condition, p.Wins.at, "wins", p.Wins.Value)}
		p.wins.Label = msg.Key("gamefile.winner")
	}
	p.won, p.lost = scope.Truth("won"), scope.Truth("lost")
	for _, line := range p.Points {
		p.points = append(p.points, sum{line, read(scope.Sum, line.at, "value", line.Value)})
	}
	var taken ids
	for _, c := range p.Counters {
		taken.claim(c.at, c.ID, reservedCounter(c.ID))
		p.counters = append(p.counters, sum{c.Line, read(scope.Sum, c.at, "value", c.Value)})
	}
	p.size = max(p.size, len(scope.NewValues()))
}

func (p *program) compileByes(scope formula.Scope) {
	for _, c := range p.Counters {
		p.byes = append(p.byes, read(scope.Sum, c.at, "bye", cmp.Or(c.Bye, "0")))
	}
}

// checkWhole names what a file lacks to be a game.
func (p *program) checkWhole() {
	if len(p.Points) > 0 && p.Defaults["bye_points"] == "" {
		p.at.Fail("points", msg.Key("gamefile.needs_bye"))
	}
	for _, id := range slices.Sorted(maps.Keys(p.sheets)) {
		s := p.sheets[id]
		at := p.at
		if s.mission != nil {
			at = s.mission.at
		} else if len(p.Missions) > 0 {
			continue // it serves only games that were played elsewhere
		}
		switch {
		case len(s.questions) == 0:
			at.Fail("field", msg.Key("gamefile.needs_field"))
		case len(s.vp) == 0 && !s.ownTotals && p.wins == nil && len(p.points) == 0:
			at.Fail("vp", msg.Key("gamefile.needs_vp"))
		}
	}
}
