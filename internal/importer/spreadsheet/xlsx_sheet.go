package spreadsheet

import (
	"encoding/xml"
	"strings"
)

// xlsxSheet gathers rows from the elements of a sheet.
type xlsxSheet struct {
	*grid
	book *xlsxBook

	row    Row
	column int // from 1
	kind   string
	style  int
	text   richText
}

func (b *xlsxBook) readSheet(part string, g *grid) error {
	if b.archive[part] == nil {
		return errDamaged
	}
	r := &xlsxSheet{grid: g, book: b}
	return b.scan(part, g.budget, visitor{open: r.open, text: r.text.add, close: r.close})
}

func (r *xlsxSheet) open(e xml.StartElement) error {
	r.text.open(e.Name.Local)
	switch e.Name.Local {
	case "row":
		number := wholeOr(attribute(e, "r"), r.row.Number+1)
		if number <= r.row.Number {
			return errDamaged
		}
		r.row, r.column = Row{Number: number, Hidden: isTrue(attribute(e, "hidden"))}, 0
	case "c":
		r.column++
		if column, _ := position(attribute(e, "r")); column > 0 {
			r.column = column
		}
		r.kind, r.style = attribute(e, "t"), wholeOr(attribute(e, "s"), 0)
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(e, "ref"), ":")
		column, top := position(from)
		_, bottom := position(to)
		return r.fill(merge{column, top, bottom})
	}
	return nil
}

func (r *xlsxSheet) close(name string) error {
	r.text.close(name)
	switch {
	case name == "c":
		value, err := r.book.value(r.kind, r.style, r.text.take())
		if err != nil || value == "" {
			return err
		}
		return r.put(&r.row, r.column, value)
	case name == "row" && len(r.row.Cells) > 0:
		row := r.row
		r.row.Cells = nil
		return r.add(row)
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
