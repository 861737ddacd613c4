package pdf

import "slices"

// cellGap is the space between two columns of a table.
const cellGap = 3.0

// table is rows under headings, which are repeated on each page.
type table struct {
	columns []column
	rows    [][]cell
	padding float64 // above and below each row
}

// column describes a column. One with no text in any row is left out.
type column struct {
	title string
	style style
	share float64 // its share of the room that the others leave; 0 makes it as wide as its text
	prose bool    // its text wraps, and does not shrink as a name does
}

// cell is a text, and a note in small type below it.
type cell struct {
	text, note string
	bold       bool
}

func (t *table) add(row ...cell) { t.rows = append(t.rows, row) }

func cells(texts ...string) []cell {
	row := make([]cell, len(texts))
	for i, text := range texts {
		row[i].text = text
	}
	return row
}

// table sets a table across a width. If no column has a title, it has no headings.
func (c *canvas) table(t table, width float64) []strip {
	if len(t.rows) == 0 {
		return nil
	}
	widths := c.columnWidths(t, width)
	var strips []strip
	var head *strip
	if slices.ContainsFunc(t.columns, func(col column) bool { return col.title != "" }) {
		titles := make([]stack, len(t.columns))
		for i, col := range t.columns {
			s := labelType
			s.align = col.style.align
			if widths[i] > 0 {
				titles[i] = stack{c.fit(col.title, s, widths[i])}
			}
		}
		heading := c.row(titles, widths, 1, pen(black, medium))
		heading.keep = true
		head, strips = &heading, []strip{heading}
	}
	for _, row := range t.rows {
		s := c.row(c.setCells(t.columns, row, widths), widths, t.padding, pen(light, hairline))
		s.head = head
		strips = append(strips, s)
	}
	return strips
}

func (c *canvas) setCells(columns []column, row []cell, widths []float64) []stack {
	set := make([]stack, len(columns))
	for i, cell := range row {
		s, note, fit := columns[i].style, noteType, c.fit
		s.bold, note.align = s.bold || cell.bold, s.align
		if columns[i].prose {
			fit = c.wrap
		}
		set[i] = stack{fit(cell.text, s, widths[i]), fit(cell.note, note, widths[i])}
	}
	return set
}

func (c *canvas) row(texts []stack, widths []float64, padding float64, rule paint) strip {
	height := 0.0
	for _, text := range texts {
		height = max(height, text.height()+2*padding)
	}
	return strip{height: height, draw: func(left, y float64) {
		x := left
		for i, text := range texts {
			if widths[i] > 0 {
				c.putMidway(text, box{x, y, widths[i], height})
				x += widths[i] + cellGap
			}
		}
		c.rule(left, y+height, x-cellGap-left, rule)
	}}
}

// columnWidths gives figures the room that they need, with some air if there is any to spare, and
// shares the rest among the names.
func (c *canvas) columnWidths(t table, width float64) []float64 {
	const easyForFigures, mostForFigures, mostAir = 0.42, 0.75, 4.0
	widths := make([]float64, len(t.columns))
	var shares, needed, figures float64
	width += cellGap
	for i, col := range t.columns {
		widths[i] = c.naturalWidth(t, i)
		if widths[i] == 0 {
			continue
		}
		width, shares = width-cellGap, shares+col.share
		if col.share == 0 {
			needed, figures = needed+widths[i], figures+1
		}
	}
	given := min(max(needed, min(needed+figures*mostAir, width*easyForFigures)), width*mostForFigures)
	for i, col := range t.columns {
		switch {
		case widths[i] == 0:
		case col.share > 0:
			widths[i] = (width - given) * col.share / shares
		case given < needed:
			widths[i] *= given / needed
		default:
			widths[i] += (given - needed) / figures
		}
	}
	return widths
}

// naturalWidth returns the width at which nothing in a column shrinks, or 0 if the column is empty.
func (c *canvas) naturalWidth(t table, column int) (width float64) {
	const longestTitle = 19 // a longer one shrinks or wraps
	for _, row := range t.rows {
		s, cell := t.columns[column].style, row[column]
		s.bold = s.bold || cell.bold
		width = max(width, c.width(c.clean(cell.text), s), c.width(c.clean(cell.note), noteType))
	}
	if width == 0 {
		return 0
	}
	return max(width, min(longestTitle, c.width(c.clean(t.columns[column].title), labelType)))
}
