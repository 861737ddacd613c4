package gui

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/tournament"
)

// organiser works the window as a person would: by keys, by buttons' labels, and by what is in sight.
type organiser struct {
	*window
	t      *testing.T
	home   string
	posted chan func() // the test's goroutine is the UI goroutine, and runs these in settle
}

func newOrganiser(t *testing.T, lang i18n.Language) *organiser {
	t.Helper()
	o := &organiser{t: t, home: t.TempDir(), posted: make(chan func(), 10_000)}
	t.Setenv("HOME", o.home)
	app := test.NewTempApp(t)
	preferences{app.Preferences()}.setLanguage(lang)
	o.window = newWindow(app, func(run func()) { o.posted <- run })
	t.Cleanup(o.closeEvent)
	return o
}

// atSample returns an organiser with a sample event open.
func atSample(t *testing.T, plan sample.Plan) *organiser {
	t.Helper()
	o := newOrganiser(t, plan.Language)
	d, err := sample.Create(t.Context(), filepath.Join(o.home, "sample.arbitro"), desk.Window, plan)
	if err != nil {
		t.Fatal(err)
	}
	o.showEvent(d)
	return o
}

// elsewhere opens the same event as another process would.
func (o *organiser) elsewhere() *desk.Desk {
	o.t.Helper()
	d, err := desk.Open(o.t.Context(), o.frame.Desk.Path(), desk.CommandLine)
	if err != nil {
		o.t.Fatal(err)
	}
	o.t.Cleanup(func() { _ = d.Close() })
	return d
}

// notice does at once what the window does by itself a few times a second.
func (o *organiser) notice() {
	o.t.Helper()
	if err := o.frame.Desk.Refresh(o.t.Context()); err != nil {
		o.t.Fatal(err)
	}
	o.frame.Sync()
}

func (o *organiser) event() *tournament.Event { return o.frame.Event }

// settle lets all work in the background finish.
func (o *organiser) settle() {
	for {
		o.Wait()
		select {
		case run := <-o.posted:
			run()
		default:
			return
		}
	}
}

var controlKeys = map[rune]fyne.KeyName{
	'\n': fyne.KeyReturn, '\t': fyne.KeyTab, '\b': fyne.KeyBackspace, '\x1b': fyne.KeyEscape, '↑': fyne.KeyUp, '↓': fyne.KeyDown,
}

// types types on the keyboard. A new line is Enter, and \x1b is Escape.
func (o *organiser) types(keys string) {
	for _, r := range keys {
		if name, control := controlKeys[r]; control {
			o.key(name)
		} else if focused := o.Window.Canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		}
	}
}

func (o *organiser) key(name fyne.KeyName) {
	c, event := o.Window.Canvas(), &fyne.KeyEvent{Name: name}
	tabbable, ok := c.Focused().(fyne.Tabbable)
	switch {
	case name == fyne.KeyTab && (!ok || !tabbable.AcceptsTab()):
		c.FocusNext()
	case c.Focused() != nil:
		c.Focused().TypedKey(event)
	default:
		c.OnTypedKey()(event)
	}
	if name == fyne.KeySpace && c.Focused() != nil { // as in Fyne's own driver
		c.Focused().TypedRune(' ')
	}
	o.settle()
}

// ctrl presses a key with Ctrl. As in Fyne's own driver, it goes to the menus, or else to the widget that
// has the keyboard, or else to the window.
func (o *organiser) ctrl(key fyne.KeyName) {
	o.t.Helper()
	defer o.settle()
	shortcut, standard := map[fyne.KeyName]fyne.Shortcut{fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}}[key]
	if !standard {
		shortcut = &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
	}
	for _, menu := range o.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if item.Shortcut != nil && item.Shortcut.ShortcutName() == shortcut.ShortcutName() {
				item.Action()
				return
			}
		}
	}
	if !standard {
		o.t.Fatalf("no menu item has Ctrl+%s", key)
	}
	if focused, ok := o.Window.Canvas().Focused().(fyne.Shortcutable); ok {
		focused.TypedShortcut(shortcut)
	} else {
		o.Window.Canvas().(fyne.Shortcutable).TypedShortcut(shortcut)
	}
}

// inSight lists the objects of the top dialog or menu, or else of the window.
func (o *organiser) inSight() []fyne.CanvasObject {
	var found []fyne.CanvasObject
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		found = append(found, object)
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *fyne.Container:
			children = object.Objects
		case *ui.Text:
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	if top := o.Window.Canvas().Overlays().Top(); top != nil {
		walk(top)
	} else {
		walk(o.Window.Content())
	}
	return found
}

func textOf(object fyne.CanvasObject) string {
	switch object := object.(type) {
	case *ui.Text:
		return object.Text()
	case *canvas.Text:
		return object.Text
	}
	return ""
}

func (o *organiser) text() string {
	var lines []string
	for _, object := range o.inSight() {
		if text := textOf(object); text != "" {
			lines = append(lines, text)
		}
	}
	return strings.Join(lines, "\n")
}

func (o *organiser) sees(texts ...string) {
	o.t.Helper()
	shown := o.text()
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			o.t.Fatalf("%q is not in sight:\n%s", text, shown)
		}
	}
}

// clicks clicks the button, or the item of an open menu, that has a label.
func (o *organiser) clicks(label string) {
	o.t.Helper()
	objects := o.inSight()
	for at, object := range objects {
		if textOf(object) != label {
			continue
		}
		// What takes the click is the nearest widget that was walked into before its label.
		for _, outer := range slices.Backward(objects[:at]) {
			if tappable, ok := outer.(fyne.Tappable); ok {
				test.Tap(tappable)
				o.settle()
				return
			}
		}
	}
	o.t.Fatalf("nothing to click is labelled %q:\n%s", label, o.text())
}

func pdfText(t *testing.T, path string) string {
	t.Helper()
	text, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", path, "-").Output()
	if err != nil {
		t.Fatalf("pdftotext %s: %v", path, err)
	}
	return string(text)
}
