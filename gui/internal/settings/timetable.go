package settings

import (
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/timetable"
	"arbitro/internal/view"
	"arbitro/rules"
)

// timetableInput shows the plan of the day, and opens it in a dialog with a line for each thing.
type timetableInput struct {
	column *fyne.Container
	lines  *ui.Text
}

func (f *Form) newTimetableInput() timetableInput {
	t := timetableInput{lines: ui.NewParagraph("", ui.Body)}
	t.column = ui.Stack(4, t.lines, ui.Row(0, nil, ui.NewButton(f.shell.Key("timetable.edit"), nil, f.editTimetable)))
	return t
}

func (t timetableInput) content() fyne.CanvasObject { return t.column }

func (t timetableInput) show(_ rules.Setting, value string) {
	t.lines.SetText(strings.ReplaceAll(value, "; ", "\n"))
}

func (f *Form) editTimetable() {
	shown := view.New(f.event, i18n.Language(f.event.Settings().Language))
	lines := shown.Timetable()
	if len(lines) == 0 {
		lines = shown.SuggestedTimetable()
	}
	entry := ui.NewEntry("", nil)
	entry.MultiLine = true
	entry.SetMinRowsVisible(12)
	entry.SetText(timetable.Write(lines, "\n"))
	f.shell.Open(&host.Dialog{
		Title: f.shell.Key("setting.timetable"), First: entry, Body: ui.Stack(8, ui.NewParagraph(f.shell.Key("timetable.advice"), ui.Quiet), entry),
		Actions: []host.Action{{Label: f.shell.Key("dialog.save"), Run: func() error { return f.apply(rules.Values{"timetable": entry.Text}) }}},
	})
}
