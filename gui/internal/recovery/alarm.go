package recovery

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
)

// Alarm stays in sight for as long as something is wrong with the event's file or with its backups.
type Alarm struct {
	Content *fyne.Container
	// OnChange is called when the alarm needs another height, and OnMove when the event has a new file.
	OnChange, OnMove func()

	host      *host.Host
	noticed   error          // what the desk found while following the file
	refused   error          // why the latest change was not saved
	refusedAt *desk.Snapshot // any later one shows that the file takes changes again
	shown     string
}

// NewAlarm returns an alarm that has nothing to say.
func NewAlarm() *Alarm { return &Alarm{Content: ui.Stack(0)} }

// Notice takes what Desk.Follow reports.
func (a *Alarm) Notice(err error) {
	a.noticed = err
	if desk.FaultOf(a.refused) != desk.Unwritable {
		a.refused = nil // following sees every other fault, and its end
	}
	a.Refresh(a.host)
}

// Refuse takes the fault that kept a change from being saved.
func (a *Alarm) Refuse(err error) {
	a.refused, a.refusedAt = err, a.host.Snapshot
	a.Refresh(a.host)
}

// Refresh brings the alarm up to date with the event and the language.
func (a *Alarm) Refresh(h *host.Host) {
	a.host = h
	if h.Snapshot != a.refusedAt {
		a.refused = nil
	}
	err := a.noticed
	if a.refused != nil {
		err = a.refused
	}
	text := h.Problem(err)
	if text == a.shown {
		return
	}
	a.shown, a.Content.Objects = text, nil
	if err != nil {
		a.Content.Add(a.banner(text, desk.FaultOf(err)))
	}
	a.OnChange()
}

// SaveElsewhere asks for a new file for the event.
func (a *Alarm) SaveElsewhere() {
	saveElsewhere(a.host, desk.FaultOf(a.refused), func() {
		a.Notice(nil)
		a.OnMove()
	})
}

func (a *Alarm) banner(text string, fault desk.Fault) fyne.CanvasObject {
	h := a.host
	if fault == "" {
		return ui.Pad(4, 12, ui.NewLines(text, ui.Strong.In(theme.ColorNameWarning).Small(), 2))
	}
	row := ui.Row(8, []ui.Span{ui.Rest}, ui.NewLines(text, ui.Strong.In(theme.ColorNameError).Small(), 3))
	offer := func(button *ui.Button) { row.Add(ui.Middle(button)) }
	offer(ui.NewButton(h.Key("safety.elsewhere"), theme.DocumentSaveIcon(), a.SaveElsewhere).Primary())
	switch fault {
	case desk.Replaced:
		offer(ui.NewButton(h.Key("safety.reopen"), nil, func() { h.Frame.Reopen(desk.Receipt{}) }))
	case desk.Gone, desk.Unsound:
		offer(ui.NewButton(h.Key("safety.backups"), nil, func() { Backups(a.host) }))
	default:
	}
	paint := ui.Paint{Fill: appearance.Card, Stroke: theme.ColorNameError, StrokeWidth: 2, Radius: 8}
	return ui.Pad(2, 12, ui.NewBox(paint, ui.Pad(4, 10, row)))
}
