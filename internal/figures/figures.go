// Package figures describes a table of figures once, for all that show it. It knows no event.
//
// Whoever has a ranking lists its columns, and says of each what kind it is and how much it matters.
// A painter takes the table, narrows it to what it has room for, and draws each column by its kind.
package figures

import (
	"slices"

	"arbitro/internal/plaintext"
	"arbitro/internal/search"
)

// Table is rows under columns. Its methods return a new table, and leave it as it is.
type Table struct {
	Columns []Column
	Rows    []Row
}

// Row is what a table knows of a row apart from its cells.
type Row struct {
	Key int    // whose row it is, for selecting it or linking to it
	Out string // why it no longer takes part, such as "Dropped"; it is shown with the name
}

// Column is a heading, and the way to each of the cells under it.
type Column struct {
	ID      string // the heading that programs read, which is the same in every language
	Heading string // the heading that people read, which is short
	Name    string // what the heading stands for, if it is an abbreviation
	Help    string // a sentence for the legend
	Group   string // what it and its like are called, such as "Tie-breaks"

	Kind       Kind
	Importance Importance
	Readers    Readers

	Cell func(row int) Cell
}

// Kind is what a column holds, from which a painter chooses its alignment, width and type.
type Kind int

// The kinds of column.
const (
	Figure  Kind = iota // a number, or a short text in the place of one
	Place               // the row's rank
	Name                // who or what the row is about; a table has one
	Detail              // more words about them, such as a club
	Summary             // a few figures that are clear without their heading, such as "2–0–1"
	Total               // the figure that ranks the rows
)

// IsWords reports whether a column is set as words, to the left, and not as figures.
func (k Kind) IsWords() bool { return k == Name || k == Detail }

// Importance says which columns are given up first where there is little room.
type Importance int

// The degrees of importance.
const (
	Minor     Importance = iota - 1 // left off a phone
	Ordinary                        // left off the projector
	Major                           // shown everywhere, unless it is empty
	Essential                       // shown even in a table with no rows
)

// Readers says who a column is for. People read "2–0–1" where a program needs three numbers.
type Readers int

// The readers.
const (
	Everyone Readers = iota
	People
	Programs
)

// ForPeople returns the columns that people read, without those that are empty.
func (t Table) ForPeople() Table {
	return t.without(func(c Column) bool { return c.Readers == Programs || c.Importance < Essential && t.isEmpty(c) })
}

// ForPrograms returns the columns that a program reads. Empty ones stay, so that it can count on them,
// and of two with one ID the first is kept.
func (t Table) ForPrograms() Table {
	seen := map[string]bool{}
	return t.without(func(c Column) bool {
		if c.Readers == People || seen[c.ID] {
			return true
		}
		seen[c.ID] = true
		return false
	})
}

// AtLeast returns the columns of some importance or more.
func (t Table) AtLeast(importance Importance) Table {
	return t.without(func(c Column) bool { return c.Importance < importance })
}

// Without returns the columns that are not of a kind.
func (t Table) Without(kind Kind) Table {
	return t.without(func(c Column) bool { return c.Kind == kind })
}

func (t Table) without(unwanted func(Column) bool) Table {
	t.Columns = slices.DeleteFunc(slices.Clone(t.Columns), unwanted)
	return t
}

func (t Table) isEmpty(c Column) bool {
	for row := range t.Rows {
		if c.Cell(row).Text != "" {
			return false
		}
	}
	return true
}

// TotalFirst puts the total before the other figures, for where the right of a table may be out of sight.
func (t Table) TotalFirst() Table {
	var leading, rest []Column
	for _, c := range t.Columns {
		if c.Kind == Figure || c.Kind == Summary {
			rest = append(rest, c)
		} else {
			leading = append(leading, c)
		}
	}
	t.Columns = slices.Concat(leading, rest)
	return t
}

// IsCrowded reports whether a table has more figures than there is room for beside its details. Minor ones
// do not count, so that a table keeps its shape as they come and go.
func (t Table) IsCrowded(room int) bool {
	figures := t.AtLeast(Ordinary).without(func(c Column) bool { return c.Kind != Figure })
	return len(figures.Columns) > room
}

// UnderName takes away the columns of some kinds, and makes their texts the note under the name.
func (t Table) UnderName(kinds ...Kind) Table {
	var moved []Column
	for _, kind := range kinds {
		moved = append(moved, t.without(func(c Column) bool { return c.Kind != kind }).Columns...)
	}
	t = t.without(func(c Column) bool { return slices.Contains(kinds, c.Kind) })
	for i, name := range t.Columns {
		if name.Kind == Name {
			t.Columns[i].Cell = func(row int) Cell {
				cell := name.Cell(row)
				for _, c := range moved {
					cell.Note = plaintext.Join(cell.Note, c.Cell(row).Text)
				}
				return cell
			}
		}
	}
	return t
}

// Find returns the numbers of the rows whose name and details have what is searched for.
func (t Table) Find(query search.Query) (rows []int) {
	words := t.without(func(c Column) bool { return !c.Kind.IsWords() }).Columns
	key := func(row int) search.Key {
		texts := make([]string, len(words))
		for i, c := range words {
			texts[i] = c.Cell(row).Text
		}
		return search.KeyOf(texts...)
	}
	for row := range t.Rows {
		if query.IsEmpty() || query.Finds(key(row)) {
			rows = append(rows, row)
		}
	}
	return rows
}

// Legend returns the columns that have something to explain. The help of an abbreviation begins by spelling it out.
func (t Table) Legend() (columns []Column) {
	for _, c := range t.Columns {
		if c.Help == "" {
			continue
		}
		if c.Name != "" && c.Name != c.Heading {
			c.Help = c.Name + ". " + c.Help
		}
		columns = append(columns, c)
	}
	return columns
}
