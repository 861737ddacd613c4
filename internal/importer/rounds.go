package importer

import (
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// placeInRounds finds the rounds for a list that has none, as a league's has not. A game that the
// event has paired goes there, and any other into the first new round in which both players are free.
func placeInRounds(event *tournament.Event, list []tournament.Entry) error {
	meetings := map[[2]string][]tournament.Game{}
	for _, g := range event.State().Games {
		pair := pairOf([2]string{event.Player(g.Seats[rules.A].Player).Name, event.Player(g.Seats[rules.B].Player).Name})
		meetings[pair] = append(meetings[pair], g)
	}
	latest := map[string]int{}
	for i := range list {
		e, pair := &list[i], pairOf(list[i].Names)
		switch games := meetings[pair]; {
		case isBye(*e):
		case len(games) == 0:
			e.Round = max(event.LastRound(), latest[pair[0]], latest[pair[1]]) + 1
			latest[pair[0]], latest[pair[1]] = e.Round, e.Round
		default:
			at := slices.IndexFunc(games, func(g tournament.Game) bool { return !g.Finished() || hasResult(event, g, *e) })
			if at < 0 { // a correction, or a rematch?
				return msg.AtLine(e.Line, msg.Conflict(msg.Key("read.met_before").
					Str("A", e.Names[rules.A]).Str("B", e.Names[rules.B]).Int("Round", games[0].Round)))
			}
			e.Round = games[at].Round
			meetings[pair] = slices.Delete(games, at, at+1)
		}
	}
	// A bye goes with the game above it, or at the top with the first game.
	round := max(1, event.LastRound())
	if first := slices.IndexFunc(list, func(e tournament.Entry) bool { return !isBye(e) }); first >= 0 {
		round = list[first].Round
	}
	for i := range list {
		if isBye(list[i]) {
			list[i].Round = round
		}
		round = list[i].Round
	}
	return nil
}

func pairOf(names [2]string) [2]string {
	a, b := tournament.NameKey(names[rules.A]), tournament.NameKey(names[rules.B])
	return [2]string{min(a, b), max(a, b)}
}

// hasResult reports whether a game already has the result that an entry gives.
func hasResult(event *tournament.Event, g tournament.Game, e tournament.Entry) bool {
	if tournament.NameKey(e.Names[rules.A]) != tournament.NameKey(event.Player(g.Seats[rules.A].Player).Name) {
		e.Answers = e.Answers.Mirrored()
	}
	given := event.Assess(g, e.Answers)
	if given.Score.Named != rules.Nobody { // a list may name the winner, and leave out how
		known := event.FullAnswers(g)
		maps.DeleteFunc(known, func(id rules.FieldID, _ string) bool { return given.Answers[id] == "" })
		return maps.Equal(given.Answers, known)
	}
	return maps.Equal(given.Answers, g.Answers)
}
