package ui

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// doubleClick is timed here because Fyne holds back every single click of a widget that takes
// double ones, which makes selecting feel slow.
const doubleClick = 400 * time.Millisecond

// gridRow shows whichever row of its grid it is told to.
type gridRow struct {
	Box
	grid    *Grid
	index   int
	columns []GridColumn
	texts   [][2]*Text
	cells   fyne.CanvasObject
	holder  *fyne.Container
	clicked time.Time
}

func newGridRow(g *Grid) *gridRow {
	r := &gridRow{grid: g, holder: container.NewStack()}
	r.content = container.NewStack(Gap(0, g.height-theme.Padding()), Pad(0, cellMargin, r.holder))
	r.ExtendBaseWidget(r)
	return r
}

// MinSize keeps a row's height the same with and without an editor in it.
func (r *gridRow) MinSize() fyne.Size { return fyne.NewSize(0, r.grid.height-theme.Padding()) }

func (r *gridRow) build() {
	r.columns, r.texts = r.grid.columns, make([][2]*Text, len(r.grid.columns))
	cells := make([]fyne.CanvasObject, len(r.columns))
	for i := range cells {
		r.texts[i] = [2]*Text{NewTightText("", Body), NewText("", Body)}
		cells[i] = r.texts[i][0]
		if r.grid.height >= TallRows {
			cells[i] = Pad(2, 0, Column(0, []Span{Rest, Rest}, r.texts[i][0], r.texts[i][1]))
		}
	}
	r.cells = r.grid.Across(cells...)
}

func (r *gridRow) show(index int) {
	if !slices.Equal(r.columns, r.grid.columns) {
		r.build()
	}
	r.index = index
	for i, cell := range r.grid.Cells(index) {
		for k, line := range cell {
			r.texts[i][k].Set(line.Text, line.Style.Aligned(r.columns[i].Align))
		}
	}
	paint, content := Paint{}, r.cells
	if index == r.grid.selected {
		paint = Paint{Fill: theme.ColorNameSelection, Stroke: theme.ColorNamePrimary, StrokeWidth: 1, Radius: 4}
		if r.grid.editor != nil {
			paint, content = Paint{}, r.grid.editor
		}
	}
	if len(r.holder.Objects) == 0 || r.holder.Objects[0] != content {
		Replace(r.holder, content)
	}
	r.SetPaint(paint)
}

func (r *gridRow) Tapped(*fyne.PointEvent) {
	again := r.index == r.grid.selected && time.Since(r.clicked) < doubleClick
	r.clicked = time.Now()
	r.choose()
	if (again || r.grid.OpenOnClick) && r.grid.OnOpen != nil {
		r.grid.OnOpen(r.grid.selected)
	}
}

func (r *gridRow) choose() {
	index := r.index
	r.grid.selected = index // or taking the focus would select the first row
	canvasOf(r).Focus(r.grid)
	r.grid.Choose(index)
}

func (r *gridRow) TappedSecondary(at *fyne.PointEvent) {
	if r.grid.Menu == nil {
		return
	}
	r.choose()
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", r.grid.Menu(r.grid.selected)...), canvasOf(r.grid), at.AbsolutePosition)
}
