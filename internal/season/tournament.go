package season

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"arbitro/internal/listfile"
	"arbitro/rules"
	"arbitro/tournament"
)

// EventResults returns what a season takes from an event, which was created at a time that may be unknown.
// It is given the way to each player's e-mail address.
func EventResults(e *tournament.Event, created time.Time, mailOf func(tournament.PlayerID) string) Results {
	standings := e.Standings(e.LastRound())
	c := copier{event: e, mailOf: mailOf, numbers: map[tournament.PlayerID][2]int{}}
	c.Source = Source{
		Origin:     e.State().Game + " " + strconv.FormatInt(e.State().Seed, 10),
		SourceName: e.Settings().Name, SourceDate: dayOf(e.Settings().Date), Unfinished: !e.Over(),
	}
	if !created.IsZero() {
		c.Created = created.UTC().Format(time.RFC3339)
	}
	c.Players = len(standings.Rows)
	for _, row := range standings.Rows {
		c.enter(e.Player(row.Player), row.Place, row.Points)
	}
	annulled := func(seat tournament.Seating) bool { return slices.Contains(standings.Annulled, seat.Player) }
	league, isLeague := e.League()
	games := e.State().Games
	if isLeague {
		games = league.Games()
	}
	for _, g := range games {
		if g.Finished() && !slices.ContainsFunc(g.Seats[:], annulled) {
			c.Rounds = g.Round
			c.copyGame(g)
		}
	}
	if isLeague {
		c.dropRounds()
	}
	return c.Results
}

func dayOf(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.DateOnly)
}

// copier gathers an event's results.
type copier struct {
	Results
	event   *tournament.Event
	mailOf  func(tournament.PlayerID) string
	numbers map[tournament.PlayerID][2]int // of the entrants behind each player: one, or a pair
}

// enter gives a player's result to each person behind them.
func (c *copier) enter(p tournament.Player, place, points int) {
	var numbers [2]int
	people := c.event.People(p.ID)
	for i, person := range people {
		entrant := Entrant{Result: Result{
			Name: person.Name, Club: person.Club, Faction: string(p.Faction), Army: person.Army, Place: place, Points: float64(points),
		}}
		if len(people) == 1 { // a pair's details may be either one's
			entrant.Mail = c.mailOf(p.ID)
			if t3, ok := listfile.ParseT3Ref(p.Ref); ok {
				entrant.Account = t3.ID
			}
		}
		c.Entrants = append(c.Entrants, entrant)
		numbers[i] = len(c.Entrants)
	}
	c.numbers[p.ID] = numbers
	id := tournament.NameKey(string(p.Faction))
	if id != "" && !slices.ContainsFunc(c.Factions, func(f Faction) bool { return f.ID == id }) {
		c.Factions = append(c.Factions, Faction{id, c.event.Game().FactionName(p.Faction)})
	}
}

// copyGame takes a game that was really played. One against a stand-in is in the player's record, but
// rates nobody.
func (c *copier) copyGame(g tournament.Game) {
	outcomes := map[tournament.Verdict]Outcome{tournament.Win: Won, tournament.Draw: Drawn, tournament.Loss: Lost}
	lines := c.event.Lines(g)
	if !lines[rules.A].Met() {
		return
	}
	var sides [2][2]int
	for s, seat := range g.Seats {
		p := c.event.Player(seat.Player)
		if _, entered := c.numbers[p.ID]; !entered && !p.StandIn {
			c.enter(p, 0, 0)
		}
		sides[s] = c.numbers[p.ID]
		for _, number := range sides[s] {
			if number > 0 {
				c.Entrants[number-1].add(outcomes[lines[s].Verdict].record())
			}
		}
	}
	a, b := sides[rules.A], sides[rules.B]
	if a[0] == 0 || b[0] == 0 {
		return
	}
	game := Game{Round: g.Round, PlayerA: a[0], PartnerA: a[1], PlayerB: b[0], PartnerB: b[1], Outcome: outcomes[lines[rules.A].Verdict]}
	if day := c.playedOn(g); day != c.SourceDate {
		game.Date = day
	}
	c.Games = append(c.Games, game)
}

// playedOn returns a game's own day in a league, and otherwise the event's, if either is known.
func (c *copier) playedOn(g tournament.Game) string {
	league, _ := c.event.League()
	return cmp.Or(string(league.Dates(g).Played), dayOf(c.event.Settings().Date))
}

// dropRounds suits the results to a league. Its games have no round, and it counts as having had as many
// as the most games that anybody played. One without a date of its own takes that of its last game.
func (c *copier) dropRounds() {
	last := ""
	for i, g := range c.Games {
		c.Games[i].Round, last = 0, max(last, g.Date)
	}
	c.SourceDate, c.Rounds = cmp.Or(c.SourceDate, last), 0
	for _, entrant := range c.Entrants {
		c.Rounds = max(c.Rounds, entrant.Games())
	}
}
