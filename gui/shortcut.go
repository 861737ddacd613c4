package gui

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// captionedShortcut is a shortcut whose key the menu shows under another name. Fyne matches a shortcut
// by ShortcutName and only prints Key, always in English.
type captionedShortcut struct {
	*desktop.CustomShortcut
	caption string
}

func (s captionedShortcut) Key() fyne.KeyName { return fyne.KeyName(s.caption) }

// shortcut returns Ctrl with a key, which is named as on the user's keyboard.
func (w *window) shortcut(key fyne.KeyName) fyne.Shortcut {
	shortcut := &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	if key != fyne.KeyReturn || runtime.GOOS == "darwin" { // the menu bar of macOS binds by Key, and shows a symbol
		return shortcut
	}
	return captionedShortcut{shortcut, w.Key("round.key.enter")}
}
