package settings

import (
	"time"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/rules"
)

type dateInput struct {
	*ui.DateInput
}

func (f *Form) newDateInput(set func(string), refuse func(error)) dateInput {
	var d dateInput
	commit := func() {
		value, err := d.Value()
		if err != nil {
			refuse(err)
			return
		}
		d.Entry.SetText(d.Entry.Text) // it is no longer half typed
		set(value)
	}
	d.DateInput = ui.NewDateInput(f.shell.Printer, commit)
	d.OnPick = commit
	d.Entry.OnLeave = func() {
		if d.Entry.IsTyped() {
			commit()
		}
	}
	return d
}

func (d dateInput) content() fyne.CanvasObject { return d.Content }

func (d dateInput) show(_ rules.Setting, value string) {
	if !d.Entry.IsTyped() {
		day, _ := time.Parse(time.DateOnly, value) // the zero one, if there is none
		d.SetDay(day)
	}
}
