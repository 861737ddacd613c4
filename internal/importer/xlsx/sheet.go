package xlsx

import (
	"encoding/xml"
	"errors"
	"slices"
	"strings"
)

// Row is a row that has something in it.
type Row struct {
	Number int // from 1
	Cells  []string
	Hidden bool // by a filter, or by hand
	Joined bool // one of its cells is merged with the one above, and repeats it
}

// Rows returns a sheet's rows. A cell that is merged over several of them is in each.
func (b *Book) Rows(s Sheet) ([]Row, error) { return b.read(s, MaxElements) }

// Top returns a sheet's first rows, up to the one that brings the cells to some number. It reads no
// further, and so knows nothing of merged cells.
func (b *Book) Top(s Sheet, cells int) []Row {
	rows, _ := b.read(s, cells) // Rows reports what is wrong, if the sheet is wanted
	return rows
}

// sheetReader gathers rows from the elements of a sheet.
type sheetReader struct {
	*Book
	rows      []Row
	cellsLeft int

	row    Row
	column int // from 1
	kind   string
	style  int
	text   richText
}

func (b *Book) read(s Sheet, mostCells int) ([]Row, error) {
	if b.parts[s.part] == nil {
		return nil, ErrDamaged
	}
	r := &sheetReader{Book: b, cellsLeft: mostCells}
	err := b.scan(s.part, visitor{open: r.open, text: r.text.add, close: r.close})
	return r.rows, err
}

func (r *sheetReader) open(e xml.StartElement) error {
	r.text.open(e.Name.Local)
	switch e.Name.Local {
	case "row":
		number := wholeOr(attribute(e, "r"), r.row.Number+1)
		if number <= r.row.Number {
			return ErrDamaged
		}
		r.row, r.column = Row{Number: number, Hidden: isTrue(attribute(e, "hidden"))}, 0
	case "c":
		r.column++
		if column, _ := position(attribute(e, "r")); column > 0 {
			r.column = column
		}
		r.kind, r.style = attribute(e, "t"), wholeOr(attribute(e, "s"), 0)
	case "mergeCell":
		return r.fillMerged(attribute(e, "ref"))
	}
	return nil
}

func (r *sheetReader) close(name string) error {
	r.text.close(name)
	switch {
	case name == "c":
		value, err := r.value(r.kind, r.style, r.text.take())
		if err != nil || value == "" {
			return err
		}
		return r.put(&r.row, r.column, value)
	case name == "row" && len(r.row.Cells) > 0:
		r.rows = append(r.rows, r.row)
		r.cellsLeft -= len(r.row.Cells)
		r.row.Cells = nil
		if r.cellsLeft < 0 {
			return ErrTooIntricate
		}
	}
	return nil
}

// put sets a cell. The empty ones before it cost nothing in the file, but take room here.
func (r *sheetReader) put(row *Row, column int, value string) error {
	switch {
	case column < 1:
		return ErrDamaged
	case column > MaxColumns:
		return ErrTooWide
	}
	missing := max(0, column-len(row.Cells))
	row.Cells = append(row.Cells, make([]string, missing)...)
	row.Cells[column-1] = value
	return r.spend(max(0, missing-1))
}

// fillMerged repeats a merged cell in the other rows that it spans. Across columns it is left alone,
// since such a cell is a title or a heading.
func (r *sheetReader) fillMerged(area string) error {
	from, to, _ := strings.Cut(area, ":")
	column, top := position(from)
	_, bottom := position(to)
	at, found := slices.BinarySearchFunc(r.rows, top, func(row Row, number int) int { return row.Number - number })
	if !found || column < 1 || column > len(r.rows[at].Cells) {
		return nil
	}
	for i := at + 1; i < len(r.rows) && r.rows[i].Number <= bottom; i++ {
		r.rows[i].Joined = true
		if err := errors.Join(r.put(&r.rows[i], column, r.rows[at].Cells[column-1]), r.spend(1)); err != nil {
			return err
		}
	}
	return nil
}

// position reads a cell's name, such as "B3". What it lacks is 0.
func position(name string) (column, row int) {
	const mostLetters = 3
	name = strings.ToUpper(name)
	digits := strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	for _, letter := range name[:min(len(name)-len(digits), mostLetters)] {
		column = 26*column + int(letter-'A') + 1
	}
	return column, wholeOr(digits, 0)
}
