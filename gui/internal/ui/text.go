package ui

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Text is text with no padding, which never makes its container wider: it ends in an ellipsis, or
// wraps. It is much lighter than a label, which matters in a list.
type Text struct {
	widget.BaseWidget
	text  string
	style Style
	lines int  // the most that it may take
	rigid bool // it asks for its full width after all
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
}

func (r *textRenderer) Layout(size fyne.Size) {
	lines := r.style.wrap(r.text, size.Width, r.lines)
	for len(r.drawn) < len(lines) {
		r.drawn = append(r.drawn, canvas.NewText("", nil))
	}
	r.used = len(lines)
	height := r.style.Measure("M").Height
	top := snap(max(0, (size.Height-height*float32(len(lines)))/2))
	for i, line := range lines {
		text := r.drawn[i].(*canvas.Text)
		text.Text, text.TextSize, text.TextStyle.Bold, text.Alignment = line, r.style.size(), r.style.Bold, r.style.Align
		text.Color = theme.Color(cmp.Or(r.style.Color, theme.ColorNameForeground))
		text.Move(fyne.NewPos(0, top+height*float32(i)))
		text.Resize(fyne.NewSize(size.Width, height))
		text.Refresh()
	}
}

func (r *textRenderer) MinSize() fyne.Size {
	size := fyne.NewSize(0, r.style.Measure("M").Height*float32(max(1, r.used)))
	if r.rigid {
		size.Width = r.style.Measure(r.text).Width
	}
	return size
}

func (r *textRenderer) Refresh() {
	r.Layout(r.Size())
	canvas.Refresh(r.Text)
}

func (r *textRenderer) Objects() []fyne.CanvasObject { return r.drawn[:r.used] }
func (r *textRenderer) Destroy()                     {}
