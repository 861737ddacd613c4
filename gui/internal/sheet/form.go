package sheet

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/rules"
)

// countKey is on the number pad, like every other key that an ordinary sheet needs.
const countKey = '/'

// Form shows a draft. It is one widget with a cursor of its own, and not a widget for each field,
// so that a key always means the same wherever it is pressed.
type Form struct {
	widget.BaseWidget

	OnChange func() // after each key or click
	OnSave   func() // the sheet is complete, and Enter was pressed
	OnCancel func()
	// Intercept, if it is set, takes the next letter or key in the form's place.
	Intercept func(r rune, key fyne.KeyName)

	say       *i18n.Printer
	draft     *Draft
	rows      []*row
	list      *fyne.Container
	scroll    *container.Scroll
	narrow    bool
	focused   bool
	shiftDown bool
}

// NewForm returns a form with nothing in it.
func NewForm(say *i18n.Printer) *Form {
	f := &Form{say: say, list: ui.Stack(rowGap)}
	f.scroll = container.NewVScroll(f.list)
	f.ExtendBaseWidget(f)
	return f
}

// NewNarrowForm returns a form for a side panel. It asks for the height of all its rows, and does not
// scroll.
func NewNarrowForm(say *i18n.Printer) *Form {
	f := NewForm(say)
	f.narrow, f.scroll.Direction = true, container.ScrollNone
	return f
}

// CreateRenderer implements fyne.Widget.
func (f *Form) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(f.scroll) }

// SetDraft shows a draft.
func (f *Form) SetDraft(d *Draft) {
	f.draft, f.rows = d, f.buildRows(d.form)
	objects := make([]fyne.CanvasObject, len(f.rows))
	for i, r := range f.rows {
		objects[i] = r.content
	}
	f.list.Objects = objects
	f.redraw()
}

// Clear takes the draft away, so that keys which still reach the form do nothing.
func (f *Form) Clear() { f.draft, f.rows, f.list.Objects, f.Intercept = nil, nil, nil, nil }

// Assessment returns the verdict on what is typed so far.
func (f *Form) Assessment() rules.Assessment { return f.draft.assessment }

// Save does what Enter does on the last field.
func (f *Form) Save() {
	finished := f.draft.finish()
	f.click(func() {})
	if finished {
		f.OnSave()
	}
}

func (f *Form) redraw() {
	for _, r := range f.rows {
		r.update()
	}
	f.list.Layout.Layout(f.list.Objects, f.list.Size())
	f.scroll.Refresh()
	for _, r := range f.rows {
		if top, height := r.content.Position().Y, r.content.Size().Height; r.hasCursor() && f.scroll.Size().Height > 0 {
			f.scroll.ScrollToOffset(fyne.NewPos(0, max(min(f.scroll.Offset.Y, top), top+height-f.scroll.Size().Height)))
		}
	}
	f.OnChange()
}

// click makes a change with the mouse, after which the keyboard carries on from there.
func (f *Form) click(change func()) {
	f.Intercept = nil
	f.draft.undoably(change)
	f.draft.outOfStep = false
	if c := fyne.CurrentApp().Driver().CanvasForObject(f); c != nil {
		c.Focus(f)
	}
	f.redraw()
}
