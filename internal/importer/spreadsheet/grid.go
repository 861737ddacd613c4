package spreadsheet

import (
	"errors"
	"slices"
)

// Row is a row that has something in it.
type Row struct {
	Number int // from 1
	Cells  []string
	Hidden bool // by a filter, or by hand
	Joined bool // one of its cells is merged with the one above, and repeats it
}

// grid gathers a sheet's rows, in order.
type grid struct {
	*budget
	rows      []Row
	cellsLeft int
}

func (g *grid) add(row Row) error {
	g.rows = append(g.rows, row)
	g.cellsLeft -= len(row.Cells)
	if g.cellsLeft < 0 {
		return ErrTooIntricate
	}
	return nil
}

// put sets a cell, in a column counted from 1. The empty ones before it cost nothing in the file, but
// take room here.
func (b *budget) put(row *Row, column int, value string) error {
	switch {
	case column < 1:
		return errDamaged
	case column > MaxColumns:
		return ErrTooWide
	}
	missing := max(0, column-len(row.Cells))
	row.Cells = append(row.Cells, make([]string, missing)...)
	row.Cells[column-1] = value
	return b.spend(max(0, missing-1))
}

// merge is the first column of some cells that are joined into one, and its first and last rows.
type merge struct{ column, top, bottom int }

// fill repeats merged cells in the other rows that they span. Across columns they are left alone,
// since such a cell is a title or a heading.
func (g *grid) fill(merges ...merge) error {
	for _, m := range merges {
		at, found := slices.BinarySearchFunc(g.rows, m.top, func(row Row, number int) int { return row.Number - number })
		if !found || m.column < 1 || m.column > len(g.rows[at].Cells) {
			continue
		}
		for i := at + 1; i < len(g.rows) && g.rows[i].Number <= m.bottom; i++ {
			g.rows[i].Joined = true
			if err := errors.Join(g.put(&g.rows[i], m.column, g.rows[at].Cells[m.column-1]), g.spend(1)); err != nil {
				return err
			}
		}
	}
	return nil
}
