package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// GridColumn is one column of a Grid.
type GridColumn struct {
	Title string
	Span  Span
	Align fyne.TextAlign
}

// Line is one line of text in a cell.
type Line struct {
	Text  string
	Style Style
}

// Cell is what a row has in one column: a line, or in a tall grid two.
type Cell [2]Line

// Plain returns a cell of one line.
func Plain(text string, style Style) Cell { return Cell{{text, style}} }

// Grid is a table that builds only the rows in sight. The arrow keys move its selection.
type Grid struct {
	widget.List
	Cells func(row int) []Cell

	OnSelect func(row int)                  // the user has moved the selection
	OnOpen   func(row int)                  // Enter, or a second click
	OnKey    func(*fyne.KeyEvent)           // any other key
	OnRune   func(rune)                     // a letter or a digit
	OnSort   func(column int)               // a click on a heading
	Menu     func(row int) []*fyne.MenuItem // for a right click

	OpenOnClick bool // one click opens a row

	columns  []GridColumn
	height   float32
	count    int
	selected int
	awaited  int // the row to scroll to once there is room
	heading  *fyne.Container
	editor   fyne.CanvasObject // stands in the place of the selected row
}

// The heights of rows of one and of two lines.
const (
	ShortRows = 34
	TallRows  = 50
)

const (
	cellGap    = 10
	cellMargin = 10
)

// NewGrid returns an empty grid.
func NewGrid(rowHeight float32, cells func(row int) []Cell) *Grid {
	g := &Grid{Cells: cells, height: rowHeight, selected: -1, heading: container.NewStack()}
	g.Length = func() int { return g.count }
	g.CreateItem = func() fyne.CanvasObject { return newGridRow(g) }
	g.UpdateItem = func(i widget.ListItemID, row fyne.CanvasObject) { row.(*gridRow).show(i) }
	g.ExtendBaseWidget(g)
	return g
}

// Framed returns the grid on a card, under its headings.
func (g *Grid) Framed() fyne.CanvasObject {
	heading := NewBox(Paint{Fill: theme.ColorNameHeaderBackground, Radius: 6}, Pad(6, cellMargin, g.heading))
	return NewCard(Pad(2, 2, Column(0, []Span{Own, Rest}, heading, g)))
}

// SetColumns says what the columns are.
func (g *Grid) SetColumns(columns []GridColumn) {
	if slices.Equal(columns, g.columns) {
		return
	}
	g.columns = columns
	titles := make([]fyne.CanvasObject, len(columns))
	for i, column := range columns {
		style := Caption.Aligned(column.Align)
		style.Bold = true
		titles[i] = NewPressable(Paint{}, NewText(column.Title, style), func() {
			if g.OnSort != nil {
				g.OnSort(i)
			}
		})
	}
	Replace(g.heading, g.Across(titles...))
}

// Across lays things out in the grid's columns.
func (g *Grid) Across(objects ...fyne.CanvasObject) *fyne.Container {
	spans := make([]Span, len(g.columns))
	for i, column := range g.columns {
		spans[i] = column.Span
	}
	return Row(cellGap, spans, objects...)
}

// SetRows says how many rows there are and which is selected, or -1. The list does not scroll.
func (g *Grid) SetRows(count, selected int) {
	g.count, g.selected = count, selected
	g.Refresh()
}

// Selected returns the selected row, or -1.
func (g *Grid) Selected() int { return g.selected }

// Reveal selects a row, and scrolls only as far as is needed to show it.
func (g *Grid) Reveal(row int) {
	g.SetRows(g.count, row)
	if row >= 0 {
		g.ScrollTo(row)
	}
}

// ScrollTo brings a row into sight. Fyne would scroll a list that has no height yet right past it.
func (g *Grid) ScrollTo(row int) {
	if g.Size().Height < g.height {
		g.awaited = row
		return
	}
	g.List.ScrollTo(row)
}

// Resize implements fyne.CanvasObject.
func (g *Grid) Resize(size fyne.Size) {
	g.List.Resize(size)
	if row := g.awaited; row > 0 && size.Height >= g.height {
		g.awaited = 0
		g.List.ScrollTo(row)
	}
}

// Edit puts an editor in the place of the selected row, or with nil takes it away.
func (g *Grid) Edit(editor fyne.CanvasObject) {
	g.editor = editor
	if editor != nil {
		g.editor = Pad(-2, 0, editor) // inputs are a little taller than a row
	}
	g.Reveal(g.selected)
}

// Choose selects a row as a click on it would.
func (g *Grid) Choose(row int) {
	if g.count == 0 {
		return
	}
	g.Reveal(min(max(row, 0), g.count-1))
	if g.OnSelect != nil {
		g.OnSelect(g.selected)
	}
}

// FocusGained implements fyne.Focusable. The grid shows its selection, and not the list's own cursor.
func (g *Grid) FocusGained() {
	if g.selected < 0 {
		g.Choose(0)
	}
}

// FocusLost implements fyne.Focusable.
func (g *Grid) FocusLost() {}

// TypedRune implements fyne.Focusable.
func (g *Grid) TypedRune(r rune) {
	if g.OnRune != nil {
		g.OnRune(r)
	}
}

// TypedKey implements fyne.Focusable.
func (g *Grid) TypedKey(key *fyne.KeyEvent) {
	page := int(g.Size().Height / g.height)
	steps := map[fyne.KeyName]int{
		fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -g.count, fyne.KeyEnd: g.count,
	}
	switch step, moves := steps[key.Name]; {
	case moves:
		g.Choose(g.selected + step)
	case g.selected >= 0 && IsEnter(key) && g.OnOpen != nil:
		g.OnOpen(g.selected)
	case g.OnKey != nil:
		g.OnKey(key)
	default:
		PassOn(g, key)
	}
}
