package tournament

import (
	"cmp"
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// importLeague records a list of a league's games. A sheet that grows over the weeks can be imported
// again and again: a row that the league has already changes nothing.
func (im *importer) importLeague(entries []Entry) (warnings []msg.Text, err error) {
	league, claimed := League{im.Event}, map[int]bool{}
	// The rows that the league has are settled first, so that no other takes their game.
	for _, known := range []bool{true, false} {
		entries = slices.DeleteFunc(entries, func(entry Entry) bool {
			im.lines = map[PlayerID]int{}
			ids, ok := im.players(entry)
			switch {
			case !ok:
				return true
			case ids[rules.B] == 0:
				im.problems.Add(msg.AtLine(entry.Line, msg.Invalid(msg.Key("league.no_byes"))))
				return true
			}
			games := slices.DeleteFunc(league.between(ids[rules.A], ids[rules.B]), func(g Game) bool { return claimed[g.Table] })
			g, found := league.gameFor(entry, ids, games, known)
			if !found && known {
				return false
			}
			more, err := im.fillInLeague(&g, entry, ids)
			claimed[g.Table] = true
			im.problems.Add(msg.AtLine(entry.Line, err))
			for _, warning := range more {
				warnings = append(warnings, msg.Key("import.line").Int("Line", entry.Line).With("Cause", warning))
			}
			return true
		})
	}
	im.problems.Add(im.admitThoseInRounds())
	return warnings, im.problems.Err()
}

// gameFor finds which of two players' games a row speaks of. If only those that the league knows as
// the row has them are wanted, it takes no game that the row would correct or fill in.
func (l League) gameFor(entry Entry, ids [2]PlayerID, games []Game, known bool) (Game, bool) {
	sameFactions := func(g Game) bool {
		seat, _ := g.SeatOf(ids[rules.A])
		return entry.Factions[rules.A] == "" || entry.Factions[rules.A] == g.Seats[seat].Faction
	}
	tests := []func(Game) bool{
		func(g Game) bool { return g.Table == entry.Table },
		func(g Game) bool {
			return (entry.Played == "" || entry.Played == l.Dates(g).Played) && sameFactions(g) && l.has(g, entry, ids)
		},
	}
	if !known {
		tests = append(tests,
			func(g Game) bool { return entry.Played != "" && entry.Played == l.Dates(g).Played && sameFactions(g) },
			func(g Game) bool { return !g.Finished() && sameFactions(g) },
			func(g Game) bool { return !g.Finished() })
	}
	for _, test := range tests {
		if at := slices.IndexFunc(games, test); at >= 0 {
			return games[at], true
		}
	}
	return Game{}, false
}

// has reports whether a game's result is all that a row says. A row without one is had by its due date.
func (l League) has(g Game, entry Entry, ids [2]PlayerID) bool {
	answers := entry.Answers
	if g.Seats[rules.A].Player != ids[rules.A] {
		answers = answers.Mirrored()
	}
	if len(answers) == 0 {
		return entry.Due == l.Dates(g).Due
	}
	return g.Finished() && (isWithin(answers, l.e.FullAnswers(g)) || maps.Equal(l.e.Assess(g, answers).Answers, g.Answers))
}

// fillInLeague records a row in its game, which it adds if that is the zero one.
func (im *importer) fillInLeague(g *Game, entry Entry, ids [2]PlayerID) (warnings []msg.Text, err error) {
	league := League{im.Event}
	if g.Table == 0 {
		*g, err = league.file(ids, entry.Table)
		if err != nil {
			return nil, err
		}
	}
	dates := league.Dates(*g)
	dates.Due, dates.Played = cmp.Or(entry.Due, dates.Due), cmp.Or(entry.Played, dates.Played)
	if err := league.SetDates(dates); err != nil {
		return nil, err
	}
	if !g.Finished() && entry.Scenario != "" { // the players chose their own
		g.Scenario = ""
	}
	return im.recordEntry(*g, entry, ids[rules.A])
}
