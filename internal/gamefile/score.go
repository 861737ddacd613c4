package gamefile

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"arbitro/internal/formula"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// unknown is the value of an answer that was not given. It spreads through every formula that needs it,
// so whatever can be worked out from half a sheet is, and nothing else is taken for a score.
func unknown() float64 { return math.NaN() }

// scoring is one sheet being worked out.
type scoring struct {
	*played
	sheet   *sheet
	answers rules.Answers
	bare    bool              // the sheet gives both totals
	values  [2]formula.Values // as each player sees them
	missing rules.FieldID     // the first question that has no answer

	score    rules.Score
	problems []rules.Problem
}

func (g *played) Score(match rules.Match, answers rules.Answers) (rules.Score, []rules.Problem) {
	room := slices.Concat(g.given, g.given)
	s := scoring{played: g, sheet: g.sheet(match.Scenario), answers: answers, values: [2]formula.Values{room[:g.size], room[g.size:]}}
	s.bare = answers[rules.Total(rules.A)] != "" && answers[rules.Total(rules.B)] != ""
	s.takeMission(match)
	for i := range s.sheet.questions {
		s.take(&s.sheet.questions[i])
	}
	s.check()
	s.addUp()
	decided := s.decide()
	decided = s.award() && decided
	s.count()
	switch {
	case len(s.sheet.questions) == 0 && !s.bare:
		s.problems = append(s.problems, rules.Problem{Field: rules.Total(rules.A), Text: msg.Key("form.missing"), Missing: true})
	case !s.bare || s.missing == "": // the form itself names what is missing
	case s.sheet.ownTotals:
		s.problems = append(s.problems, rules.Problem{Field: s.missing, Text: msg.Key("form.missing"), Missing: true})
	case !decided:
		s.problems = append(s.problems, rules.Problem{Field: s.missing, Text: msg.Key("gamefile.totals_alone"), Missing: true})
	}
	return s.score, s.problems
}

// set gives a name each player's value, on both sides of the table.
func (s *scoring) set(slots pair, a, b float64) {
	s.values[rules.A][slots.my], s.values[rules.A][slots.their] = a, b
	s.values[rules.B][slots.my], s.values[rules.B][slots.their] = b, a
}

