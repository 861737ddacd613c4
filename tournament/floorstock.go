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
func (f floor) stockLeft(round int, except []int) stock {
	left := stockOf(f.terrain)
	if len(left) == 0 {
		return left
	}
	for table := range f.TableCount() {
		if _, skipped := slices.BinarySearch(except, table+1); !skipped {
			left.take(f.current(round, table+1).Pieces)
		}
	}
	return left
}

// Need is how many pieces of a kind the floor takes.
type Need struct {
	rules.Kind
	Count  int
	Length float64 // of them all, end to end, in centimetres
}

// Short returns how many of them the organiser lacks.
func (n Need) Short() int {
	if n.Stock == rules.Plenty {
		return 0
	}
	return max(0, n.Count-n.Stock)
}

func (f floor) needs(layouts []rules.Layout) []Need {
	if f.terrain == nil {
		return nil
	}
	var needs []Need
	for _, kind := range f.terrain.Kinds() {
		if need := needOf(kind, layouts); need.Count > 0 {
			needs = append(needs, need)
		}
	}
	return needs
}

func needOf(kind rules.Kind, layouts []rules.Layout) Need {
	need := Need{Kind: kind}
	for _, layout := range layouts {
		for _, piece := range layout.Pieces {
			if piece.Kind == kind.ID {
				need.Count++
				need.Length += max(piece.W, piece.H)
			}
		}
	}
	return need
}
