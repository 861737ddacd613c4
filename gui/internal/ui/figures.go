package ui

import (
	"slices"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"arbitro/internal/figures"
	"arbitro/internal/plaintext"
	"arbitro/internal/search"
)

// FigureGrid is a Grid that paints a table of figures, and can be searched.
type FigureGrid struct {
	*Grid
	whole   figures.Table
	columns []figures.Column // those that there is room for
	found   []int            // the rows of the table that are in the grid

	hasMedals bool // the places mean something: not everybody shares the first few
}

// NewFigureGrid returns an empty grid.
func NewFigureGrid() *FigureGrid {
	g := &FigureGrid{}
	g.Grid = NewGrid(ShortRows, g.cells)
	return g
}

// SetTable shows the rows of a table that a search finds, and selects the one with a key if it is among
// them. A crowded table has no room for details, but they still find their rows.
func (g *FigureGrid) SetTable(t figures.Table, typed string, selectedKey int) {
	const roomForFigures = 4
	t = t.ForPeople()
	g.whole, g.found = t, t.Find(search.For(typed))
	if t.IsCrowded(roomForFigures) {
		t = t.Without(figures.Detail)
	}
	g.columns, g.hasMedals = t.Columns, deservesMedals(t)
	columns := make([]GridColumn, len(t.Columns))
	for i, column := range t.Columns {
		columns[i] = gridColumn(column, len(t.Rows))
	}
	g.SetColumns(columns)
	g.SetRows(len(g.found), slices.IndexFunc(g.found, func(row int) bool { return t.Rows[row].Key == selectedKey }))
}

func deservesMedals(t figures.Table) bool {
	const mostMedals = 5
	at := slices.IndexFunc(t.Columns, func(c figures.Column) bool { return c.Kind == figures.Place })
	return at >= 0 && len(t.Rows) > 1 && t.Columns[at].Cell(min(mostMedals, len(t.Rows)-1)).Number > float64(min(3, len(t.Rows)-1))
}

// KeyAt returns the key of a row of the grid.
func (g *FigureGrid) KeyAt(row int) int { return g.whole.Rows[g.found[row]].Key }

func gridColumn(column figures.Column, rows int) GridColumn {
	const narrowest = 32
	title, align := column.Heading, fyne.TextAlignTrailing
	switch column.Kind {
	case figures.Name:
		return GridColumn{Title: title, Span: Span{Share: 1.8}}
	case figures.Detail:
		return GridColumn{Title: title, Span: Rest}
	case figures.Place:
		title, align = "#", fyne.TextAlignCenter
	default:
	}
	longest := "" // measuring every cell would be slow, and digits are all as wide
	for row := range rows {
		if text := column.Cell(row).Text; utf8.RuneCountInString(text) > utf8.RuneCountInString(longest) {
			longest = text
		}
	}
	width := max(narrowest, Strong.Small().Measure(title).Width+1, Strong.Measure(longest).Width+2)
	return GridColumn{Title: title, Span: Fixed(width), Align: align}
}

func (g *FigureGrid) cells(at int) []Cell {
	row, cells := g.found[at], make([]Cell, len(g.columns))
	for i, column := range g.columns {
		cell, style := column.Cell(row), Body
		switch out := g.whole.Rows[row].Out; {
		case column.Kind == figures.Name && out != "":
			cell.Text, style = plaintext.Join(cell.Text, out), Quiet
		case column.Kind == figures.Place && g.hasMedals:
			style = ForPlace(int(cell.Number))
		case column.Kind == figures.Place, column.Kind == figures.Total:
			style = Strong
		case column.Kind != figures.Name && !cell.IsNumber, column.Importance == figures.Minor:
			style = Quiet
		}
		cells[i] = Plain(cell.Text, style)
	}
	return cells
}
