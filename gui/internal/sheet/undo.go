package sheet

import (
	"maps"

	"fyne.io/fyne/v2"

	"arbitro/rules"
)

// typed is a draft as it stood between two keys.
type typed struct {
	answers  rules.Answers
	counting map[rules.FieldID]bool
	cursor   rules.FieldID
	fresh    bool
}

func (d *Draft) typed() typed {
	return typed{answers: maps.Clone(d.answers), counting: maps.Clone(d.counting), cursor: d.cursor, fresh: d.fresh}
}

// undoably makes a change, which Ctrl+Z takes back if it touched an answer.
func (d *Draft) undoably(change func()) {
	before := d.typed()
	change()
	if !maps.Equal(before.answers, d.answers) {
		d.typing.Remember(before)
	}
}

// TypedShortcut implements fyne.Shortcutable. Undo and redo act on the typing, and never on the event.
func (f *Form) TypedShortcut(shortcut fyne.Shortcut) {
	d := f.draft
	if d == nil {
		return
	}
	if to, ok := d.typing.Apply(shortcut, d.typed()); ok {
		d.answers, d.counting, d.cursor, d.fresh = to.answers, to.counting, to.cursor, to.fresh
		d.Reform(d.form, d.assess)
		d.outOfStep, f.Intercept = false, nil
		f.redraw()
	}
}
