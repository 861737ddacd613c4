package tables

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/ui"
)

const (
	tileGap = 10
	barRoom = 12 // for the scroll bar

	// The least width of a tile, and the same in a hall of just a few tables.
	narrowest, roomy = 250, 330
	few              = 3
)

// grid shows the tables in rows and columns, and builds only those in sight. Unlike Fyne's own, its
// tiles grow to fill the width.
type grid struct {
	widget.BaseWidget
	count   int
	cursor  int
	focused bool

	fill    func(t *tile, index int)
	onOpen  func(index int)
	onDigit func(rune)

	scroll *container.Scroll
	tiles  *fyne.Container
}

func newGrid(fill func(*tile, int), onOpen func(int), onDigit func(rune)) *grid {
	g := &grid{fill: fill, onOpen: onOpen, onDigit: onDigit}
	g.tiles = container.New(tiling{g})
	g.scroll = container.NewVScroll(g.tiles)
	g.scroll.OnScrolled = func(fyne.Position) { g.place() }
	g.ExtendBaseWidget(g)
	return g
}

// shape returns how many columns there are, and the size of a tile.
func (g *grid) shape() (columns int, tile fyne.Size) {
	room, least := g.Size().Width-barRoom+tileGap, float32(narrowest)
	if g.count <= few {
		least = roomy
	}
	columns = max(1, int(room/(least+tileGap)))
	width := float32(math.Floor(float64(max(least, room/float32(columns)-tileGap))))
	return columns, fyne.NewSize(width, tileHeight(width))
}

// place gives each table in sight a tile. A table keeps its tile for as long as it stays in sight.
func (g *grid) place() {
	columns, size := g.shape()
	first := int(g.scroll.Offset.Y/(size.Height+tileGap)) * columns
	inSight := min(g.count, (int(g.Size().Height/(size.Height+tileGap))+2)*columns)
	for len(g.tiles.Objects) < inSight {
		g.tiles.Objects = append(g.tiles.Objects, newTile(g.onOpen))
	}
	g.tiles.Objects = g.tiles.Objects[:inSight]
	first = min(first, g.count-inSight)
	for i := first; i < first+inSight; i++ {
		t := g.tiles.Objects[i%inSight].(*tile)
		t.Move(fyne.NewPos(float32(i%columns)*(size.Width+tileGap), float32(i/columns)*(size.Height+tileGap)))
		t.Resize(size)
		if t.index != i {
			t.index = i
			g.fill(t, i)
		}
		t.mark(g.focused && i == g.cursor)
	}
}

// moveTo puts the cursor on a tile, and scrolls it into sight.
func (g *grid) moveTo(index int) {
	g.cursor = max(0, min(index, g.count-1))
	columns, size := g.shape()
	top := float32(g.cursor/columns) * (size.Height + tileGap)
	g.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(g.scroll.Offset.Y, top+size.Height-g.Size().Height))))
	g.place()
}

// TypedKey implements fyne.Focusable.
func (g *grid) TypedKey(key *fyne.KeyEvent) {
	columns, size := g.shape()
	page := columns * max(1, int(g.Size().Height/(size.Height+tileGap)))
	steps := map[fyne.KeyName]int{
		fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -columns, fyne.KeyDown: columns,
		fyne.KeyPageUp: -page, fyne.KeyPageDown: page, fyne.KeyHome: -g.count, fyne.KeyEnd: g.count,
	}
	if step, moves := steps[key.Name]; moves {
		g.moveTo(g.cursor + step)
	} else if ui.IsEnter(key) && g.count > 0 {
		g.onOpen(min(g.cursor, g.count-1))
	}
}

// TypedRune implements fyne.Focusable.
func (g *grid) TypedRune(r rune) {
	if r >= '0' && r <= '9' {
		g.onDigit(r)
	}
}

// FocusGained implements fyne.Focusable.
func (g *grid) FocusGained() { g.setFocused(true) }

// FocusLost implements fyne.Focusable.
func (g *grid) FocusLost() { g.setFocused(false) }

func (g *grid) setFocused(focused bool) {
	g.focused = focused
	g.place()
}

// Refresh fills the tiles again.
func (g *grid) Refresh() {
	for _, t := range g.tiles.Objects {
		t.(*tile).index = -1
	}
	g.BaseWidget.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (g *grid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.scroll) }

// tiling is the layout of a grid's tiles. It is as tall as all the rows, built or not.
type tiling struct{ *grid }

func (t tiling) Layout([]fyne.CanvasObject, fyne.Size) { t.place() }

func (t tiling) MinSize([]fyne.CanvasObject) fyne.Size {
	columns, size := t.shape()
	return fyne.NewSize(0, float32((t.count+columns-1)/columns)*(size.Height+tileGap))
}
