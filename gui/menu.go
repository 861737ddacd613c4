package gui

import (
	"strconv"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/history"
	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// item returns a menu item. A shortcut reaches an item even under a dialog, so the item checks.
func (w *window) item(label string, key fyne.KeyName, action func()) *fyne.MenuItem {
	item := fyne.NewMenuItem(label, func() {
		if !w.InDialog() {
			action()
		}
	})
	if key != "" {
		item.Shortcut = w.shortcut(key)
	}
	return item
}

func (w *window) newMenu() *fyne.MainMenu {
	file := fyne.NewMenu(w.Key("menu.file"),
		w.item(w.Key("welcome.new"), fyne.KeyN, w.newEvent),
		w.item(w.Key("welcome.open"), fyne.KeyO, w.askToOpen),
		w.item(w.Key("season.new"), "", w.newSeason),
		w.item(w.Key("season.open"), "", w.askToOpenSeason),
		w.item(w.Key("friendly.open"), "", w.openFriendly))
	file.Items = append(file.Items, w.refereeItems()...)
	view := fyne.NewMenu(w.Key("menu.view"))
	menus := []*fyne.Menu{file, view}
	if f := w.frame; f != nil {
		file.Items = append(append(file.Items, fyne.NewMenuItemSeparator()), f.fileItems()...)
		file.Items = append(file.Items,
			w.item(w.Key("menu.print"), fyne.KeyP, func() { f.Show(host.Print) }),
			w.item(w.Key("menu.close"), fyne.KeyW, w.welcome))
		view.Items = f.sectionItems()
		view.Items = append(view.Items, fyne.NewMenuItemSeparator())
		menus = []*fyne.Menu{file, w.editMenu(f), view}
	}
	if w.season != nil {
		menus = []*fyne.Menu{file, w.season.menus(file, view), view}
	}
	quit := w.item(w.Key("menu.quit"), fyne.KeyQ, w.App.Quit)
	quit.IsQuit = true
	file.Items = append(file.Items, fyne.NewMenuItemSeparator(), quit)
	view.Items = append(view.Items, w.lookItems()...)
	return fyne.NewMainMenu(append(menus, w.helpMenu())...)
}

// sectionItems numbers the sections. The door has a letter, so that the others keep their numbers without it.
func (f *frame) sectionItems() (items []*fyne.MenuItem) {
	number := 0
	for _, s := range f.sections() {
		key := fyne.KeyD
		if s.id != host.Door {
			number++
			key = fyne.KeyName(strconv.Itoa(number))
		}
		items = append(items, f.window.item(f.sectionName(s.id), key, func() { f.Show(s.id) }))
	}
	return items
}

// The places of the items whose labels follow the event.
const (
	editMenuAt = 1
	undoAt     = 0
	redoAt     = 1
)

// bindUndo gives Ctrl+Z and Ctrl+Y to the open file's history wherever nothing is being typed. They cannot be
// the menu's keys, since Fyne asks the menu before the text box that has the keyboard.
func (w *window) bindUndo() {
	bind := func(shortcut fyne.Shortcut, step func(opened)) {
		w.Window.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) {
			if file := w.opened(); file != nil && !w.InDialog() {
				step(file)
			}
		})
	}
	bind(&fyne.ShortcutUndo{}, opened.Undo)
	bind(&fyne.ShortcutRedo{}, opened.Redo)
}

func (w *window) editMenu(f *frame) *fyne.Menu {
	undo, redo := w.item("", fyne.KeyU, func() { f.Undo() }), w.item("", fyne.KeyR, func() { f.Redo() })
	find := w.item(w.Key("menu.find"), fyne.KeyF, func() { f.find(func() { f.Show(host.Players) }) })
	// An item has one shortcut, so the keypad's Enter goes to one that is not seen.
	line := w.item("", fyne.KeyEnter, func() { f.step.press() })
	line.IsSeparator = true
	return fyne.NewMenu(w.Key("menu.edit"), undo, redo, line, find,
		w.item(w.Key("menu.next_step"), fyne.KeyReturn, func() { f.step.press() }))
}

// refreshMenu makes Undo and Redo name what they would act on.
func (w *window) refreshMenu(undo, redo desk.Entry) {
	const longest = 90
	menu, changed := w.Window.MainMenu(), false
	label := func(at int, text msg.Text, enabled bool) {
		item, short := menu.Items[editMenuAt].Items[at], plaintext.Shorten(w.Text(text), plaintext.AtMost(longest))
		changed = changed || item.Label != short
		item.Label, item.Disabled = short, !enabled
	}
	label(undoAt, history.UndoLabel(undo), undo.ID != 0)
	label(redoAt, history.RedoLabel(redo), redo.ID != 0)
	if changed {
		menu.Refresh()
	}
}

func (w *window) lookItems() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, lang := range i18n.Languages() {
		item := w.item(w.Key("setting.language."+string(lang)), "", func() { w.setLanguage(lang) })
		item.Checked = lang == w.Language()
		items = append(items, item)
	}
	items = append(items, fyne.NewMenuItemSeparator())
	for _, shade := range []appearance.Shade{appearance.System, appearance.Light, appearance.Dark} {
		item := w.item(w.Key("shade."+string(shade)), "", func() { w.setShade(shade) })
		item.Checked = shade == w.prefs.shade()
		items = append(items, item)
	}
	return items
}
