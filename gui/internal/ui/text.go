package ui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Text is text with no padding, which never makes its container wider: it ends in an ellipsis, or
// wraps. It is much lighter than a label, which matters in a list.
type Text struct {
	widget.BaseWidget
	text    string
	style   Style
	lines   int  // the most that it may take
	rigid   bool // it asks for its full width after all
	shrinks bool // it takes smaller type before it is cut short
	blank   bool // it is out of sight on a long page
}

// NewText returns one line of text.
func NewText(text string, style Style) *Text { return newText(text, style, 1) }

// NewParagraph returns text that wraps, and takes no room while it is empty.
func NewParagraph(text string, style Style) *Text { return newText(text, style, 99) }

// NewLabel returns one line of text that is never cut short.
func NewLabel(text string, style Style) *Text {
	t := NewText(text, style)
	t.rigid = true
	return t
}

// NewTightText returns one line of text that takes smaller type before it is cut short.
func NewTightText(text string, style Style) *Text {
	t := NewText(text, style)
	t.shrinks = true
	return t
}

// NewLines returns text that wraps to at most some lines.
func NewLines(text string, style Style, lines int) *Text { return newText(text, style, lines) }

func newText(text string, style Style, lines int) *Text {
	t := &Text{text: text, style: style, lines: lines}
	t.Hidden = text == "" && lines > 1
	t.ExtendBaseWidget(t)
	return t
}

// Text returns the whole text, whatever part of it is in sight.
func (t *Text) Text() string { return t.text }

// SetText changes the text.
func (t *Text) SetText(text string) { t.Set(text, t.style) }

// Set changes the text and its style.
func (t *Text) Set(text string, style Style) {
	if text != t.text || style != t.style {
		t.text, t.style = text, style
		t.Hidden = text == "" && t.lines > 1
		t.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer { return &textRenderer{Text: t} }

type textRenderer struct {
	*Text
	drawn []fyne.CanvasObject
	used  int
	tick  []fyne.CanvasObject
	mark  *canvas.Circle // the style's dot or disc, once there has been one
}

const (
	dotSide  = 8
	dotRoom  = dotSide + 5
	discSide = 22
)

func (r *textRenderer) Layout(size fyne.Size) {
	left, width, align := r.placeMark(size)
	r.tick = nil
	if r.style.Tick {
		r.tick, left, width = r.style.drawTick(size.Height), left+tickRoom, width-tickRoom
	}
	style := r.style
	if r.shrinks && style.Measure(r.text).Width > width {
		style = style.Small()
	}
	lines := style.wrap(r.text, width, r.lines)
	for len(r.drawn) < len(lines) {
		r.drawn = append(r.drawn, canvas.NewText("", nil))
	}
	r.used = len(lines)
	height := style.Measure("M").Height
	top := snap(max(0, (size.Height-height*float32(len(lines)))/2))
	for i, line := range lines {
		text := r.drawn[i].(*canvas.Text)
		text.Text, text.TextSize, text.TextStyle.Bold, text.Alignment = line, style.size(), style.Bold, align
		text.Color = theme.Color(cmp.Or(style.Color, theme.ColorNameForeground))
		text.Move(fyne.NewPos(left, top+height*float32(i)))
		text.Resize(fyne.NewSize(width, height))
		text.Refresh()
	}
}

func (r *textRenderer) isMarked() bool {
	return r.text != "" && (r.style.Dot != "" || r.style.Disc != "")
}

// placeMark draws the style's mark, and returns the room that it leaves for the text.
func (r *textRenderer) placeMark(size fyne.Size) (left, width float32, align fyne.TextAlign) {
	if !r.isMarked() {
		return 0, size.Width, r.style.Align
	}
	if r.mark == nil {
		r.mark = canvas.NewCircle(nil)
	}
	x, side := float32(0), float32(dotSide)
	left, width, align = dotRoom, size.Width-dotRoom, r.style.Align
	if r.style.Disc != "" {
		x = snap((size.Width - discSide) / 2)
		left, width, side, align = x, discSide, discSide, fyne.TextAlignCenter
	}
	r.mark.FillColor = theme.Color(cmp.Or(r.style.Disc, r.style.Dot))
	r.mark.Resize(fyne.NewSquareSize(side))
	r.mark.Move(fyne.NewPos(x, snap((size.Height-side)/2)))
	r.mark.Refresh()
	return left, width, align
}

func (r *textRenderer) MinSize() fyne.Size {
	size := fyne.NewSize(0, r.style.Measure("M").Height*float32(max(1, r.used)))
	if r.rigid {
		size.Width = r.style.Room(r.text)
	}
	return size
}

// Room returns the width that a line needs, with its dot.
func (s Style) Room(text string) float32 {
	if s.Dot != "" {
		return s.Measure(text).Width + dotRoom
	}
	return s.Measure(text).Width
}

func (r *textRenderer) Refresh() {
	r.Layout(r.Size())
	canvas.Refresh(r.Text)
}

func (r *textRenderer) Objects() []fyne.CanvasObject {
	if r.blank {
		return nil
	}
	if r.tick != nil {
		return slices.Concat(r.tick, r.drawn[:r.used])
	}
	if r.mark != nil && r.isMarked() {
		return append([]fyne.CanvasObject{r.mark}, r.drawn[:r.used]...)
	}
	return r.drawn[:r.used]
}

func (r *textRenderer) Destroy() {}
