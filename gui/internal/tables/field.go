package tables

import "arbitro/gui/internal/ui"

// field keeps an entry in step with a value of the event. What is typed takes effect on Enter, or when
// the keyboard leaves it, and Escape takes it back.
type field struct {
	entry *ui.Entry
	shown string // the value in force
}

// newField returns a field that hands what is typed to set, and calls done after Enter or Escape.
// If set reports false, Enter leaves the keyboard in the field.
func newField(placeholder string, set func(typed string) bool, done func()) *field {
	f := &field{}
	commit := func() bool {
		typed := f.entry.Text
		f.entry.SetText(f.shown)
		return typed == f.shown || set(typed)
	}
	f.entry = ui.NewEntry(placeholder, func() {
		if commit() {
			done()
		} else {
			f.entry.SelectAll()
		}
	}).TypeOver()
	f.entry.OnLeave = func() { commit() }
	f.entry.OnEscape = func() {
		f.entry.SetText(f.shown)
		done()
	}
	return f
}

// show gives the value in force, which leaves alone whatever is half typed.
func (f *field) show(value string) {
	if f.entry.Text == f.shown && value != f.shown {
		f.entry.SetText(value)
	}
	f.shown = value
}
