package season

import (
	"slices"
	"strconv"
	"time"

	"arbitro/internal/listfile"
	"arbitro/rules"
	"arbitro/tournament"
)

// EventResults returns what a season takes from an event, which was created at a time that may be unknown.
func EventResults(e *tournament.Event, created time.Time) Results {
	standings := e.Standings(e.LastRound())
	c := copier{event: e, numbers: map[tournament.PlayerID][2]int{}}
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
	for _, g := range e.State().Games {
		if g.Finished() {
			c.Rounds = g.Round
			c.copyGame(g)
		}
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
	numbers map[tournament.PlayerID][2]int // of the entrants behind each player: one, or a pair
}

func (c *copier) enter(p tournament.Player, place, points int) {
	result := Result{Name: p.Name, Club: p.Club, Faction: string(p.Faction), Army: p.Army, Place: place, Points: float64(points)}
	entrant := Entrant{Result: result}
	if t3, ok := listfile.ParseT3Ref(p.Ref); ok {
		entrant.Account = t3.ID
	}
	c.Entrants = append(c.Entrants, entrant)
	c.numbers[p.ID] = [2]int{len(c.Entrants)}
	if p.Faction != "" && !slices.ContainsFunc(c.Factions, func(f Faction) bool { return f.ID == result.Faction }) {
		c.Factions = append(c.Factions, Faction{result.Faction, p.Faction.Name()})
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
	if a, b := sides[rules.A], sides[rules.B]; a[0] > 0 && b[0] > 0 {
		c.Games = append(c.Games, Game{
			Round: g.Round, PlayerA: a[0], PartnerA: a[1], PlayerB: b[0], PartnerB: b[1], Outcome: outcomes[lines[rules.A].Verdict],
		})
	}
}
