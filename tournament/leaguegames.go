package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Arrangement is a game of a league as its players or the desk describe it.
type Arrangement struct {
	Players     [2]PlayerID
	Faction     rules.Faction    // the first player's; empty to leave it as it is, or to have it dealt
	Scenario    rules.ScenarioID // empty likewise
	Due, Played Day
}

// Arrange returns the game that two players have still to play, brought into line with what is said
// of it. If they have none, it adds one.
func (l League) Arrange(a Arrangement) (Game, error) {
	g, open := l.Open(a)
	if !open || l.Closed() {
		return l.Add(a)
	}
	return l.describe(g, a)
}

// Open returns the first game that two players have still to play. Of a game and its return game, it
// is the one with the faction that is asked for.
func (l League) Open(a Arrangement) (Game, bool) {
	games := slices.DeleteFunc(l.between(a.Players[rules.A], a.Players[rules.B]), Game.Finished)
	if len(games) == 0 {
		return Game{}, false
	}
	return games[max(0, slices.IndexFunc(games, func(g Game) bool {
		seat, _ := g.SeatOf(a.Players[rules.A])
		return g.Seats[seat].Faction == a.Faction
	}))], true
}

// Add adds a game, without a result.
func (l League) Add(a Arrangement) (Game, error) {
	if l.Closed() {
		return Game{}, msg.Conflict(msg.Key("league.closed"))
	}
	if err := l.requireBothActive(a.Players[rules.A], a.Players[rules.B]); err != nil {
		return Game{}, err
	}
	g, err := l.file(a.Players, 0)
	if err != nil {
		return g, err
	}
	l.e.dealFactions(&g, l.history(), l.e.stream("factions", g.Round, g.Table))
	if scenarios := l.e.settings.Scenarios; len(scenarios) > 0 {
		g.Scenario = scenarios[l.e.stream("scenario", g.Table).IntN(len(scenarios))]
	}
	return l.describe(g, a)
}

// requireBothActive makes sure that there are two players, and that both are still in the league.
func (l League) requireBothActive(a, b PlayerID) error {
	if err := l.e.checkTwo(a, b); err != nil {
		return err
	}
	for _, p := range []Player{l.e.Player(a), l.e.Player(b)} {
		if !p.Active() {
			return msg.Conflict(msg.Key("allowed.out").Str("Name", p.Name))
		}
	}
	return nil
}

// file stores a bare game after the others of its players. It takes the number that is asked for, if
// that is free, and otherwise the next.
func (l League) file(players [2]PlayerID, number int) (Game, error) {
	a, b, s := players[rules.A], players[rules.B], &l.e.state
	if err := l.e.checkTwo(a, b); err != nil {
		return Game{}, err
	}
	g, met, highest, taken := meeting(a, b), 0, 0, false
	g.Round, g.Notes = 1, []Note{noteArranged}
	for i := range s.Games {
		other := &s.Games[i]
		pair := pairIn(other)
		if slices.Contains(pair[:], a) || slices.Contains(pair[:], b) {
			g.Round = other.Round + 1
		}
		if pair == pairIn(&g) {
			met++
		}
		highest, taken = max(highest, other.Table), taken || other.Table == number
	}
	g.Table = number
	if taken || number < 1 || number > MaxLeagueGames {
		g.Table = highest + 1
	}
	switch {
	case met >= l.meetings():
		return Game{}, l.metEnough(a, b)
	case len(s.Games) >= MaxLeagueGames || g.Round > maxLeagueRounds:
		return Game{}, msg.Conflict(msg.Key("league.full"))
	case g.Round > len(s.Rounds):
		s.Rounds = append(s.Rounds, Round{Number: g.Round, Stage: Main})
	}
	put(&s.Games, g)
	return g, nil
}

// describe stores a game with what an arrangement says of it.
func (l League) describe(g Game, a Arrangement) (Game, error) {
	if err := l.e.checkFaction(a.Faction); err != nil {
		return g, err
	}
	if factions := l.e.game.Factions; a.Faction != "" && !rules.BidsForFactions(l.e.rules) {
		seat, _ := g.SeatOf(a.Players[rules.A])
		g.Seats[seat].Faction, g.Seats[seat.Other()].Faction = a.Faction, factions[1-slices.Index(factions, a.Faction)]
	}
	if a.Scenario != "" {
		if _, err := rules.FindScenario(l.e.rules, a.Scenario); err != nil {
			return g, err
		}
		g.Scenario = a.Scenario
	}
	put(&l.e.state.Games, g)
	dates := l.Dates(g)
	dates.Due, dates.Played = cmp.Or(a.Due, dates.Due), cmp.Or(a.Played, dates.Played)
	return g, l.SetDates(dates)
}

// Remove takes a game out of the league, with any result that it has.
func (l League) Remove(number int) error {
	g, err := l.Game(number)
	if err != nil {
		return err
	}
	s := &l.e.state
	l.e.forgetDates(g)
	remove(&s.Games, g.Key())
	for len(s.Rounds) > 0 && len(l.e.Games(len(s.Rounds))) == 0 {
		s.Rounds = s.Rounds[:len(s.Rounds)-1]
	}
	return nil
}

// history is a ledger of who has had which faction against whom, in games played or not.
func (l League) history() *ledger {
	h := l.e.ledger(0)
	for _, g := range l.e.state.Games {
		h.noteFactions(g)
	}
	return h
}

// noteFactions adds a game to a history. The latest comes first, since a return game reverses that one.
func (l *ledger) noteFactions(g Game) {
	for s, seat := range g.Seats {
		if i := l.index[seat.Player]; seat.Faction != "" {
			l.lines[i] = slices.Insert(l.lines[i], 0, Line{Verdict: Draw, Opponent: g.Seats[1-s].Player, Faction: seat.Faction})
		}
	}
}
