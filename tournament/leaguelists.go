package tournament

import (
	"slices"

	"arbitro/internal/msg"
)

// canDraw returns nil if the players' lists of opponents can be drawn, and otherwise says why not.
func (l League) canDraw() error {
	field := len(l.field())
	switch opponents := min(l.e.settings.Values.Number(keyOpponents), field-1); {
	case !l.Listed():
		return msg.Conflict(msg.Key("league.nothing_to_draw"))
	case l.e.LastRound() > 0:
		return msg.Conflict(msg.Key("league.drawn"))
	case l.Closed():
		return msg.Conflict(msg.Key("league.closed"))
	case field < 2:
		return msg.Conflict(msg.Key("pair.too_few"))
	case l.e.settings.Date.IsZero():
		return msg.Conflict(msg.Key("league.needs_date"))
	case field*opponents/2*l.meetings() > MaxLeagueGames || (opponents+1)*l.meetings() > maxLeagueRounds:
		return msg.Conflict(msg.Key("league.full"))
	}
	return nil
}

// drawLists draws every game of the league. A player has at most one due in each stretch of days.
func (l League) drawLists() {
	e, players := l.e, l.field()
	rng := e.stream("league")
	shuffle(players, rng)
	stretches, history := listsOf(players, e.settings.Values.Number(keyOpponents)), l.history()
	for range l.meetings() {
		for _, games := range stretches {
			round := Round{Number: e.LastRound() + 1, Stage: Main, Method: roundMethod}
			due := DayOf(e.settings.Date.AddDate(0, 0, round.Number*e.settings.Values.Number(keyDays)))
			for _, g := range games {
				g.Round, g.Table = round.Number, len(e.state.Games)+1
				if scenarios := e.settings.Scenarios; len(scenarios) > 0 {
					g.Scenario = scenarios[(round.Number-1)%len(scenarios)]
				}
				e.dealFactions(&g, history, rng)
				history.noteFactions(g)
				e.state.Games = append(e.state.Games, g)
				e.state.GameDates = append(e.state.GameDates, GameDates{Number: g.Table, Due: due})
			}
			e.state.Rounds = append(e.state.Rounds, round)
		}
	}
}

// listsOf gives each player a number of different opponents, by the first turns of a round robin. In an
// odd field, those who had no game in one turn then meet each other. If they are an odd number too, one
// of them stays a game short.
func listsOf(players []Player, opponents int) (stretches [][]Game) {
	opponents = min(opponents, len(players)-1)
	places := make(circle, len(players)+len(players)%2)
	for i, p := range players {
		places[i] = p.ID
	}
	for turn := 1; turn <= opponents; turn++ {
		var games []Game
		for game := range len(places) / 2 {
			if a, b := places.facing(turn, game); b != 0 {
				games = append(games, meeting(a, b))
			}
		}
		stretches = append(stretches, games)
	}
	// They hold the first places, and those whose places add up to an odd number meet only in a later turn.
	if idle := places[:opponents-opponents%2]; len(players)%2 == 1 && len(idle) > 0 {
		var games []Game
		for i := range len(idle) / 2 {
			games = append(games, meeting(idle[i], idle[len(idle)-1-i]))
		}
		stretches = append(stretches, games)
	}
	return stretches
}

// auditLeague accounts for a change to a league's games. Only its lists are drawn: a game that two
// players arrange overrides nothing, unless there are lists.
func (a *Audit) auditLeague(e *Event, before State) {
	switch rounds := e.state.Rounds; {
	case len(before.Rounds) > 0 || len(rounds) == 0 || rounds[0].Method == 0:
		a.ByHand = len(before.Rounds) > 0 && before.Rounds[0].Method != 0
	case rounds[0].Method > roundMethod:
		a.OtherMethod = true
	default:
		replay := e.Clone()
		replay.state.Rounds, replay.state.Games, replay.state.GameDates = nil, nil, nil
		if replay.pair(rounds[0]) == nil && slices.EqualFunc(replay.state.Games, e.state.Games, Game.Equal) &&
			slices.Equal(replay.state.GameDates, e.state.GameDates) {
			a.Rounds++
		} else {
			a.WrongRound = 1
		}
	}
}

// CanRecord returns nil if two players may record a game by themselves, and otherwise says why not.
// Where there are lists, only the desk adds to them.
func (l League) CanRecord(a, b PlayerID) error {
	games, out := l.between(a, b), l.requireBothActive(a, b)
	switch {
	case l.Closed():
		return msg.Conflict(msg.Key("league.closed"))
	case out != nil:
		return out
	case slices.ContainsFunc(games, l.Awaits):
		return nil
	case len(games) >= l.meetings():
		return l.metEnough(a, b)
	case l.Listed():
		return msg.Conflict(msg.Key("league.not_listed").With("A", l.e.nameOf(a)).With("B", l.e.nameOf(b)))
	}
	return nil
}
