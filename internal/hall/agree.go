package hall

import (
	"cmp"
	"slices"

	"arbitro/rules"
	"arbitro/tournament"
)

// Agrees reports whether a sheet says nothing that a known one does not: they come to the same
// outcome, and each of its answers is the known one's too. It may say less, and where the known one
// has only the totals it may give the details behind them.
func Agrees(e *tournament.Event, g tournament.Game, sheet, known rules.Answers) bool {
	one, other := OutcomeOf(e, g, sheet), OutcomeOf(e, g, known)
	faction := func(o tournament.Outcome) rules.Faction { return cmp.Or(o.Factions[rules.A], g.Seats[rules.A].Faction) }
	if !sameOutcome(one, other) || one.Points != other.Points || faction(one) != faction(other) {
		return false
	}
	for field := range e.Form(g).Fields() {
		answer := sheet[field.ID]
		switch {
		case answer == "", answer == cmp.Or(known[field.ID], field.Default):
		case field.ID == rules.Total(rules.A), field.ID == rules.Total(rules.B), sheet[field.WaivedBy] != "":
		case known[field.ID] == "" && (hasTotals(known) || field.Answered(known)): // it is told in another way
		default:
			return false
		}
	}
	return true
}

func anyAgrees(e *tournament.Event, g tournament.Game, sheet rules.Answers, known []Submission) bool {
	return slices.ContainsFunc(known, func(s Submission) bool { return Agrees(e, g, sheet, s.Answers) })
}

func sameOutcome(a, b tournament.Outcome) bool {
	return a.VP == b.VP && a.Won == b.Won && a.Forfeit == b.Forfeit && a.Turn == b.Turn && a.Remark.String() == b.Remark.String()
}

func hasTotals(answers rules.Answers) bool { return answers[rules.Total(rules.A)] != "" }

// OutcomeOf returns what a sheet would be worth as a game's result.
func OutcomeOf(e *tournament.Event, g tournament.Game, answers rules.Answers) tournament.Outcome {
	a := e.Assess(g, answers)
	return e.Worth(a.Score, a.Answers)
}