func (s *scoring) setWho(slots pair, who rules.Who) {
	s.set(slots, truth(who.Includes(rules.A)), truth(who.Includes(rules.B)))
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func (s *scoring) lack(id rules.FieldID) float64 {
	s.missing = cmp.Or(s.missing, id)
	return unknown()
}

func (s *scoring) takeMission(match rules.Match) {
	if len(s.Missions) == 0 {
		return
	}
	s.values[rules.A][s.mission], s.values[rules.B][s.mission] = float64(s.sheet.index), float64(s.sheet.index)
	if !s.sheet.hasRoles() {
		return
	}
	s.score.Attacker = s.answers.Who(rules.FieldAttacker)
	attacker, known := cmp.Or(s.score.Attacker, match.Attacker).Seat()
	if !known {
		s.set(s.attacks, s.lack(rules.FieldAttacker), unknown())
		s.set(s.defends, unknown(), unknown())
		return
	}
	s.setWho(s.attacks, attacker.Who())
	s.setWho(s.defends, attacker.Other().Who())
}

func (s *scoring) take(q *question) {
	if q.Kind == Number {
		s.set(q.slots, s.number(q.ids[rules.A], q.Default), s.number(q.ids[rules.B], q.Default))
		return
	}
	answer := cmp.Or(s.answers[q.ids[rules.A]], q.Default)
	value := float64(slices.Index(q.options, answer))
	if value < 0 {
		value = s.lack(q.ids[rules.A])
	}
	switch {
	case q.Kind == Choice:
		s.values[rules.A][q.slots.my], s.values[rules.B][q.slots.my] = value, value
	case math.IsNaN(value):
		s.set(q.slots, value, value)
	default:
		s.setWho(q.slots, rules.Who(answer))
	}
}

func (s *scoring) number(id rules.FieldID, otherwise string) float64 {
	n, err := strconv.Atoi(cmp.Or(s.answers[id], otherwise))
	if err != nil {
		return s.lack(id)
	}
	return float64(n)
}

// fail makes a formula's error a problem of the sheet, unless an answer that is missing accounts for it.
func (s *scoring) fail(label msg.Text, err error) {
	if s.missing != "" || len(s.problems) > 0 {
		return
	}
	last := rules.Total(rules.A)
	if count := len(s.sheet.questions); count > 0 {
		last = s.sheet.questions[count-1].ids[rules.B]
	}
	s.problems = append(s.problems, rules.Problem{Field: last, Text: cannotWorkOut(label, err)})
}

func cannotWorkOut(label msg.Text, err error) msg.Text {
	return msg.Key("gamefile.cannot_work_out").With("Label", label).With("Cause", msg.TextOf(err))
}

func (s *scoring) check() {
	for i := range s.checks {
		c := &s.checks[i]
		for _, seat := range rules.Seats() {
			holds, err := c.Formula.Holds(s.values[seat])
			if err != nil {
				s.fail(msg.Raw(c.Check.Holds), err)
			} else if !holds {
				s.problems = append(s.problems, rules.Problem{Field: c.beside[seat], Text: c.Message})
				break
			}
		}
	}
}

// lines works out a player's lines, leaving out those that give nothing. Their total is unknown if any is.
func (s *scoring) lines(sums []sum, seat rules.Seat, most int) (lines rules.Lines, total float64) {
	for i := range sums {
		line := &sums[i]
		value, err := line.Whole(s.values[seat])
		if err == nil && math.Abs(total+float64(value)) > float64(most) {
			err = msg.Invalid(msg.Key("formula.too_large"))
		}
		if err != nil {
			s.fail(line.Label, err)
			total = unknown()
		} else if value != 0 {
			lines, total = append(slices.Grow(lines, len(sums)-i), rules.Line{Text: line.Label, VP: value}), total+float64(value)
		}
	}
	return lines, total
}

func (s *scoring) addUp() {
	var vp [2]float64
	for _, seat := range rules.Seats() {
		if !s.bare && !s.sheet.ownTotals {
			s.score.Lines[seat], vp[seat] = s.lines(s.sheet.vp, seat, rules.MostJudgedVP)
			continue
		}
		vp[seat] = s.number(rules.Total(seat), "")
		if !math.IsNaN(vp[seat]) {
			s.score.Lines[seat] = rules.Lines{{Text: msg.Key("form.reported"), VP: int(vp[seat])}}
		}
	}
	s.set(s.vp, vp[rules.A], vp[rules.B])
}

// decide finds the winner, and reports whether the sheet says enough for that.
func (s *scoring) decide() (known bool) {
	var wins [2]bool
	known = true
	for _, seat := range rules.Seats() {
		values := s.values[seat]
		if s.wins == nil {
			lead := values[s.vp.my] - values[s.vp.their]
			wins[seat], known = lead > 0, !math.IsNaN(lead)
			continue
		}
		holds, err := s.wins.Holds(values)
		if err != nil {
			s.fail(s.wins.Label, err)
		}
		wins[seat], known = holds, known && err == nil
	}
	winner := rules.Both
	for _, seat := range rules.Seats() {
		won, lost := wins[seat] && !wins[seat.Other()], wins[seat.Other()] && !wins[seat]
		s.values[seat][s.won], s.values[seat][s.lost] = truth(won), truth(lost)
		if !known {
			s.values[seat][s.won], s.values[seat][s.lost] = unknown(), unknown()
		}
		if won {
			winner = seat.Who()
		}
	}
	if known && s.wins != nil {
		s.score.Named = winner
	}
	return known
}

// award works out the game's own points, and reports whether the sheet says enough for that.
func (s *scoring) award() (known bool) {
	var points [2]float64
	for _, seat := range rules.Seats() {
		s.score.Points[seat], points[seat] = s.lines(s.points, seat, mostPoints)
	}
	return !math.IsNaN(points[rules.A] + points[rules.B])
}

// count works out the counters. One that bare totals leave open counts nothing, which is worth a doubt.
func (s *scoring) count() {
	if len(s.counters) == 0 {
		return
	}
	counts := new([2]rules.Counts)
	s.score.Counts = [2]*rules.Counts{&counts[rules.A], &counts[rules.B]}
	var open []msg.Text
	for i := range s.counters {
		c := &s.counters[i]
		a, errA := c.Whole(s.values[rules.A])
		b, errB := c.Whole(s.values[rules.B])
		counts[rules.A][i], counts[rules.B][i] = a, b
		if err := cmp.Or(errA, errB); err != nil {
			s.fail(c.Label, err)
			open = append(open, c.Label)
		}
	}
	if len(open) > 0 && s.bare && s.missing != "" && !s.sheet.ownTotals {
		s.score.Doubts = append(s.score.Doubts, msg.Key("gamefile.uncounted").With("Counters", msg.All(open)))
	}
}
