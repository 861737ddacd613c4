package rules

import (
	"maps"

	"arbitro/internal/msg"
)

// Score is what a game's answers come to.
type Score struct {
	Lines [2]Lines
	// Named is the winner where the result names one whatever the totals, as after a retreat. Both
	// is a draw that it names.
	Named   Who
	Forfeit Who
	Remark  msg.Text // how the game ended, if that is worth a word in a list of results
	Turn    int      // the game turn in which it ended, if the sheet says
	// Doubts are what is odd about the answers, but does not stand in the way of the result.
	Doubts []msg.Text

	// Points are the reasons for each player's points, in a game that awards them itself.
	Points [2]Lines
	// Counts are each player's figures, in a game that is Counting.
	Counts [2]*Counts

	// What the sheet says was really played. Each is zero where the draw stands.
	Attacker Who
	Factions [2]Faction
}

// Lines are the parts of one player's total.
type Lines []Line

// Line is one reason for victory points.
type Line struct {
	Text msg.Text
	VP   int
}

// VP returns the sum of the lines.
func (l Lines) VP() int {
	sum := 0
	for _, line := range l {
		sum += line.VP
	}
	return sum
}

// VP returns both totals.
func (s Score) VP() [2]int { return [2]int{s.Lines[A].VP(), s.Lines[B].VP()} }

// Winner returns who won, or Nobody for a draw.
func (s Score) Winner() Who {
	vp := s.VP()
	switch {
	case s.Named == Both, s.Forfeit == Both:
		return Nobody
	case s.Forfeit != Nobody:
		absent, _ := s.Forfeit.Seat()
		return absent.Other().Who()
	case s.Named != Nobody:
		return s.Named
	case vp[A] > vp[B]:
		return OnlyA
	case vp[B] > vp[A]:
		return OnlyB
	}
	return Nobody
}

// Telling reports whether the totals alone show who won. They need not where the result names its
// winner, who must then be named wherever they are shown.
func (s Score) Telling() bool { return Score{Lines: s.Lines}.Winner() == s.Winner() }

// Assessment is the verdict on a score sheet. It is a result only if it has no problems.
type Assessment struct {
	Answers  Answers // those worth keeping, in their standard spelling
	Score    Score
	Problems []Problem
	Warnings []msg.Text
}

// Assess checks and scores a sheet, which may be half filled in.
func Assess(r Rules, m Match, given Answers) Assessment {
	form := FormFor(r, m)
	answers, problems := form.check(given)
	a := Assessment{Answers: answers, Problems: problems}
	if answers[FieldForfeit] != "" {
		a.Answers = Answers{FieldForfeit: answers[FieldForfeit]}
	} else {
		_, contradictions := r.Score(m, answers)
		a.Problems = append(a.Problems, contradictions...)
		if hasTotals(answers) {
			a.weighTotals(r, m, form)
		}
		if _, judging := r.(Judging); judging && len(answers) == 0 && len(a.Problems) == 0 {
			a.Answers = form.defaults() // a result without answers would read as none
		}
	}
	for i, p := range a.Problems {
		a.Problems[i].label = form.labelOf(p.Field)
	}
	a.Score = Rescore(r, m, a.Answers)
	a.Warnings = append(a.Warnings, a.Score.Doubts...)
	return a
}

// weighTotals decides between bare totals and the details that came with them, as they do in an
// export. Details that give the same totals are kept alone, so that they follow a changed ruling.
func (a *Assessment) weighTotals(r Rules, m Match, form Form) {
	totals := Rescore(r, m, a.Answers).VP()
	details := maps.Clone(a.Answers)
	delete(details, Total(A))
	delete(details, Total(B))
	detailed, problems := r.Score(m, details)
	if len(problems) == 0 && form.complete(details) {
		if detailed.VP() == totals {
			a.Answers = details
			return
		}
		disagree := msg.Key("form.disagree").Int("A", detailed.VP()[A]).Int("B", detailed.VP()[B])
		if detailed.Named == Nobody || DecidesWins(r) {
			a.Problems = append(a.Problems, Problem{Field: Total(A), Text: disagree})
		} else {
			a.Warnings = append(a.Warnings, disagree)
		}
		return
	}
	if bounded, ok := r.(Bounded); ok && !bounded.CanEnd(m, totals) {
		a.Warnings = append(a.Warnings, msg.Key("form.unlikely").Int("A", totals[A]).Int("B", totals[B]))
	}
}

func hasTotals(a Answers) bool { return a[Total(A)] != "" && a[Total(B)] != "" }

// Rescore scores answers that Assess has accepted before.
func Rescore(r Rules, m Match, answers Answers) Score {
	if forfeit := answers.Who(FieldForfeit); forfeit != Nobody {
		return Score{Forfeit: forfeit, Remark: msg.Key("form.forfeit")}
	}
	var score Score
	bare := hasTotals(answers)
	if _, judging := r.(Judging); judging || !bare || len(answers) > 2 {
		score, _ = r.Score(m, answers)
	}
	if bare {
		score.Lines = totalLines(answers)
	}
	return score
}

func totalLines(answers Answers) (lines [2]Lines) {
	for _, s := range Seats() {
		if answers[Total(s)] != "" {
			lines[s] = Lines{{Text: msg.Key("form.reported"), VP: answers.Number(Total(s), 0)}}
		}
	}
	return lines
}
