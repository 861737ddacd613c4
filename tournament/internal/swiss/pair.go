package swiss

import "arbitro/tournament/internal/matching"

// Pair returns the best round for the field.
func Pair(f Field) Round {
	n := len(f.Players)
	var edges []matching.Edge
	for a := range n {
		for b := a + 1; b < n; b++ {
			edges = append(edges, matching.Edge{U: a, V: b, Cost: f.Cost(a, b).packed()})
		}
		if n%2 == 1 {
			c := f.Cost(a, NoBye)
			c[ByePoints] += 1 << 40
			edges = append(edges, matching.Edge{U: a, V: n, Cost: c.packed()})
		}
	}
	mate, _ := matching.Solve(n+n%2, edges)
	round := Round{Bye: NoBye}
	for a, b := range mate[:n] {
		if b == n {
			round.Bye = a
		} else if a < b {
			round.Games = append(round.Games, [2]int{a, b})
		}
	}
	return round
}

func (c Cost) packed() matching.Cost {
	return matching.Cost{
		First:  c[Rematch]<<34 + c[SecondBye]<<26 + c[KeptApart]<<13 + c[StrictMirror],
		Second: c[ByePoints],
		Third:  c[PointGap],
		Fourth: c[Mirror]<<43 + c[SameDue]<<30 + c[Float]<<16 + c[Position],
	}
}
