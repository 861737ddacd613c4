package swiss

import (
	"math/bits"
	"slices"
)

// A set holds vertices below exactPositions.
type set [exactPositions / 64]uint64

func setOf(vertices ...int) (s set) {
	for _, v := range vertices {
		s.flip(v)
	}
	return s
}

func (s *set) flip(v int)     { s[v/64] ^= 1 << (v % 64) }
func (s *set) has(v int) bool { return s[v/64]>>(v%64)&1 != 0 }
func (s *set) len() int       { return s.shared(s) }

func (s set) complement() set {
	for i := range s {
		s[i] = ^s[i]
	}
	return s
}

func (s *set) shared(t *set) (n int) {
	for i := range s {
		n += bits.OnesCount64(s[i] & t[i])
	}
	return n
}

// unplayed gives each vertex the others that it can meet without a rematch or a
// second bye. A round made of such games is clean.
type unplayed []set

func (g *graph) unplayed() unplayed {
	open := make(unplayed, g.size)
	for u, p := range g.Players {
		for v := u + 1; v < g.size; v++ {
			if g.isBye(v) && p.Byes == 0 || !g.isBye(v) && !slices.Contains(p.Met, v) {
				open.toggle(u, v)
			}
		}
	}
	return open
}

func (open unplayed) isClean(round []int) bool {
	for u, v := range round {
		if !open[u].has(v) {
			return false
		}
	}
	return true
}

// after returns what a clean round leaves.
func (open unplayed) after(round []int) unplayed {
	left := slices.Clone(open)
	for u, v := range round {
		left[u].flip(v)
	}
	return left
}

// toggle adds or removes one game.
func (open unplayed) toggle(u, v int) {
	open[u].flip(v)
	open[v].flip(u)
}

// tightest returns the vertex with the fewest choices, and how many it has.
func (open unplayed) tightest() (vertex, choices int) {
	for v := range open {
		if open[v].len() < open[vertex].len() {
			vertex = v
		}
	}
	return vertex, open[vertex].len()
}

// isRoomy reports that any clean rounds will do, as many as are asked for. By
// Dirac's theorem there is one while everyone can still meet half the field.
func (open unplayed) isRoomy(rounds int) bool {
	_, choices := open.tightest()
	return choices-(rounds-1) >= len(open)/2
}
