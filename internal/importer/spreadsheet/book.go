// Package spreadsheet reads the cells of an .xlsx, .ods or .xls workbook, within a budget of what the
// file may unfold to.
//
// A general library loads styles whole and copies a shared text for each cell that uses it, so that a
// few kilobytes can ask for gigabytes. Here every byte, element and text is counted as it is met.
package spreadsheet

import (
	"bytes"
	"errors"
)

// The limits on a workbook.
const (
	MaxUnpacked = 20_000_000 // bytes, in the parts that are read
	maxElements = 3_000_000  // tags, attributes, texts and records in those parts
	MaxColumns  = 1000

	mostSheets  = 1000
	mostFormats = 5000
)

// The reasons for which a workbook is refused.
var (
	errDamaged      = errors.New("not a whole workbook")
	ErrTooLarge     = errors.New("unpacks to too many bytes")
	ErrTooIntricate = errors.New("has too many elements")
	ErrTooWide      = errors.New("has too many columns")
)

const zipSignature = "PK\x03\x04"

// Book is an open workbook. All that is read from it comes out of one budget.
type Book struct {
	Sheets []Sheet // those that are not hidden

	budget  *budget
	looking budget // for Top, so that looking does not use up what is left for reading
}

// Sheet is one of a workbook's sheets.
type Sheet struct {
	Name string
	read func(*grid) error
}

// Is reports whether a file begins as a workbook does.
func Is(data []byte) bool {
	return bytes.HasPrefix(data, []byte(zipSignature)) || bytes.HasPrefix(data, []byte(compoundSignature))
}

// Open reads a workbook's list of sheets, and what their cells refer to. Its kind is told from its content.
func Open(data []byte) (*Book, error) {
	b := &Book{budget: &budget{bytesLeft: MaxUnpacked, elementsLeft: maxElements}}
	var err error
	b.Sheets, err = sheetsOf(data, b.budget)
	switch {
	case err != nil:
		return nil, err
	case len(b.Sheets) == 0:
		return nil, errDamaged
	}
	b.looking = *b.budget
	return b, nil
}

func sheetsOf(data []byte, b *budget) ([]Sheet, error) {
	if bytes.HasPrefix(data, []byte(compoundSignature)) {
		return openXLS(data, b)
	}
	parts, err := unzip(data)
	switch {
	case err != nil:
		return nil, err
	case parts[odsContent] != nil:
		return openODS(parts, b)
	}
	return openXLSX(parts, b)
}

// Rows returns a sheet's rows. A cell that is merged over several of them is in each.
func (b *Book) Rows(s Sheet) ([]Row, error) {
	g := &grid{budget: b.budget, cellsLeft: maxElements}
	err := s.read(g)
	return g.rows, err
}

// Top returns a sheet's first rows, up to the one that brings the cells to some number. It reads no
// further, and so may know nothing of merged cells.
func (b *Book) Top(s Sheet, cells int) []Row {
	g := &grid{budget: &b.looking, cellsLeft: cells}
	_ = s.read(g) // Rows reports what is wrong, if the sheet is wanted
	return g.rows
}

type budget struct{ bytesLeft, elementsLeft int }

func (b *budget) spend(elements int) error {
	b.elementsLeft -= elements
	if b.elementsLeft < 0 {
		return ErrTooIntricate
	}
	return nil
}
