package tables

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/plan"
	"arbitro/gui/internal/ui"
	"arbitro/internal/drawing"
	"arbitro/rules"
)

const tileMargin, tileWords = 9, 40

func tileHeight(width float32) float32 {
	return float32(math.Round(float64(width-2*tileMargin)*2/3)) + tileWords + 2*tileMargin
}

// tile is one table of the hall.
type tile struct {
	widget.BaseWidget
	index           int
	marked, hovered bool
	onOpen          func(index int)

	card           *ui.Box
	heading        *fyne.Container
	title, setting *ui.Text
	flaw           *verdict
	view           *plan.View
}

func newTile(onOpen func(int)) *tile {
	t := &tile{
		index: -1, onOpen: onOpen, view: plan.NewView(drawing.Drawing{}),
		title: ui.NewText("", ui.Strong), setting: ui.NewText("", ui.Caption), flaw: newVerdict(),
	}
	t.flaw.style = ui.Strong.Small()
	t.heading = ui.Row(6, []ui.Span{ui.Rest}, t.title, t.flaw.content)
	words := ui.Stack(0, t.heading, t.setting)
	t.card = ui.NewCard(ui.Pad(tileMargin, tileMargin, ui.Column(0, []ui.Span{ui.Fixed(tileWords), ui.Rest}, words, t.view)))
	t.ExtendBaseWidget(t)
	return t
}

func (t *tile) set(title, setting string, p rules.Plan) {
	t.title.SetText(title)
	t.heading.Refresh()
	t.setting.SetText(setting)
	t.view.Set(drawing.Thumbnail(p))
}

// mark says whether the keyboard's cursor is on the tile.
func (t *tile) mark(marked bool) {
	t.marked = marked
	paint := ui.Paint{Fill: appearance.Card, Stroke: theme.ColorNameSeparator, StrokeWidth: 1, Radius: 8}
	if t.marked || t.hovered {
		paint.Stroke = theme.ColorNamePrimary
	}
	if t.marked {
		paint.StrokeWidth = 2
	}
	t.card.SetPaint(paint)
}

func (t *tile) hover(hovered bool) {
	t.hovered = hovered
	t.mark(t.marked)
}

func (t *tile) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(t.card) }
func (t *tile) Tapped(*fyne.PointEvent)             { t.onOpen(t.index) }
func (t *tile) Cursor() desktop.Cursor              { return desktop.PointerCursor }
func (t *tile) MouseIn(*desktop.MouseEvent)         { t.hover(true) }
func (t *tile) MouseMoved(*desktop.MouseEvent)      {}
func (t *tile) MouseOut()                           { t.hover(false) }
