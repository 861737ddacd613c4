package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// standard turns Ctrl+Shift+Z into the Redo that Fyne knows only as Ctrl+Y.
func standard(shortcut fyne.Shortcut) fyne.Shortcut {
	custom, ok := shortcut.(*desktop.CustomShortcut)
	if ok && custom.KeyName == fyne.KeyZ && custom.Modifier == fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift {
		return &fyne.ShortcutRedo{}
	}
	return shortcut
}

// Typing is undo and redo for a widget that takes keys itself. T is the state of what is typed.
type Typing[T any] struct {
	before, undone []T
}

// Remember notes the state that a key is about to change.
func (t *Typing[T]) Remember(state T) { t.before, t.undone = append(t.before, state), nil }

// Apply returns the state to which an undo or a redo leads. It reports false for any other shortcut,
// and if there is nothing to undo or redo.
func (t *Typing[T]) Apply(shortcut fyne.Shortcut, now T) (T, bool) {
	var from, to *[]T
	switch standard(shortcut).(type) {
	case *fyne.ShortcutUndo:
		from, to = &t.before, &t.undone
	case *fyne.ShortcutRedo:
		from, to = &t.undone, &t.before
	}
	if from == nil || len(*from) == 0 {
		return now, false
	}
	last := len(*from) - 1
	state := (*from)[last]
	*from, *to = (*from)[:last], append(*to, now)
	return state, true
}
