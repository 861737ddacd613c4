package tournament

import (
	"slices"

	"arbitro/rules"
)

// stock counts pieces by kind. A kind that it does not list has no limit.
type stock map[rules.KindID]int

func stockOf(terrain rules.Terrain) stock {
	s := stock{}
	for _, kind := range terrain.Kinds() {
		if kind.Stock != rules.Plenty {
			s[kind.ID] = kind.Stock
		}
	}
	return s
}

func (s stock) take(pieces []rules.Piece) {
	for _, piece := range pieces {
		if left, limited := s[piece.Kind]; limited {
			s[piece.Kind] = max(0, left-1)
		}
	}
}

// share returns what the first of some tables may take.
func (s stock) share(tables int) stock {
	share := make(stock, len(s))
	for kind, left := range s {
		share[kind] = (left + tables/2) / tables
	}
	return share
}

// stockLeft returns what is in the boxes when all but some tables, in order, are set up.
func (e *Event) stockLeft(terrain rules.Terrain, round int, except []int) stock {
	left := stockOf(terrain)
	if len(left) == 0 {
		return left
	}
	for table := range e.TableCount() {
		if _, skipped := slices.BinarySearch(except, table+1); !skipped {
			left.take(e.standing(round, table+1).Pieces)
		}
	}
	return left
}

// Need is how many pieces of a kind the hall takes.
type Need struct {
	rules.Kind
	Count int
}

// Short returns how many of them the organiser lacks.
func (n Need) Short() int {
	if n.Stock == rules.Plenty {
		return 0
	}
	return max(0, n.Count-n.Stock)
}

// Needs lists the pieces that the whole hall takes in a round.
func (e *Event) Needs(round int) []Need {
	terrain, ok := e.rules.(rules.Terrain)
	if !ok {
		return nil
	}
	counts := map[rules.KindID]int{}
	for table := range e.TableCount() {
		setup, _ := e.SetupAt(round, table+1)
		for _, piece := range setup.Pieces {
			counts[piece.Kind]++
		}
	}
	var needs []Need
	for _, kind := range terrain.Kinds() {
		if counts[kind.ID] > 0 {
			needs = append(needs, Need{kind, counts[kind.ID]})
		}
	}
	return needs
}
