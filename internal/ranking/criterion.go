package ranking

import "slices"

// Criterion is one figure by which entrants are ordered, the highest first. It is always made from the
// parts that explain it, one for each encounter that counts.
type Criterion struct {
	// Part returns what an encounter adds to an entrant's figure, and whether it counts at all.
	Part func(f *Field, entrant int, e Encounter) (Figure, bool)

	WithBonus    bool // the entrant's bonus is added
	Mean         bool // the figure is the mean of its parts, and not their sum
	WithoutLeast bool // the smallest part is left out
	// AmongTied counts only encounters with those who are still tied, and only if all of them have met.
	AmongTied bool
}

// Part is what one round adds to a figure.
type Part struct {
	Round   int
	Value   Figure
	LeftOut bool // the smallest part, where the criterion drops it
}

// Sum is the criterion that adds up a number over an entrant's games and byes.
func Sum(value func(f *Field, entrant int, e Encounter) int) Criterion {
	return Criterion{Part: func(f *Field, entrant int, e Encounter) (Figure, bool) {
		return Whole(value(f, entrant, e)), e.Kind != Missed
	}}
}

// Points is the entrant's points, with their bonus.
func Points() Criterion {
	c := Sum(func(_ *Field, _ int, e Encounter) int { return e.Points })
	c.WithBonus = true
	return c
}

// Score is the sum of the entrant's scores.
func Score() Criterion { return Sum(func(_ *Field, _ int, e Encounter) int { return e.Score }) }

// ScoreDifference is the entrant's scores less their opponents'.
func ScoreDifference() Criterion {
	return Sum(func(_ *Field, _ int, e Encounter) int { return e.Score - e.OpponentScore })
}

// Count is the sum of one of the further figures that encounters carry, by its place in Counts.
func Count(index int) Criterion {
	return Sum(func(_ *Field, _ int, e Encounter) int {
		if index >= len(e.Counts) {
			return 0
		}
		return e.Counts[index]
	})
}

// Wins counts the games that were played and won.
func Wins() Criterion {
	return Criterion{Part: func(_ *Field, _ int, e Encounter) (Figure, bool) { return Whole(1), e.Kind == Played && e.Won }}
}

// OverOpponents is the criterion that adds up a number about each opponent. A bye adds 0.
func OverOpponents(value func(f *Field, e Encounter) int) Criterion {
	return Sum(func(f *Field, _ int, e Encounter) int {
		if e.Kind != Played {
			return 0
		}
		return value(f, e)
	})
}

// Opponents is the sum of the opponents' points, also known as Buchholz.
func Opponents() Criterion {
	return OverOpponents(func(f *Field, e Encounter) int { return f.Points(e.Opponent) })
}

// OpponentsNet is Opponents, less what each took from that encounter.
func OpponentsNet() Criterion {
	return OverOpponents(func(f *Field, e Encounter) int { return f.Points(e.Opponent) - e.OpponentPoints })
}

// OpponentsCut is Opponents without its smallest part.
func OpponentsCut() Criterion {
	c := Opponents()
	c.WithoutLeast = true
	return c
}

// OpponentsMean is the mean of the opponents' points per round.
func OpponentsMean() Criterion {
	return meanOverOpponents(func(f *Field, opponent int) Figure {
		return Whole(f.Points(opponent)).Over(f.roundsTakenPartIn(opponent))
	})
}

// OpponentsExtended is the mean of the opponents' OpponentsMean.
func OpponentsExtended() Criterion {
	return meanOverOpponents(func(f *Field, opponent int) Figure { return f.means()[opponent] })
}

func meanOverOpponents(value func(f *Field, opponent int) Figure) Criterion {
	return Criterion{Mean: true, Part: func(f *Field, _ int, e Encounter) (Figure, bool) {
		if e.Kind != Played {
			return Figure{}, false
		}
		return value(f, e.Opponent), true
	}}
}

// HeadToHead is the points taken from those who are still tied. Where everyone is to meet everyone,
// forfeits count as meetings: otherwise staying away would wipe out a defeat.
func HeadToHead(withForfeits bool) Criterion {
	return Criterion{AmongTied: true, Part: func(_ *Field, _ int, e Encounter) (Figure, bool) {
		return Whole(e.Points), e.Kind == Played || withForfeits
	}}
}

// Parts returns what each round adds to a row's figure.
func (f *Field) Parts(c Criterion, row Row) []Part { return f.appendParts(nil, c, row) }

func (f *Field) appendParts(parts []Part, c Criterion, row Row) []Part {
	for _, e := range f.entrants[row.Entrant].Encounters {
		if c.AmongTied && !slices.Contains(row.rivals, e.Opponent) {
			continue
		}
		if value, counts := c.Part(f, row.Entrant, e); counts {
			parts = append(parts, Part{Round: e.Round, Value: value})
		}
	}
	if c.WithoutLeast && len(parts) > 0 {
		least := 0
		for i, part := range parts {
			if part.Value.Compare(parts[least].Value) < 0 {
				least = i
			}
		}
		parts[least].LeftOut = true
	}
	return parts
}

func (f *Field) figure(c Criterion, row Row) (sum Figure) {
	var room [8]Part
	parts := f.appendParts(room[:0], c, row)
	for _, part := range parts {
		if !part.LeftOut {
			sum = sum.Plus(part.Value)
		}
	}
	if c.WithBonus {
		sum = sum.Plus(Whole(f.entrants[row.Entrant].Bonus))
	}
	if c.Mean {
		return sum.Over(len(parts))
	}
	return sum
}
