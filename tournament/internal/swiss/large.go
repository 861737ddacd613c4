package swiss

import "arbitro/tournament/internal/matching"

// A largeField is a graph without Position, as a [matching.Dense].
type largeField struct {
	*graph
	bigClub []int // by player: the club's number among the big ones, or 0
}

// bigClubShare makes a club big if it has more than one player in this many.
// Its members then get classes of their own, or the proof would try every pair
// of them only to find that they are club-mates.
const bigClubShare = 16

func newLargeField(g *graph) *largeField {
	members, number := map[int]int{}, map[int]int{}
	for i := range g.Players {
		if club := g.Players[i].Club; club != 0 {
			members[club]++
			if members[club] == len(g.Players)/bigClubShare+1 {
				number[club] = len(number) + 1
			}
		}
	}
	l := &largeField{g, make([]int, len(g.Players))}
	for i := range g.Players {
		l.bigClub[i] = number[g.Players[i].Club]
	}
	return l
}

// solve is exact on every criterion but Position, which it then brings close.
func (l *largeField) solve() []int {
	mate, _ := matching.SolveDense(l.size, l, l.likelyEdges()) // neighbours can always be paired
	l.shorten(mate, l.Cost)
	return mate
}

func (l *largeField) Cost(u, v int) matching.Cost {
	var c Cost
	l.price(&c, u, v)
	c[Position] = 0
	return c.packed()
}

// Class has the points as its level: further up the field, the gap only grows.
func (l *largeField) Class(v int) matching.Class {
	if l.isBye(v) {
		return matching.Class{Kind: -1}
	}
	p := &l.Players[v]
	kind := l.bigClub[v]<<5 | int(p.Fixed)<<3 | int(p.due())<<1 | min(p.Floats, 1)
	if l.size > len(l.Players) {
		kind |= p.Byes << 10
	}
	return matching.Class{Kind: kind, Level: p.Points}
}

// Floor leaves out what is personal: rematches, named pairs and small clubs.
func (l *largeField) Floor(u, v int) matching.Cost {
	switch {
	case l.isBye(u) && l.isBye(v):
		return matching.Never
	case l.isBye(u) || l.isBye(v):
		return l.Cost(u, v)
	}
	var c Cost
	c.setImpersonal(&l.Players[u], &l.Players[v], l.Strict)
	c[KeptApart] = count(l.bigClub[u] != 0 && l.bigClub[u] == l.bigClub[v])
	return c.packed()
}
