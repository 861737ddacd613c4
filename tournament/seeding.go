package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament/internal/matching"
	"arbitro/tournament/internal/swiss"
)

const (
	keyFirstRound = "first_round"
	mostRating    = 99_999
)

func (s Settings) seeded() bool { return s.Values[keyFirstRound] == "seeded" }

// seedingOrder orders players by rating, and equal ones as they come. A stand-in is the last.
func seedingOrder(a, b Player) int {
	switch {
	case a.StandIn == b.StandIn:
		return cmp.Compare(b.Rating, a.Rating)
	case a.StandIn:
		return 1
	}
	return -1
}

// seeds returns a field's positions from the first seed down.
func (s swissFormat) seeds(f field) []int {
	seeds := make([]int, len(f.ids))
	for i := range seeds {
		seeds[i] = i
	}
	slices.SortStableFunc(seeds, func(a, b int) int { return seedingOrder(s.Player(f.ids[a]), s.Player(f.ids[b])) })
	return seeds
}

// drawSeeded has the top half meet the bottom half in order, and gives the last seed any bye. The
// bottom half moves as little as it can to keep apart those who should not meet.
func (s swissFormat) drawSeeded(round Round, f field) (p pairing) {
	const reach = 32 // how far a seed may move, which keeps a large field quick
	seeds := s.seeds(f)
	half := len(seeds) / 2
	var edges []matching.Edge
	for top := range half {
		for bottom := max(0, top-reach); bottom < min(half, top+reach); bottom++ {
			cost, moved := f.Cost(seeds[top], seeds[half+bottom]), int64(top-bottom)
			edges = append(edges, matching.Edge{U: top, V: half + bottom, Cost: matching.Cost{
				First: cost[swiss.KeptApart], Second: cost[swiss.Mirror], Third: moved * moved,
			}})
		}
	}
	mate, _ := matching.Solve(2*half, edges) // the plain order is one
	for top := range half {
		a, b := seeds[top], seeds[mate[top]]
		g := meeting(f.ids[a], f.ids[b])
		g.Notes = append(f.notes(a, b, false), noteSeeded)
		p.games = append(p.games, g)
	}
	if len(seeds)%2 == 1 {
		p.byes = []Bye{{Round: round.Number, Player: f.ids[seeds[len(seeds)-1]]}}
	}
	return p
}

// wasSeeded reports whether a round was drawn by rating, whatever the setting says now.
func (s swissFormat) wasSeeded(round Round) bool {
	return slices.ContainsFunc(s.Games(round.Number), func(g Game) bool { return slices.Contains(g.Notes, noteSeeded) })
}

func (s swissFormat) explainSeeded(q inquiry, id PlayerID) []msg.Text {
	seeds := s.seeds(q.field)
	seedOf := func(position int) msg.Text {
		p := s.Player(q.ids[position])
		text := msg.Key("why.seed").Int("Rating", p.Rating)
		if p.Rating == 0 {
			text = msg.Key("why.seed_unrated")
		}
		return text.Str("Name", p.Name).Int("Seed", slices.Index(seeds, position)+1).Int("Seeds", len(seeds))
	}
	a := slices.Index(q.ids, id)
	b := q.mate[a]
	if b == swiss.NoBye {
		return []msg.Text{seedOf(a), msg.Key("why.last_seed")}
	}
	reasons := []msg.Text{seedOf(a), seedOf(b)}
	if gap := slices.Index(seeds, a) - slices.Index(seeds, b); max(gap, -gap) != len(seeds)/2 {
		reasons = append(reasons, msg.Key("why.seed_moved"))
	}
	return reasons
}

// GoesByRating reports whether the players' ratings decide anything in the draw.
func (s Settings) GoesByRating() bool { return s.seeded() || s.Groups() > 0 }
