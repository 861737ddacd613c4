package ww2

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/scenario"
)

func (g *game) Score(match rules.Match, answers rules.Answers) (rules.Score, []rules.Problem) {
	m, err := g.mission(match.Scenario)
	if err != nil {
		return rules.Score{}, []rules.Problem{{Field: "scenario", Text: msg.TextOf(err)}}
	}
	s := sheet{mission: m, match: match, answers: answers}
	if m.HasRoles() {
		s.score.Attacker = answers.Who(rules.FieldAttacker)
	}
	s.attacker = cmp.Or(s.score.Attacker, match.Attacker)
	if loser, retreated := answers.Who(fieldRetreat).Seat(); retreated {
		s.scoreRetreat(loser)
	} else {
		s.scoreObjectives()
		s.scoreQuestions()
		s.scoreFeats()
		s.scoreKills(rules.A)
		s.scoreKills(rules.B)
	}
	return s.score, s.problems()
}

// roleOf returns a seat's role, unless it matters and is not known. Where it does not matter,
// either role gives the same points.
func (m *mission) roleOf(s rules.Seat, attacker rules.Who) (scenario.Role, bool) {
	seat, known := attacker.Seat()
	if seat == s {
		return scenario.Attacker, known || !m.HasRoles()
	}
	return scenario.Defender, known || !m.HasRoles()
}

// allObjectives returns the most that a role can score, other than for units.
func (m *mission) allObjectives(role scenario.Role) int {
	sum := m.Objectives.Count * m.Objectives.Controlled
	for _, q := range m.Questions {
		best := 0
		for _, a := range q.Answers {
			best = max(best, a.Points[role])
		}
		sum += best
	}
	for _, feat := range m.Feats {
		sum += feat.Alone
	}
	return sum
}

// sheet is one game being scored.
type sheet struct {
	*mission
	match    rules.Match
	answers  rules.Answers
	attacker rules.Who
	score    rules.Score
}

func (s *sheet) award(seat rules.Seat, text msg.Text, vp int) {
	if vp == 0 {
		return
	}
	if s.score.Lines[seat] == nil {
		s.score.Lines[seat] = make(rules.Lines, 0, len(s.objectives)+len(s.Questions)+len(s.Feats)+1)
	}
	s.score.Lines[seat] = append(s.score.Lines[seat], rules.Line{Text: text, VP: vp})
}

func (s *sheet) awardBoth(text msg.Text, vp int) {
	s.award(rules.A, text, vp)
	s.award(rules.B, text, vp)
}

func (s *sheet) units(seat rules.Seat) int {
	return s.answers.Number(fieldUnits[seat], s.armySize(s.match.Players[seat]))
}

func (s *sheet) scoreObjectives() {
	for i := range s.objectives {
		o := &s.objectives[i]
		outcome := o.outcome(s.answers, s.Objectives.Control)
		switch holder, held := rules.Who(outcome).Seat(); {
		case held:
			s.award(holder, o.controlled, s.Objectives.Controlled)
		case outcome == contested, outcome == empty && s.emptyIsContested:
			s.awardBoth(o.contested, s.Objectives.Contested)
		}
	}
}

func (s *sheet) scoreQuestions() {
	for _, q := range s.Questions {
		answer, _ := q.Find(s.answers[q.ID]) // no answer is worth nothing
		for _, seat := range rules.Seats() {
			if role, known := s.roleOf(seat, s.attacker); known {
				s.award(seat, answer.Line, answer.Points[role])
			}
		}
	}
}

func (s *sheet) scoreFeats() {
	for _, feat := range s.Feats {
		who := s.answers.Who(feat.ID)
		if seat, alone := who.Seat(); alone {
			s.award(seat, feat.Label, feat.Alone)
		} else if who == rules.Both {
			s.awardBoth(msg.Key("ww2.line.both").With("Feat", feat.Label), feat.Both[s.unitCap])
		}
	}
}

func (s *sheet) scoreKills(seat rules.Seat) {
	kills := s.answers.Number(fieldKills[seat], 0)
	if role, known := s.roleOf(seat, s.attacker); known && kills > 0 {
		s.award(seat, msg.Key("ww2.line.kills").Count(kills), kills*s.Kills[role])
	}
}

// scoreRetreat gives the opponent every objective and every unit, and the game whatever the totals.
func (s *sheet) scoreRetreat(loser rules.Seat) {
	winner := loser.Other()
	s.score.Named, s.score.Remark = winner.Who(), msg.Key("ww2.form.retreat")
	if role, known := s.roleOf(winner, s.attacker); known {
		s.award(winner, msg.Key("ww2.line.all_objectives"), s.allObjectives(role))
		s.award(winner, msg.Key("ww2.line.all_units").Count(s.units(loser)), s.units(loser)*s.Kills[role])
	}
	if s.retreatKeepsKills {
		s.scoreKills(loser)
	}
}

func (s *sheet) problems() []rules.Problem {
	var problems []rules.Problem
	for _, seat := range rules.Seats() {
		if kills, units := s.answers.Number(fieldKills[seat], 0), s.units(seat.Other()); kills > units {
			text := msg.Key("ww2.form.too_many").Int("Kills", kills).Count(units)
			problems = append(problems, rules.Problem{Field: fieldKills[seat], Text: text})
		}
	}
	return problems
}
