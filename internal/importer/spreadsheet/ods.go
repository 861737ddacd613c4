package spreadsheet

import (
	"encoding/xml"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

// odsContent is the part that has all of an OpenDocument file's sheets.
const odsContent = "content.xml"

// odsTable is a sheet as it is written, which is read whole when the workbook is opened.
type odsTable struct {
	rows    []Row
	merges  []merge
	tooWide bool // which matters only if this sheet is wanted
}

func (t *odsTable) read(g *grid) error {
	for _, row := range t.rows {
		row.Cells = slices.Clone(row.Cells) // repeated rows share theirs, and the caller may write to them
		if err := g.add(row); err != nil {
			return err
		}
	}
	if t.tooWide {
		return ErrTooWide
	}
	return g.fill(t.merges...)
}

// odsReader gathers sheets from the elements of the content.
type odsReader struct {
	*budget
	sheets       []Sheet
	hiddenStyles map[string]bool
	style        string // the one being defined

	depth     int
	skipBelow int // the depth of the element whose content is of no use, or 0

	table    *odsTable // nil outside a sheet
	row      Row
	rowCount int // how many rows alike it stands for
	column   int // the next cell's, from 1
	cell     *odsCell
}

type odsCell struct {
	depth, count, rows int
	value              string // if it is not given as text
	text               []byte
	paragraphs         int
}

func openODS(parts archive, b *budget) ([]Sheet, error) {
	r := &odsReader{budget: b, hiddenStyles: map[string]bool{}}
	err := parts.scan(odsContent, b, visitor{open: r.open, text: r.text, close: r.close})
	return r.sheets, err
}

func (r *odsReader) open(e xml.StartElement) error {
	r.depth++
	if r.skipBelow > 0 {
		return nil
	}
	if r.cell != nil {
		return r.openInCell(e)
	}
	switch name := e.Name.Local; {
	case name == "style":
		r.style = attribute(e, "name")
	case name == "table-properties" && attribute(e, "display") == "false":
		r.hiddenStyles[r.style] = true
	case slices.Contains([]string{"text", "drawing", "presentation", "shapes", "dde-links", "tracked-changes"}, name):
		r.skipBelow = r.depth // these may hold tables that are not sheets
	case name == "table":
		return r.openTable(e)
	case r.table == nil:
	case name == "table-row":
		visibility := attribute(e, "visibility")
		r.row.Cells, r.row.Hidden = nil, visibility != "" && visibility != "visible"
		r.rowCount, r.column = countOf(e, "number-rows-repeated"), 1
	case name == "table-cell":
		r.cell = &odsCell{depth: r.depth, count: countOf(e, "number-columns-repeated"), rows: countOf(e, "number-rows-spanned"), value: odsValue(e)}
	case name == "covered-table-cell": // what a merged cell hides
		r.column += countOf(e, "number-columns-repeated")
		r.skipBelow = r.depth
	}
	return nil
}

func (r *odsReader) openTable(e xml.StartElement) error {
	switch {
	case r.table != nil, r.hiddenStyles[attribute(e, "style-name")]:
		r.skipBelow = r.depth
	case len(r.sheets) == mostSheets:
		return ErrTooIntricate
	default:
		r.table, r.row = &odsTable{}, Row{Number: 1}
		r.sheets = append(r.sheets, Sheet{attribute(e, "name"), r.table.read})
	}
	return nil
}

func (r *odsReader) openInCell(e xml.StartElement) error {
	c := r.cell
	switch name, isChild := e.Name.Local, r.depth == c.depth+1; {
	case isChild && (name == "p" || name == "h"):
		if c.paragraphs > 0 {
			c.text = append(c.text, '\n')
		}
		c.paragraphs++
	case isChild, name == "annotation", name == "ruby-text": // a comment, a drawing, or a guide to saying the text
		r.skipBelow = r.depth
	case name == "s":
		spaces := countOf(e, "c")
		r.bytesLeft -= spaces
		if r.bytesLeft < 0 {
			return ErrTooLarge
		}
		c.text = append(c.text, strings.Repeat(" ", spaces)...)
	case name == "tab":
		c.text = append(c.text, '\t')
	case name == "line-break":
		c.text = append(c.text, '\n')
	}
	return nil
}

func (r *odsReader) text(text []byte) {
	if r.skipBelow == 0 && r.cell != nil && r.depth > r.cell.depth {
		r.cell.text = append(r.cell.text, text...)
	}
}

func (r *odsReader) close(name string) error {
	depth := r.depth
	r.depth--
	switch {
	case r.skipBelow > 0:
		if depth == r.skipBelow {
			r.skipBelow = 0
		}
	case r.cell != nil:
		if depth == r.cell.depth {
			return r.closeCell()
		}
	case name == "table":
		r.table = nil
	case name == "table-row" && r.table != nil:
		return r.closeRow()
	}
	return nil
}

func (r *odsReader) closeCell() error {
	c, first := r.cell, r.column
	r.cell, r.column = nil, first+c.count
	if c.value == "" {
		c.value = string(c.text)
	}
	if c.value == "" {
		return nil
	}
	if r.column-1 > MaxColumns {
		r.table.tooWide = true
		return nil
	}
	for column := first; column < r.column; column++ {
		if err := errors.Join(r.put(&r.row, column, c.value), r.spend(1)); err != nil {
			return err
		}
	}
	if c.rows > 1 {
		r.table.merges = append(r.table.merges, merge{first, r.row.Number, r.row.Number + c.rows - 1})
	}
	return nil
}

// closeRow passes over empty rows at no cost, since a sheet ends with a million of them.
func (r *odsReader) closeRow() error {
	const costOfRow = 8 // it takes the room of that many cells
	row := r.row
	r.row = Row{Number: row.Number + r.rowCount}
	for ; len(row.Cells) > 0 && row.Number < r.row.Number; row.Number++ {
		if err := r.spend(costOfRow + len(row.Cells)); err != nil {
			return err
		}
		r.table.rows = append(r.table.rows, row)
	}
	return nil
}

// countOf reads how many times something comes. The bound is beyond all limits, and keeps sums from overflowing.
func countOf(e xml.StartElement, name string) int {
	return min(max(1, wholeOr(attribute(e, name), 1)), MaxUnpacked+1)
}

// odsValue returns a cell's value in the same form whatever the sheet's language, or nothing if its
// text is to be taken.
func odsValue(e xml.StartElement) string {
	if slices.ContainsFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == "value-type" && a.Value == "error" }) {
		return ""
	}
	switch attribute(e, "value-type") {
	case "float", "percentage", "currency":
		if n, err := strconv.ParseFloat(attribute(e, "value"), 64); err == nil {
			return plainNumber(n)
		}
	case "date":
		day, _, _ := strings.Cut(attribute(e, "date-value"), "T")
		return day
	case "time": // as in PT03H01M00S
		if d, err := time.ParseDuration(strings.ToLower(strings.TrimPrefix(attribute(e, "time-value"), "PT"))); err == nil {
			return clockTime(d.Seconds())
		}
	case "boolean":
		return truth(isTrue(attribute(e, "boolean-value")))
	}
	return attribute(e, "string-value")
}
