package tables

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

// checkPanel is the verdict on a layout: the rules that it breaks, and how evenly it treats the sides.
// Its rows are kept and filled again, since they change at each step of a drag.
type checkPanel struct {
	content   fyne.CanvasObject
	say       *i18n.Printer
	onPick    func(piece int)
	shortages []string

	legal, fair *verdict
	list        *fyne.Container
	notes       *fyne.Container
	scroll      *container.Scroll
	meters      *fyne.Container

	noteRows  []*note
	meterRows []*meter
}

func newCheckPanel(say *i18n.Printer, onPick func(int)) *checkPanel {
	c := &checkPanel{say: say, onPick: onPick, legal: newVerdict(), fair: newVerdict(), notes: ui.Stack(4), meters: ui.Stack(7)}
	c.scroll = container.NewVScroll(c.notes)
	c.list = ui.Column(8, []ui.Span{ui.Own, ui.Rest}, c.legal.content, c.scroll, ui.NewRule(), c.fair.content, c.meters)
	c.content = ui.NewCard(ui.Pad(10, 10, c.list))
	return c
}

func (c *checkPanel) show(review rules.Review, placing []msg.Text) {
	c.notes.Objects = nil
	c.legal.set(c.say.Key("tables.legal"), sound)
	if len(review.Breaches) > 0 {
		c.legal.set(c.say.Text(view.Flaw(review)), broken)
	}
	for _, breach := range review.Breaches {
		c.note(c.say.Text(breach.Text), ui.Mistake, breach.Pieces)
	}
	for _, shortage := range c.shortages {
		c.note(shortage, ui.Caution, nil)
	}
	for _, rule := range placing {
		c.note(c.say.Text(rule), ui.Quiet, nil)
	}

	c.meters.Objects = nil
	c.fair.set(c.say.Key("tables.fair"), sound)
	if !review.Fair() {
		c.fair.set(c.say.Key("tables.unfair"), doubtful)
	}
	for i, measure := range review.Balance {
		if i == len(c.meterRows) {
			c.meterRows = append(c.meterRows, newMeter())
		}
		c.meterRows[i].set(measure, c.say)
		c.meters.Objects = append(c.meters.Objects, c.meterRows[i].content)
	}
	for _, part := range []*fyne.Container{c.list, c.meters, c.notes} {
		part.Layout.Layout(part.Objects, part.Size())
	}
	c.scroll.Refresh()
}

// note is a rule, or something that is wrong. A click takes the piece that it is about.
type note struct {
	box  *ui.Pressable
	text *ui.Text
}

func (c *checkPanel) note(text string, style ui.Style, pieces []int) {
	i := len(c.notes.Objects)
	if i == len(c.noteRows) {
		n := &note{text: ui.NewParagraph("", ui.Body)}
		n.box = ui.NewPressable(ui.Paint{Fill: theme.ColorNameBackground, Radius: 6}, ui.Pad(5, 8, n.text), nil)
		c.noteRows = append(c.noteRows, n)
	}
	n := c.noteRows[i]
	n.text.Set(text, style.Small())
	n.box.OnPress = func() {
		if len(pieces) > 0 {
			c.onPick(pieces[len(pieces)-1])
		}
	}
	c.notes.Objects = append(c.notes.Objects, n.box)
}
