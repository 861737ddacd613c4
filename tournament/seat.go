package tournament

import (
	"math/rand/v2"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament/internal/swiss"
)

// seat gives the games of a new round their tables, factions and sides.
func (e *Event) seat(round Round, games []Game, l *ledger) error {
	count := e.TableCount()
	if count < len(games) {
		return msg.Conflict(msg.Key("pair.too_few_tables").Int("Games", len(games)).Count(count))
	}
	scenarios := numbering[rules.ScenarioID]{}
	scenarioOf := make([]int, count)
	for i := range scenarioOf {
		setup, _ := e.SetupAt(round.Number, i+1)
		scenarioOf[i] = scenarios.of(setup.Scenario)
	}
	guests := e.guests(l.index, scenarios)
	// Without terrain one table is as good as another, and the cut belongs on the first few.
	topTables := round.Stage == Knockout && round.Method > 1 && e.floor().terrain == nil
	parties := make([][2]swiss.Guest, len(games))
	for i, g := range games {
		for s, seat := range g.Seats {
			parties[i][s] = guests[l.index[seat.Player]]
			if topTables {
				parties[i][s].Tables = nil
			}
		}
	}
	rng := e.stream("sides", round.Number, round.Redraws)
	for i, table := range swiss.Seat(parties, scenarioOf) {
		g := &games[i]
		g.Round, g.Table = round.Number, table+1
		if e.pinBroken(*g) {
			g.Notes = append(g.Notes, notePinClash)
		}
		e.dealFactions(g, l, rng)
		e.dealSides(g, l, rng)
	}
	return nil
}

// numbering gives small numbers to values, in order of first sight.
type numbering[T comparable] map[T]int

func (n numbering[T]) of(value T) int {
	if _, known := n[value]; !known {
		n[value] = len(n)
	}
	return n[value]
}

// guests lists where each player on the roster has played, knock-out rounds included.
func (e *Event) guests(index playerIndex, scenarios numbering[rules.ScenarioID]) []swiss.Guest {
	count, rounds := e.TableCount(), e.LastRound()
	guests := make([]swiss.Guest, len(e.state.Players))
	room := make([]int, 2*rounds*len(guests))
	for i, p := range e.state.Players {
		own := room[2*rounds*i:]
		guests[i] = swiss.Guest{Pin: p.Pin - 1, Tables: own[:0:rounds], Scenarios: own[rounds : rounds : 2*rounds]}
	}
	for _, g := range e.state.Games {
		if g.Answers[rules.FieldForfeit] != "" {
			continue
		}
		for _, seat := range g.Seats {
			guest := &guests[index[seat.Player]]
			if g.Table <= count {
				guest.Tables = append(guest.Tables, g.Table-1)
			}
			if number, inUse := scenarios[g.Scenario]; inUse && g.Scenario != "" {
				guest.Scenarios = append(guest.Scenarios, number)
			}
		}
	}
	return guests
}

func (e *Event) pinBroken(g Game) bool {
	for _, seat := range g.Seats {
		if pin := e.Player(seat.Player).Pin; pin != 0 && pin != g.Table {
			return true
		}
	}
	return false
}

// dealFactions gives the players opposite factions, unless both are fixed to the same one.
// Players who bid for them get none.
func (e *Event) dealFactions(g *Game, l *ledger, rng *rand.Rand) {
	factions := e.game.Factions
	if len(factions) == 0 || rules.BidsForFactions(e.rules) {
		return
	}
	a, b := e.Player(g.Seats[rules.A].Player), e.Player(g.Seats[rules.B].Player)
	first := lessLeaning(e.factionLean(a.ID, l), e.factionLean(b.ID, l), rng)
	if earlier, met := l.meeting(a.ID, b.ID); met && e.format().swapsFactions() {
		first = seatIf(earlier.Faction == factions[1])
	}
	switch {
	case a.Faction != "":
		first = seatIf(a.Faction == factions[0])
	case b.Faction != "":
		first = seatIf(b.Faction == factions[1])
	}
	g.Seats[first].Faction, g.Seats[first.Other()].Faction = factions[0], factions[1]
	if b.Faction != "" {
		g.Seats[rules.B].Faction = b.Faction
	}
}

// unsettled returns a game without what its result said was settled at the table, so that the next
// result is asked for it afresh.
func (e *Event) unsettled(g Game) Game {
	if rules.BidsForFactions(e.rules) {
		g.Seats[rules.A].Faction, g.Seats[rules.B].Faction = "", ""
	}
	if e.settings.sides == sidesAtTable {
		g.Attacker = rules.Nobody
	}
	return g
}

// dealSides gives a game its table's scenario, and draws the sides and the attacker.
func (e *Event) dealSides(g *Game, l *ledger, rng *rand.Rand) {
	setup, _ := e.SetupAt(g.Round, g.Table)
	g.Scenario, g.Attacker = setup.Scenario, rules.Nobody
	g.Seats[rules.A].Side, g.Seats[rules.B].Side = "", ""
	if g.Scenario == "" || e.settings.sides == sidesAtTable {
		return
	}
	first := rules.Seat(rng.IntN(2))
	if e.Scenario(g.Scenario).HasSides {
		sides := setup.Deployment.Sides()
		g.Seats[first].Side, g.Seats[first.Other()].Side = sides[0], sides[1]
	}
	var lean [2]int
	if e.settings.sides == balancedSides {
		for s, seat := range g.Seats {
			lean[s] = l.lean(seat.Player, func(line Line) (bool, bool) { return line.Role == rules.Attacker, line.Role == rules.Defender })
		}
	}
	g.Attacker = lessLeaning(lean[rules.A], lean[rules.B], rng).Who()
}

// factionLean returns how many more games a player has played as the first faction than the second.
func (e *Event) factionLean(id PlayerID, l *ledger) int {
	factions := e.game.Factions
	if len(factions) == 0 {
		return 0
	}
	return l.lean(id, func(line Line) (bool, bool) { return line.Faction == factions[0], line.Faction == factions[1] })
}

// lean counts a player's games that were one way, less those that were the other.
func (l *ledger) lean(id PlayerID, was func(Line) (one, other bool)) int {
	lean := 0
	for _, line := range l.linesOf(id) {
		switch one, other := was(line); {
		case !line.Met():
		case one:
			lean++
		case other:
			lean--
		}
	}
	return lean
}

// lessLeaning returns the seat with the smaller lean, or draws one. It always takes one number from
// the stream, so that a game's draw does not depend on the players in the games before it.
func lessLeaning(a, b int, rng *rand.Rand) rules.Seat {
	drawn := rules.Seat(rng.IntN(2))
	if a == b {
		return drawn
	}
	return seatIf(a < b)
}

func seatIf(isA bool) rules.Seat {
	if isA {
		return rules.A
	}
	return rules.B
}

// redealSides draws the sides of a game whose table, or whose table's scenario, has changed.
func (e *Event) redealSides(g Game) {
	e.dealSides(&g, e.ledger(g.Round-1), e.stream("table", g.Round, g.Table))
	put(&e.state.Games, g)
}
