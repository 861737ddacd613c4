package swiss

import (
	"math/rand/v2"
	"slices"
)

// A sample describes an event that is played with random results.
type sample struct {
	name       string
	round      int     // the one to pair
	clubs      int     // how many; 0 for clubs of about eight
	clubRounds int     // clubs are kept apart up to this round
	fixed      float64 // the share of players with one faction
	oneSided   bool    // those all have the same one
	strict     bool
	result     func(*rand.Rand) (a, b int)
}

func winDrawLoss(rng *rand.Rand) (a, b int) {
	if rng.IntN(20) == 0 {
		return 1, 1
	}
	a = 3 * rng.IntN(2)
	return a, 3 - a
}

func twentyNil(rng *rand.Rand) (a, b int) { a = rng.IntN(21); return a, 20 - a }
func pointless(*rand.Rand) (a, b int)     { return 0, 0 }
func allDiffer(rng *rand.Rand) (a, b int) { return rng.IntN(20_000), rng.IntN(20_000) }

var usual = sample{name: "round 6", round: 6, clubRounds: 1, fixed: 0.3, result: winDrawLoss}

var samples = []sample{
	usual,
	{name: "round 1", round: 1, clubRounds: 1, fixed: 0.3},
	{name: "one club", round: 1, clubs: 1, clubRounds: 1, fixed: 0.3},
	{name: "two clubs", round: 1, clubs: 2, clubRounds: 1, fixed: 0.5},
	{name: "three clubs all day", round: 5, clubs: 3, clubRounds: 5, fixed: 0.5, result: winDrawLoss},
	{name: "two clubs strict 20-0", round: 5, clubs: 2, clubRounds: 5, fixed: 1, strict: true, result: twentyNil},
	{name: "no points", round: 6, fixed: 0.3, result: pointless},
	{name: "lopsided strict", round: 6, fixed: 0.8, oneSided: true, strict: true, result: winDrawLoss},
	{name: "lopsided strict 20-0", round: 6, fixed: 0.8, oneSided: true, strict: true, result: twentyNil},
	{name: "all fixed strict", round: 6, fixed: 1, strict: true, result: winDrawLoss},
	{name: "20-0 round 9", round: 9, fixed: 0.3, result: twentyNil},
	{name: "20-0 round 64", round: 64, fixed: 0.3, result: twentyNil},
	{name: "all points differ", round: 4, fixed: 0.3, result: allDiffer},
}

// An event is a field in play, with what seating needs to know.
type event struct {
	Field
	rng        *rand.Rand
	guests     []Guest
	balance    []int // games as faction 1, less those as faction 2
	scenarioOf []int
}

// play returns the event as it stands before the sample's round.
func (s sample) play(players int, seed uint64) *event {
	e := &event{
		Field: Field{Players: make([]Player, players), Strict: s.strict},
		rng:   rand.New(rand.NewPCG(seed, 0)), guests: make([]Guest, players), balance: make([]int, players),
	}
	for t := range players / 2 {
		e.scenarioOf = append(e.scenarioOf, t%5)
	}
	for i := range e.Players {
		p := &e.Players[i]
		e.guests[i].Pin = NoPin
		p.Club = 1 + e.rng.IntN(players/8+1)
		if s.clubs > 0 {
			p.Club = 1 + e.rng.IntN(s.clubs)
		}
		if e.rng.Float64() < s.fixed {
			p.Fixed = 1
			if !s.oneSided {
				p.Fixed += Faction(e.rng.IntN(2))
			}
		}
	}
	for round := 1; ; round++ {
		if round > s.clubRounds {
			for i := range e.Players {
				e.Players[i].Club = 0
			}
		}
		if round == s.round {
			return e
		}
		e.record(Pair(e.Field), s.result)
	}
}

func (e *event) guestsOf(r Round) [][2]Guest {
	games := make([][2]Guest, len(r.Games))
	for i, g := range r.Games {
		games[i] = [2]Guest{e.guests[g[0]], e.guests[g[1]]}
	}
	return games
}

func (e *event) record(r Round, result func(*rand.Rand) (a, b int)) {
	for i, table := range Seat(e.guestsOf(r), e.scenarioOf) {
		a, b := r.Games[i][0], r.Games[i][1]
		p, q := &e.Players[a], &e.Players[b]
		meet(e.Field, a, b)
		floated, side := int(count(p.Points != q.Points)), 1
		if p.Fixed == 2 || p.Fixed == 0 && (q.Fixed == 1 || q.Fixed == 0 && e.balance[a] > e.balance[b]) {
			side = -1
		}
		x, y := result(e.rng)
		e.score(a, x, floated, side, table)
		e.score(b, y, floated, -side, table)
	}
	if r.Bye != NoBye {
		e.Players[r.Bye].Byes++
		e.Players[r.Bye].Points += 3
	}
	e.rank()
}

func (e *event) score(player, points, floats, side, table int) {
	p, g := &e.Players[player], &e.guests[player]
	p.Points, p.Floats = p.Points+points, p.Floats+floats
	e.balance[player] += side
	p.Due = Faction(count(e.balance[player] < 0) + 2*count(e.balance[player] > 0))
	g.Tables, g.Scenarios = append(g.Tables, table), append(g.Scenarios, e.scenarioOf[table])
}

// rank sorts the field by points, and then by chance.
func (e *event) rank() {
	order := e.rng.Perm(len(e.Players))
	slices.SortStableFunc(order, func(a, b int) int { return e.Players[b].Points - e.Players[a].Points })
	players, guests, balance := slices.Clone(e.Players), slices.Clone(e.guests), slices.Clone(e.balance)
	position := make([]int, len(order))
	for to, from := range order {
		e.Players[to], e.guests[to], e.balance[to], position[from] = players[from], guests[from], balance[from], to
	}
	for _, p := range e.Players {
		for i, opponent := range p.Met {
			p.Met[i] = position[opponent]
		}
	}
}
