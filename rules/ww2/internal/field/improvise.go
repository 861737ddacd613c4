package field

import (
	"math/rand/v2"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// What the pack lets each player add to a friendly game's table.
const (
	longestRoad = 120 * cm
	mostLining  = 4 // walls, and as many hedges
)

// Sketch is what the dice have decided about a friendly game's table.
type Sketch struct {
	Deployment      rules.Deployment
	RiverNorthSouth bool
	Squares         []int // the square of each ordinary piece, in reading order from 0
}

// Improvised is a friendly game's table, and what became of each part of its sketch.
type Improvised struct {
	Layout rules.Layout
	Placed []Placed // for each of the sketch's squares
	Roads  [2]Road
}

// Placed is an ordinary piece. It has no name if there was no room or no piece left.
type Placed struct {
	Name    msg.Text
	Shifted bool // into another square, to make room
}

// Road is one player's road. It has no length if there was no room for it.
type Road struct {
	Length        Length
	Walls, Hedges int
}

// Improvise builds the table of a friendly game. The pack has the players shift their terrain to fit
// the scenario's pieces and the roads, which comes to the same as placing those first.
func (g *Ground) Improvise(s Sketch, rng *rand.Rand) (Improvised, error) {
	own, err := g.ownPieces(g.eastWest(s.Deployment), s.RiverNorthSouth, true, rng)
	if err != nil {
		return Improvised{}, err
	}
	l := g.newLandscape(own, s.RiverNorthSouth, rng)
	var table Improvised
	l.most = len(s.Squares) + mostStrips + len(table.Roads)*2*mostLining
	l.allowance = map[rules.KindID]int{}
	for _, kind := range g.Kinds {
		if kind.Stock != rules.Plenty {
			l.allowance[kind.ID] = kind.Stock
		}
	}
	var strips [2][]piece
	for i := range strips {
		before := len(l.pieces)
		l.layFriendlyRoad(i)
		strips[i] = l.pieces[before:]
	}
	for _, i := range s.Squares {
		table.Placed = append(table.Placed, l.plantIn(squareAt(wholeTable, i).transposedIf(l.transposed)))
	}
	for i := range strips {
		table.Roads[i] = l.lineRoad(strips[i])
	}
	table.Layout = g.layout(s.Deployment, l.finish())
	return table, nil
}

// layFriendlyRoad lays the first or the second player's road: over a bridge, across the table, or
// off the other's road.
func (l *landscape) layFriendlyRoad(player int) {
	if l.hasRiver() {
		bridge := l.pieces[1+player%l.Count].box
		near, far := l.approach(bridge, player), l.approach(bridge, 1-player)
		if near.h+far.h <= longestRoad && l.pave(near, far) || l.pave(near) {
			return
		}
	}
	if l.laySideRoad(longestRoad) {
		return
	}
	for range roadTries {
		if l.pave(l.throughRoad(l.table.h == longestRoad, false)...) {
			return
		}
	}
}

// plantIn puts a piece in a square, choosing a smaller one if it must, or failing that elsewhere.
func (l *landscape) plantIn(sq box) Placed {
	for _, area := range [...]box{sq, l.table} {
		for _, kind := range [...]rules.KindID{l.pick(1, wood, hill, crops, wood, ruin), crops, ruin, wood, hill, hedge, wall} {
			if kind != "" && l.spare(kind) > 0 && l.plant(kind, area, area) {
				return Placed{Name: l.nameOf(kind), Shifted: !sq.contains(l.pieces[len(l.pieces)-1].centre())}
			}
		}
	}
	return Placed{}
}

func (l *landscape) lineRoad(strips []piece) Road {
	var r Road
	for _, strip := range strips {
		r.Length += max(strip.w, strip.h)
	}
	lining := func(kind rules.KindID) int {
		for n := min(2+l.rng.IntN(mostLining-1), l.spare(kind)); n > 0; n-- {
			if l.line(kind, n, l.table, func(p piece) bool { return slices.Contains(strips, p) }, false) {
				return n
			}
		}
		return 0
	}
	r.Walls, r.Hedges = lining(wall), lining(hedge)
	return r
}
