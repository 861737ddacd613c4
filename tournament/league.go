package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/ranking"
	"arbitro/rules"
)

// LeagueFormat is an event that runs over weeks, and in which nobody waits for a round.
const LeagueFormat Format = "league"

// The limits of a league.
const (
	MaxLeagueGames  = 20_000
	maxLeagueRounds = 4095 // all that a game's link has room for
)

// League is an event in that format, with what only a league can do.
//
// Its games are ordinary games. A game's Table is its number, which no other game of the league has. Its
// Round is only where it is filed, after the earlier games of both its players, and is shown to nobody.
// A league has no floor.
type League struct {
	e *Event
}

// League returns the event as a league, if it is one.
func (e *Event) League() (League, bool) { return League{e}, e.isLeague() }

func (e *Event) isLeague() bool { return e.settings.Format == LeagueFormat }

// Listed reports whether each player has a list of opponents. Otherwise any two may meet.
func (l League) Listed() bool { return l.e.settings.Values.Number(keyOpponents) > 0 }

// meetings returns how often two players may meet.
func (l League) meetings() int { return l.e.settings.Values.Number(keyMeetings) }

// LeastGames returns how many games a player needs to be ranked among the rest.
func (l League) LeastGames() int { return l.e.settings.Values.Number(keyLeastGames) }

// Closed reports whether the organiser has ended the league.
func (l League) Closed() bool { return l.e.settings.Values[keyLeagueState] == "closed" }

// Games lists the league's games by number.
func (l League) Games() []Game {
	games := slices.Clone(l.e.state.Games)
	slices.SortFunc(games, func(a, b Game) int { return cmp.Compare(a.Table, b.Table) })
	return games
}

// Game returns the game with a number.
func (l League) Game(number int) (Game, error) {
	for round := 1; round <= l.e.LastRound(); round++ {
		if g, found := find(l.e.state.Games, Key{first: round, second: number}); found {
			return g, nil
		}
	}
	return Game{}, msg.NotFound(msg.Key("league.no_game").Int("Number", number))
}

// between lists the games of two players with each other, the earliest first.
func (l League) between(a, b PlayerID) (games []Game) {
	for i := range l.e.state.Games {
		if g := &l.e.state.Games[i]; pairIn(g) == pairOf(a, b) {
			games = append(games, *g)
		}
	}
	return games
}

func pairIn(g *Game) Apart { return pairOf(g.Seats[rules.A].Player, g.Seats[rules.B].Player) }

// Awaits reports whether a game is still to be played: it has no result, and both players are in.
func (l League) Awaits(g Game) bool {
	return !g.Finished() && !l.Closed() && l.e.Player(g.Seats[rules.A].Player).Active() && l.e.Player(g.Seats[rules.B].Player).Active()
}

// over reports whether the league is closed, or has had all the games that it can have.
func (l League) over() bool {
	games := l.e.state.Games
	switch {
	case len(games) == 0:
		return false
	case l.Closed():
		return true
	case slices.ContainsFunc(games, l.Awaits):
		return false
	case l.Listed():
		return true
	}
	field, played := len(l.field()), 0
	for _, g := range games {
		if a, b := l.e.Player(g.Seats[rules.A].Player), l.e.Player(g.Seats[rules.B].Player); a.contends() && b.contends() {
			played++
		}
	}
	return played >= field*(field-1)/2*l.meetings()
}

func (l League) field() []Player {
	return slices.DeleteFunc(slices.Clone(l.e.state.Players), func(p Player) bool { return !p.contends() })
}

// NeedsRounds returns nil, or in a league the refusal of something that only an event with rounds has.
func (e *Event) NeedsRounds() error {
	if e.isLeague() {
		return msg.Conflict(msg.Key("league.no_rounds"))
	}
	return nil
}

func (l League) plannedRounds() int                     { return max(1, l.e.LastRound()) }
func (League) endsByItself()                            {}
func (League) allMeetAll() bool                         { return false }
func (League) pairsByResults() bool                     { return false }
func (League) admit(*Player) error                      { return nil }
func (League) canForget(Player) bool                    { return true }
func (League) scheduledOpponent(int, PlayerID) PlayerID { return 0 }
func (League) swapsFactions() bool                      { return true }

func (League) endingNow() (rules.Values, error) {
	return nil, msg.Conflict(msg.Key("clash.league_cut"))
}

// draw has no round to draw: drawLists draws them all at once.
func (l League) draw(Round, placing) (pairing, error) { return pairing{}, l.e.NeedsRounds() }

func (League) explain(Round, PlayerID) []msg.Text { return []msg.Text{msg.Key("why.league_list")} }

func (l League) checkSettings(before Settings) error {
	if l.e.LastRound() > 0 && l.Listed() && l.e.settings.Values[keyOpponents] != before.Values[keyOpponents] {
		return msg.Conflict(msg.Key("league.lists_fixed"))
	}
	met := map[Apart]int{}
	for i := range l.e.state.Games {
		pair := pairIn(&l.e.state.Games[i])
		met[pair]++
		if met[pair] > l.meetings() {
			return l.metEnough(pair[0], pair[1])
		}
	}
	return nil
}

func (l League) metEnough(a, b PlayerID) error {
	return msg.Conflict(msg.Key("league.met_enough").With("A", l.e.nameOf(a)).With("B", l.e.nameOf(b)).Count(l.meetings()))
}

// rank puts those with too few games after the rest, and may go by points a game.
func (l League) rank(p *placing, ranked []int, criteria []ranking.Criterion, through int) {
	least, perGame := l.LeastGames(), l.e.settings.Values[keyLeagueRank] == "per-game"
	p.rankByMeasures(ranked, criteria, func(entrant int) (measures []Measure) {
		if least > 0 {
			measures = append(measures, wholeMeasure(EnoughGames, min(1, len(p.lines[entrant])/least)))
		}
		if perGame {
			measures = append(measures, Measure{PointsPerGame, Figure{p.pointsPerGame(entrant)}})
		}
		return measures
	})
	l.e.applyPlayoffs(p.rows, through)
}
