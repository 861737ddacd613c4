package host

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/ui"
)

// Dialog is a question or a message that covers the window. Enter takes its first action, and Escape
// dismisses it.
type Dialog struct {
	Title   string
	Body    fyne.CanvasObject
	Actions []Action
	Dismiss string         // the label of the button that does nothing; "Cancel" if empty
	First   fyne.Focusable // what has the keyboard at first; a button if nil
	Careful bool           // the first action is one that a stray Enter must not take
	Width   float32
	Height  float32 // of the body, for one that scrolls by itself
	// OnKey, which may be nil, sees each key that the widget with the keyboard has no use for.
	OnKey func(*fyne.KeyEvent) (used bool)

	shell   *Shell
	modal   *ui.Modal
	content fyne.CanvasObject
	body    *container.Scroll
	problem *ui.Text
	busy    bool
}

// Action is a button of a dialog. If Run fails, the dialog stays open and says why.
type Action struct {
	Label string
	Run   func() error
}

const (
	dialogWidth  = 480
	dialogMargin = 16
	dialogChrome = 190 // the room to leave for the title, the buttons and the margins
)

// Open shows a dialog.
func (s *Shell) Open(d *Dialog) *Dialog {
	d.shell, d.problem, d.body = s, ui.NewParagraph("", ui.Mistake), container.NewVScroll(d.Body)
	buttons, focus := d.buttons()
	d.content = ui.Pad(dialogMargin, dialogMargin+4, ui.Stack(12, ui.NewParagraph(d.Title, ui.Title), d.body, d.problem, buttons))
	d.modal = ui.NewModal(d.content, s.Window.Canvas())
	s.dialogs = append(s.dialogs, d)
	d.modal.Open()
	d.Fit()
	if d.First != nil {
		focus = d.First
	}
	s.Window.Canvas().Focus(focus)
	return d
}

func (d *Dialog) buttons() (row fyne.CanvasObject, focus fyne.Focusable) {
	if d.busy {
		return ui.Gap(0, 0), nil
	}
	dismiss := ui.NewButton(cmp.Or(d.Dismiss, d.shell.Key("dialog.cancel")), nil, d.Close)
	if len(d.Actions) == 0 {
		dismiss.Primary()
	}
	objects, focus := []fyne.CanvasObject{ui.Gap(0, 0), dismiss}, dismiss
	for i, action := range slices.Backward(d.Actions) {
		button := ui.NewButton(action.Label, nil, func() { d.take(action) })
		objects = append(objects, button)
		if i == 0 {
			button.Primary()
			if !d.Careful {
				focus = button
			}
		}
	}
	return ui.Row(8, []ui.Span{ui.Rest}, objects...), focus
}

// Fit sizes the dialog to its content, after that has changed.
func (d *Dialog) Fit() {
	room := d.shell.Window.Canvas().Size()
	width := min(cmp.Or(d.Width, dialogWidth), room.Width-2*dialogMargin)
	// Text that wraps knows its height only once it has its width.
	d.modal.SetWidth(width)
	d.body.SetMinSize(fyne.NewSize(0, min(max(d.Height, d.Body.MinSize().Height), room.Height-dialogChrome)))
	d.modal.SetWidth(width)
}

// Complain says what is wrong, or with nil stops saying so.
func (d *Dialog) Complain(err error) {
	text := d.shell.Problem(err)
	if text != d.problem.Text() {
		d.problem.SetText(text)
		d.Fit()
	}
}

// take closes the dialog before the action runs, so that the action can open another or move the
// focus, and brings it back if the action fails.
func (d *Dialog) take(action Action) {
	canvas := d.shell.Window.Canvas()
	focused := canvas.Focused()
	d.Close()
	if err := action.Run(); err != nil {
		d.shell.dialogs = append(d.shell.dialogs, d)
		d.modal.Open()
		d.Complain(err)
		canvas.Focus(focused)
	}
}

// Close takes the dialog away.
func (d *Dialog) Close() {
	d.shell.dialogs = slices.DeleteFunc(d.shell.dialogs, func(other *Dialog) bool { return other == d })
	d.modal.Close()
}

func (s *Shell) typedKey(key *fyne.KeyEvent) {
	if !s.InDialog() {
		return
	}
	switch d := s.dialogs[len(s.dialogs)-1]; {
	case d.busy, s.Window.Canvas().Overlays().Top() != d.modal:
	case d.OnKey != nil && d.OnKey(key):
	case key.Name == fyne.KeyEscape:
		d.Close()
	case ui.IsEnter(key) && len(d.Actions) > 0 && !d.Careful:
		d.take(d.Actions[0])
	}
}

// Confirm asks before something that a slip of the hand should not do.
func (s *Shell) Confirm(title string, paragraphs []string, yes string, run func()) {
	s.Open(&Dialog{Title: title, Body: Paragraphs(paragraphs), Careful: true, Actions: []Action{{yes, func() error {
		run()
		return nil
	}}}})
}
