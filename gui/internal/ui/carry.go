package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// CarryTyping copies what is typed or chosen, but has not taken effect, from some content to the same
// content built anew. It returns the new input that stands for the one that had the keyboard, if any.
func CarryTyping(from, to fyne.CanvasObject, focused fyne.Focusable) (focus fyne.Focusable) {
	before, after := inputsIn(from), inputsIn(to)
	if len(before) != len(after) {
		return nil
	}
	for i, input := range after {
		switch input := input.(type) {
		case carrier:
			input.carry(before[i])
		case *widget.Check:
			if old, ok := before[i].(*widget.Check); ok && input.OnChanged == nil {
				input.SetChecked(old.Checked)
			}
		}
		if before[i] == focused {
			focus = input
		}
	}
	return focus
}

// carrier is an input that can take over from another of its kind.
type carrier interface {
	fyne.Focusable
	carry(from fyne.Focusable)
}

func (e *Entry) carry(from fyne.Focusable) {
	if old, ok := from.(*Entry); ok && old.IsTyped() {
		e.Entry.SetText(old.Text)
		e.CursorRow, e.CursorColumn = old.CursorRow, old.CursorColumn
	}
}

// A list that reports its changes shows what is in force already.
func (s *Select[T]) carry(from fyne.Focusable) {
	if old, ok := from.(*Select[T]); ok && s.OnChanged == nil {
		s.SetValue(old.Value())
	}
}

func inputsIn(object fyne.CanvasObject) (inputs []fyne.Focusable) {
	switch object := object.(type) {
	case carrier:
		return []fyne.Focusable{object}
	case *widget.Check:
		return []fyne.Focusable{object}
	case *Grid:
		return inputsIn(object.editor)
	}
	for _, child := range childrenOf(object) {
		inputs = append(inputs, inputsIn(child)...)
	}
	return inputs
}
