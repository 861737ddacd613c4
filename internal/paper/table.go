package paper

import "slices"

// CellGap is the space between two columns of a table.
const CellGap = 3.0

// Table is rows under headings, which are repeated on each page.
type Table struct {
	Columns []Column
	Rows    [][]Cell
	Padding float64 // above and below each row

	// For the wall:
	scale float64 // how many times larger its type has been made
	tight bool    // figures get no more room than they need
}

// gap is the space between two columns.
func (t Table) gap() float64 { return CellGap * max(1, t.scale) }

// noteType grows less than the rest, and leaves the room to the names.
func (t Table) noteType() Style {
	return NoteType.Sized(NoteType.Size * (1 + max(0, t.scale-1)*0.7))
}

// Column describes a column. One with no text in any row is left out.
type Column struct {
	Title string
	Style Style
	Share float64 // its share of the room that the others leave; 0 makes it as wide as its text
	Prose bool    // its text wraps, and does not shrink as a name does
}

// Cell is a text, and a note in small type below it.
type Cell struct {
	Text, Note string
	Bold       bool
}

// Add appends a row, which has a cell for each column.
func (t *Table) Add(row ...Cell) { t.Rows = append(t.Rows, row) }

// Cells makes a row of plain texts.
func Cells(texts ...string) []Cell {
	row := make([]Cell, len(texts))
	for i, text := range texts {
		row[i].Text = text
	}
	return row
}

// Table sets a table across a width. If no column has a title, it has no headings.
func (c *Canvas) Table(t Table, width float64) []Strip {
	if len(t.Rows) == 0 {
		return nil
	}
	widths := c.columnWidths(t, width)
	var strips []Strip
	var head *Strip
	if slices.ContainsFunc(t.Columns, func(col Column) bool { return col.Title != "" }) {
		titles := make([]Stack, len(t.Columns))
		for i, col := range t.Columns {
			s := LabelType
			s.Align = col.Style.Align
			if widths[i] > 0 {
				titles[i] = Stack{c.Fit(col.Title, s, widths[i])}
			}
		}
		heading := c.row(titles, widths, t.gap(), 1, Pen(Black, Medium))
		heading.Keep = true
		head, strips = &heading, []Strip{heading}
	}
	for _, row := range t.Rows {
		s := c.row(c.setCells(t, row, widths), widths, t.gap(), t.Padding, Pen(Light, Hairline))
		s.head = head
		strips = append(strips, s)
	}
	return strips
}

func (c *Canvas) setCells(t Table, row []Cell, widths []float64) []Stack {
	columns := t.Columns
	set := make([]Stack, len(columns))
	for i, cell := range row {
		s, note, fit := columns[i].Style, t.noteType(), c.Fit
		s.Bold, note.Align = s.Bold || cell.Bold, s.Align
		if columns[i].Prose {
			fit = c.Wrap
		}
		set[i] = Stack{fit(cell.Text, s, widths[i]), fit(cell.Note, note, widths[i])}
	}
	return set
}

// Row sets texts side by side above a rule, leaving out those whose width is 0.
func (c *Canvas) Row(texts []Stack, widths []float64, padding float64, rule Paint) Strip {
	return c.row(texts, widths, CellGap, padding, rule)
}

func (c *Canvas) row(texts []Stack, widths []float64, gap, padding float64, rule Paint) Strip {
	height := 0.0
	for _, text := range texts {
		height = max(height, text.Height()+2*padding)
	}
	return Strip{Height: height, Draw: func(left, y float64) {
		x := left
		for i, text := range texts {
			if widths[i] > 0 {
				c.PutMidway(text, Box{x, y, widths[i], height})
				x += widths[i] + gap
			}
		}
		c.Rule(left, y+height, x-gap-left, rule)
	}}
}

// columnWidths gives figures the room that they need, with some air if there is any to spare, and
// shares the rest among the names.
func (c *Canvas) columnWidths(t Table, width float64) []float64 {
	const easyForFigures, mostForFigures, mostAir = 0.42, 0.75, 4.0
	widths := make([]float64, len(t.Columns))
	var shares, needed, figures float64
	width += t.gap()
	for i, col := range t.Columns {
		widths[i] = c.naturalWidth(t, i)
		if widths[i] == 0 {
			continue
		}
		width, shares = width-t.gap(), shares+col.Share
		if col.Share == 0 {
			needed, figures = needed+widths[i], figures+1
		}
	}
	given := min(max(needed, min(needed+figures*mostAir, width*easyForFigures)), width*mostForFigures)
	if t.tight {
		given = min(given, needed)
	}
	for i, col := range t.Columns {
		switch {
		case widths[i] == 0:
		case col.Share > 0:
			widths[i] = (width - given) * col.Share / shares
		case given < needed:
			widths[i] *= given / needed
		default:
			widths[i] += (given - needed) / figures
		}
	}
	return widths
}

// naturalWidth returns the width at which nothing in a column shrinks, or 0 if the column is empty.
func (c *Canvas) naturalWidth(t Table, column int) (width float64) {
	for _, row := range t.Rows {
		width = max(width, c.cellWidth(t, row[column], t.Columns[column].Style))
	}
	if width == 0 {
		return 0
	}
	return max(width, c.titleWidth(t.Columns[column]))
}

func (c *Canvas) cellWidth(t Table, cell Cell, s Style) float64 {
	s.Bold = s.Bold || cell.Bold
	width := max(c.Width(c.Clean(cell.Text), s), c.Width(c.Clean(cell.Note), t.noteType()))
	if t.tight && width > 0 && s == s.Centred() { // a large number must not seem to belong to the name beside it
		width += s.Size * Point
	}
	return width
}

func (c *Canvas) titleWidth(column Column) float64 {
	const longest = 19 // a longer one shrinks or wraps
	return min(longest, c.Width(c.Clean(column.Title), LabelType))
}
