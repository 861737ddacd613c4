package ranking

import (
	"cmp"
	"iter"
	"slices"
)

// Row is one entrant's place.
type Row struct {
	Entrant int
	Place   int      // shared by entrants who are equal on everything: 1, 2, 2, 4
	Figures []Figure // one for each criterion

	rivals []int // for a criterion that is AmongTied; nil unless all have met
}

// Rows is a ranking, best first. Within a shared place it is in order of entrant.
type Rows []Row

// Rank orders some of the field's entrants by criteria, each of which outranks those after it.
func (f *Field) Rank(entrants []int, criteria []Criterion) Rows {
	return f.RankWithin(entrants, nil, criteria)
}

// RankWithin is Rank after an order of entrants that outranks every criterion, unless it is nil.
func (f *Field) RankWithin(entrants []int, order func(a, b int) int, criteria []Criterion) Rows {
	rows, figures := make(Rows, len(entrants)), make([]Figure, len(entrants)*len(criteria))
	for i, entrant := range entrants {
		rows[i] = Row{Entrant: entrant, Place: 1, Figures: figures[i*len(criteria) : (i+1)*len(criteria)]}
	}
	if order != nil {
		rows.BreakTies(func(a, b *Row) int { return order(a.Entrant, b.Entrant) })
	}
	for k, c := range criteria {
		for tied := range rows.SharedPlaces() {
			if c.AmongTied {
				f.findRivals(c, tied)
			}
			for _, row := range tied {
				row.Figures[k] = f.figure(c, row)
			}
		}
		rows.BreakTies(func(a, b *Row) int { return b.Figures[k].Compare(a.Figures[k]) })
	}
	return rows
}

// findRivals tells each of some tied entrants who the others are, if all of them have met.
func (f *Field) findRivals(c Criterion, tied Rows) {
	rivals := make([]int, len(tied))
	for i, row := range tied {
		rivals[i] = row.Entrant
	}
	met := f.allMet(rivals, func(e Encounter) bool {
		_, counts := c.Part(f, Nobody, e)
		return counts
	})
	for i := 0; met && i < len(tied); i++ {
		tied[i].rivals = rivals
	}
}

// SharedPlaces yields each run of rows that have the same place. A run may be one row.
func (rows Rows) SharedPlaces() iter.Seq[Rows] {
	return func(yield func(Rows) bool) {
		for rest := rows; len(rest) > 0; {
			end := 1
			for end < len(rest) && rest[end].Place == rest[0].Place {
				end++
			}
			if !yield(rest[:end]) {
				return
			}
			rest = rest[end:]
		}
	}
}

// BreakTies orders the rows within each shared place by one more comparison.
func (rows Rows) BreakTies(compare func(a, b *Row) int) {
	// The comparison takes pointers, so it is pointers into a copy that are sorted.
	var spare Rows
	var order []*Row
	for tied := range rows.SharedPlaces() {
		if len(tied) == 1 {
			continue
		}
		spare, order = append(spare[:0], tied...), order[:0]
		for i := range spare {
			order = append(order, &spare[i])
		}
		slices.SortFunc(order, func(a, b *Row) int { return cmp.Or(compare(a, b), cmp.Compare(a.Entrant, b.Entrant)) })
		for i, row := range order {
			tied[i] = *row
			if i > 0 && compare(order[i-1], row) == 0 {
				tied[i].Place = tied[i-1].Place
			} else {
				tied[i].Place += i
			}
		}
	}
}

// Regroup orders the rows by a comparison that outranks their places, which then only break its ties.
func (rows Rows) Regroup(compare func(a, b *Row) int) {
	former := make(map[int]int, len(rows))
	for i := range rows {
		former[rows[i].Entrant], rows[i].Place = rows[i].Place, 1
	}
	rows.BreakTies(func(a, b *Row) int { return cmp.Or(compare(a, b), cmp.Compare(former[a.Entrant], former[b.Entrant])) })
}

// Without returns the ranking that is left when some entrants leave it. The others keep their order,
// their figures and their ties, and move up.
func (rows Rows) Without(leaves func(entrant int) bool) Rows {
	left := make(Rows, 0, len(rows))
	for tied := range rows.SharedPlaces() {
		place := len(left) + 1
		for _, row := range tied {
			if !leaves(row.Entrant) {
				row.Place = place
				left = append(left, row)
			}
		}
	}
	return left
}
