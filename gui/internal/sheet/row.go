package sheet

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/internal/view"
	"arbitro/rules"
)

const (
	rowGap     = 1
	labelWidth = 140
	cellGap    = 5
	cellHeight = 28
	chipChrome = 27 // what a chip takes beside its label
	perLine    = 4

	narrowLabelWidth = 124
)

// row is one line of the form: a choice, or the numbers of one section.
type row struct {
	form   *Form
	fields []rules.Field

	content *ui.Box
	label   *ui.Text
	cells   []cell
	parts   fyne.CanvasObject // nil unless the field has any
	remark  *ui.Text
}

// cell is something in a row that shows the state of the draft.
type cell interface {
	update()
}

func (f *Form) buildRows(form rules.Form) []*row {
	var rows []*row
	for _, section := range form.Sections {
		isChoice := func(field rules.Field) bool { return len(field.Choices) > 0 }
		if !section.Title.IsZero() && !slices.ContainsFunc(section.Fields, isChoice) {
			rows = append(rows, f.newRow(section, section.Title, section.Fields))
			continue
		}
		for _, field := range section.Fields {
			rows = append(rows, f.newRow(section, field.Label, []rules.Field{field}))
		}
	}
	return rows
}

func (f *Form) newRow(section rules.Section, title msg.Text, fields []rules.Field) *row {
	r := &row{form: f, fields: fields, label: ui.NewLines(f.say.Text(title), ui.Body, 2), remark: ui.NewParagraph("", ui.Caption)}
	heading := ui.Row(4, []ui.Span{ui.Rest}, r.label)
	first := fields[0]
	if first.Shortcut {
		letter := string(view.ShortcutKey(f.say, section, first))
		heading.Add(ui.Middle(ui.NewKeyCap(letter, func() { f.click(func() { f.draft.moveTo(first.ID) }) })))
	}
	inputs := ui.Stack(3)
	if len(first.Choices) > 0 {
		inputs.Objects = r.chips(first)
	} else {
		inputs.Objects = r.numbers(fields, len(fields) > 1)
	}
	if len(first.Parts) > 0 {
		heading.Add(ui.Middle(ui.NewKeyCap(string(countKey), func() { f.click(func() { f.draft.count(first) }) })))
		r.parts = ui.Stack(3, r.numbers(first.Parts, true)...)
		inputs.Add(r.parts)
	}
	inputs.Add(r.remark)
	spans := []ui.Span{ui.Fixed(labelWidth), ui.Rest}
	if f.narrow {
		spans[0].Fixed = narrowLabelWidth
	}
	r.content = ui.NewBox(ui.Paint{}, ui.Pad(2, 6, ui.Row(8, spans, heading, inputs)))
	return r
}

// chips lays out a field's choices. The players' names get the room that the other words leave.
func (r *row) chips(field rules.Field) []fyne.CanvasObject {
	boxes := view.Boxes(field)
	spans := slices.Repeat([]ui.Span{ui.Rest}, min(max(len(field.Choices), 2), perLine))
	switch {
	case r.form.narrow && len(field.Choices) > perLine:
		spans = spans[:2]
	case len(field.Choices) > perLine: // each column gets room by its longest label
		for i, choice := range boxes {
			column := &spans[i%perLine]
			column.Share = max(column.Share, ui.Caption.Measure(r.form.say.Text(choice.Label)).Width+chipChrome)
		}
	case !r.form.narrow && field.Choices[0].ID == string(rules.OnlyA):
		spans = []ui.Span{ui.Rest, ui.Rest, ui.Fixed(100), ui.Fixed(76)}
		for i := 2; i < min(len(field.Choices), perLine); i++ {
			needed := ui.Strong.Measure(r.form.say.Text(field.Choices[i].Label)).Width + chipChrome
			spans[i].Fixed = min(max(spans[i].Fixed, needed), 130)
		}
	}
	var lines []fyne.CanvasObject
	for start := 0; start < len(field.Choices); start += len(spans) {
		line := ui.Row(cellGap, spans)
		for i := start; i < start+len(spans); i++ {
			if i >= len(field.Choices) {
				line.Add(ui.Gap(0, cellHeight))
				continue
			}
			c := newChip(r.form, field, boxes[i])
			r.cells = append(r.cells, c)
			line.Add(c.box)
		}
		lines = append(lines, line)
	}
	return lines
}

// numbers lays out numeric fields, two to a line.
func (r *row) numbers(fields []rules.Field, labelled bool) []fyne.CanvasObject {
	var lines []fyne.CanvasObject
	for pair := range slices.Chunk(fields, 2) {
		line := ui.Row(cellGap, []ui.Span{ui.Rest, ui.Rest})
		for _, field := range pair {
			n := newNumber(r.form, field, labelled)
			r.cells = append(r.cells, n)
			line.Add(n.content)
		}
		lines = append(lines, line)
	}
	return lines
}

func (r *row) hasCursor() bool {
	owner := r.form.draft.owner(r.form.draft.cursor)
	return slices.ContainsFunc(r.fields, func(f rules.Field) bool { return f.ID == owner.ID })
}

func (r *row) update() {
	d := r.form.draft
	paint, style := ui.Paint{}, ui.Quiet
	if slices.ContainsFunc(r.fields, func(f rules.Field) bool {
		return view.TypedInTurn(d.form, f.ID) || f.NeedGiven(d.answers) != rules.Optional || f.Answered(d.answers)
	}) {
		style = ui.Body
	}
	if r.form.focused && r.hasCursor() {
		paint, style = ui.Paint{Fill: theme.ColorNameFocus, Stroke: appearance.Accent, StrokeWidth: 1.5, Radius: 6}, ui.Strong
	}
	r.label.Set(r.label.Text(), style)
	for _, c := range r.cells {
		c.update()
	}
	if r.parts != nil {
		ui.SetVisible(r.parts, d.counting[r.fields[0].ID])
	}
	text, style := r.say()
	r.remark.Set(r.form.say.Text(text), style.Small())
	r.content.SetPaint(paint)
}

// say returns what to write under the row: a mistake, a request, or what a rare choice is worth.
func (r *row) say() (msg.Text, ui.Style) {
	d := r.form.draft
	for _, field := range slices.Concat(r.fields, r.fields[0].Parts) {
		if mistake := d.mistake(field.ID); !mistake.IsZero() {
			return mistake, ui.Mistake
		}
	}
	for _, field := range r.fields {
		if field.Unconfirmed(d.answers) {
			return msg.Key("sheet.confirm").With("Label", field.Label).Str("Value", field.Default), ui.Body
		}
		for _, choice := range field.Choices {
			if field.Shortcut && d.answers[field.ID] == choice.ID {
				return choice.Note, ui.Body
			}
		}
	}
	return msg.Text{}, ui.Body
}
