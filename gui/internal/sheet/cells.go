package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/ui"
	"arbitro/internal/view"
	"arbitro/rules"
)

var restingPaint = ui.Paint{Fill: theme.ColorNameInputBackground, Stroke: theme.ColorNameInputBorder, StrokeWidth: 1, Radius: 6}

// chip is one choice, with the digit that picks it.
type chip struct {
	form       *Form
	field      rules.Field
	choice     rules.Choice
	box        *ui.Pressable
	key, label *ui.Text
}

func newChip(f *Form, field rules.Field, box view.Box) *chip {
	c := &chip{form: f, field: field, choice: box.Choice}
	c.key, c.label = ui.NewLabel(box.Key, ui.Caption), ui.NewTightText(f.say.Text(c.choice.Label), ui.Body)
	content := container.NewStack(ui.Gap(0, cellHeight), ui.Pad(0, 6, ui.Row(5, []ui.Span{ui.Own, ui.Rest}, c.key, c.label)))
	c.box = ui.NewPressable(restingPaint, content, func() { f.click(func() { f.draft.toggle(field, c.choice.ID) }) })
	return c
}

func (c *chip) update() {
	paint, key, label := restingPaint, ui.Caption, ui.Body
	switch answer := c.form.draft.answers[c.field.ID]; {
	case answer == c.choice.ID:
		paint = ui.Paint{Fill: theme.ColorNamePrimary, Radius: paint.Radius}
		key, label = key.In(theme.ColorNameForegroundOnPrimary), ui.Strong.In(theme.ColorNameForegroundOnPrimary)
	case answer == "" && c.field.Default == c.choice.ID:
		paint.Stroke, paint.StrokeWidth, label = theme.ColorNamePrimary, 2, ui.Strong
	case c.field.NeedGiven(c.form.draft.answers) == rules.Optional:
		paint.Stroke, label = theme.ColorNameSeparator, ui.Quiet
	}
	if len(c.field.Choices) > perLine { // a long list has narrow chips
		label = label.Small()
		label.Bold = false
	}
	c.key.Set(c.key.Text(), key)
	c.label.Set(c.label.Text(), label)
	c.box.SetPaint(paint)
}

// number is a box for a number, and whose it is.
type number struct {
	form    *Form
	field   rules.Field
	content fyne.CanvasObject
	box     *ui.Pressable
	value   *ui.Text
}

func newNumber(f *Form, field rules.Field, labelled bool) *number {
	const width = 58
	n := &number{form: f, field: field, value: ui.NewText("", ui.Body)}
	n.box = ui.NewPressable(restingPaint, container.NewStack(ui.Gap(width, cellHeight), n.value),
		func() { f.click(func() { f.draft.moveTo(field.ID) }) })
	beside := ui.NewText(f.say.Text(field.Note), ui.Quiet)
	if labelled {
		beside.SetText(f.say.Text(field.Label))
	} else if !field.Hint.IsZero() {
		beside.Set(f.say.Text(field.Hint), ui.Caption)
	}
	n.content = ui.Row(7, []ui.Span{ui.Own, ui.Rest}, n.box, beside)
	return n
}

func (n *number) update() {
	d := n.form.draft
	paint, text, style := restingPaint, d.answers[n.field.ID], ui.Strong
	if text == "" && n.field.NeedGiven(d.answers) != rules.Required {
		text, style = n.field.Default, ui.Body.In(appearance.Muted)
	}
	if n.form.focused && d.cursor == n.field.ID {
		paint.Stroke, paint.StrokeWidth = theme.ColorNamePrimary, 2.5
	}
	if !d.mistake(n.field.ID).IsZero() {
		paint.Stroke, paint.StrokeWidth = theme.ColorNameError, 2.5
	}
	n.value.Set(text, style.Aligned(fyne.TextAlignCenter))
	n.box.SetPaint(paint)
}
