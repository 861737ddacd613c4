package tournament

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

// Doubts says why a game's result cannot be right, such as totals that its scenario never gives. It is
// empty for a sound result, and for one that has been confirmed.
func (e *Event) Doubts(g Game) []msg.Text {
	switch {
	case !g.Finished(), g.Confirmed:
		return nil
	case g.Answers[rules.Total(rules.A)] == "", isJudging(e.rules): // only bare totals need the slower check
		return e.Outcome(g).Doubts
	}
	return e.Assess(g, g.Answers).Warnings
}

// ConfirmResult lets a doubted result stand. Any other result at that table is judged afresh.
func (e *Event) ConfirmResult(round, table int) error {
	g, err := e.GameAt(round, table)
	switch {
	case err != nil:
		return err
	case !g.Finished():
		return msg.Conflict(msg.Key("round.no_result").Int("Table", table))
	case len(e.Doubts(g)) == 0:
		return msg.Conflict(msg.Key("doubt.none").Int("Table", table))
	}
	g.Confirmed = true
	put(&e.state.Games, g)
	return nil
}

// DoubtWarnings names the doubted results of every round, for whoever is about to build on the ranking.
func (e *Event) DoubtWarnings() []msg.Text {
	var doubted []*Game
	for i := len(e.state.Games) - 1; i >= 0; i-- { // a long list loses the oldest
		if g := &e.state.Games[i]; e.isDoubted(g) {
			doubted = append(doubted, g)
		}
	}
	if len(doubted) == 0 {
		return nil
	}
	games := msg.Few(doubted, func(g *Game) msg.Text {
		vp := e.Outcome(*g).VP
		return msg.Key("doubt.game").Int("Round", g.Round).Int("Table", g.Table).Int("A", vp[rules.A]).Int("B", vp[rules.B])
	})
	return []msg.Text{e.Worded(msg.Key("doubt.warning").Count(len(doubted)).With("Games", games))}
}

// isDoubted reports whether a game has Doubts. Two bare totals, the commonest result of a large
// event, need no form for that.
func (e *Event) isDoubted(g *Game) bool {
	a, b := rules.Total(rules.A), rules.Total(rules.B)
	if g.Confirmed || isJudging(e.rules) || len(g.Answers) != 2 || g.Answers[a] == "" || g.Answers[b] == "" {
		return len(e.Doubts(*g)) > 0
	}
	bounded, ok := rulesFor(e.rules, *g).(rules.Bounded)
	return ok && !bounded.CanEnd(e.Match(*g), [2]int{g.Answers.Number(a, 0), g.Answers.Number(b, 0)})
}
