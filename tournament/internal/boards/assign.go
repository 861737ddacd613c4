package boards

import (
	"math"
	"slices"
)

// assigner solves assignment problems by the Hungarian method. A round has thousands of small ones, for
// which the general matcher would spend its time setting up, so this one keeps its room between them.
type assigner struct {
	rowPrice, columnPrice, slack []int64
	rowOf, cameFrom, columnOf    []int
	reached                      []bool
}

func zeroed[T any](list []T, length int) []T {
	list = slices.Grow(list[:0], length)[:length]
	clear(list)
	return list
}

// solve gives each row a column of its own at the least total cost. There must be enough columns. The
// answer is good until the next call.
func (a *assigner) solve(rows, columns int, costs func(row int) []int64) (columnOf []int, total int64) {
	// Rows and columns count from 1 here. Column 0 holds the row that is being placed.
	a.rowPrice, a.columnPrice, a.slack = zeroed(a.rowPrice, rows+1), zeroed(a.columnPrice, columns+1), zeroed(a.slack, columns+1)
	a.rowOf, a.cameFrom, a.reached = zeroed(a.rowOf, columns+1), zeroed(a.cameFrom, columns+1), zeroed(a.reached, columns+1)
	for row := 1; row <= rows; row++ {
		a.place(row, costs)
	}
	a.columnOf = zeroed(a.columnOf, rows)
	for column, row := range a.rowOf[1:] {
		if row != 0 {
			a.columnOf[row-1] = column
		}
	}
	return a.columnOf, -a.columnPrice[0]
}

// place adds a row by the cheapest chain of moves that ends in a free column.
func (a *assigner) place(row int, costs func(row int) []int64) {
	for i := range a.slack {
		a.slack[i], a.reached[i] = math.MaxInt64, false
	}
	at := 0
	for a.rowOf[0] = row; a.rowOf[at] != 0; {
		a.reached[at] = true
		at = a.advance(at, costs(a.rowOf[at]-1))
	}
	for ; at != 0; at = a.cameFrom[at] {
		a.rowOf[at] = a.rowOf[a.cameFrom[at]]
	}
}

// advance moves the prices until one more column is within reach, and returns it.
func (a *assigner) advance(from int, costs []int64) (next int) {
	least, price := int64(math.MaxInt64), a.rowPrice[a.rowOf[from]]
	for column := 1; column < len(a.slack); column++ {
		if a.reached[column] {
			continue
		}
		if slack := costs[column-1] - price - a.columnPrice[column]; slack < a.slack[column] {
			a.slack[column], a.cameFrom[column] = slack, from
		}
		// Among equals a free column ends the search.
		if slack := a.slack[column]; slack < least || slack == least && a.rowOf[column] == 0 && a.rowOf[next] != 0 {
			least, next = slack, column
		}
	}
	for column, reached := range a.reached {
		if reached {
			a.rowPrice[a.rowOf[column]] += least
			a.columnPrice[column] -= least
		} else {
			a.slack[column] -= least
		}
	}
	return next
}
