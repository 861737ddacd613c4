package gui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/ui"
)

// foot is the bottom of the window: what was just done, and under it whatever is worth knowing about that.
type foot struct {
	content *fyne.Container
	line    *ui.Box
	status  *ui.Text
	offer   *fyne.Container // a link to what was just made
	band    *ui.Box
	warning *ui.Text
}

func newFoot() *foot {
	f := &foot{status: ui.NewText("", ui.Caption), offer: container.NewStack(), warning: ui.NewLines("", ui.Strong.Small(), 3)}
	f.line = ui.NewBox(ui.Paint{}, ui.Pad(0, 12, ui.Row(12, []ui.Span{ui.Own, ui.Rest}, ui.Gap(0, 24), f.status, f.offer)))
	f.band = ui.NewBox(ui.Paint{Fill: appearance.CautionTint}, ui.Pad(4, 24, f.warning))
	f.band.Hide()
	f.content = ui.Stack(0, ui.Gap(0, 4), f.line, f.band)
	return f
}

// note says something that needs no attention.
func (f *foot) note(text string) {
	f.status.Set(text, ui.Caption)
	f.line.SetPaint(ui.Paint{})
	f.setOffer()
}

// announce says what was just done.
func (f *foot) announce(text string) {
	f.status.Set(text, ui.Strong.Small().WithDot(theme.ColorNameSuccess))
	f.line.SetPaint(ui.Paint{Fill: theme.ColorNameSelection})
	f.setOffer()
}

func (f *foot) setOffer(links ...fyne.CanvasObject) {
	if len(links)+len(f.offer.Objects) > 0 {
		f.offer.Objects = links
		f.line.Refresh()
	}
}

// warn shows a warning, or none. It reports whether that changed anything.
func (f *foot) warn(text string) bool {
	if text == f.warning.Text() {
		return false
	}
	f.warning.SetText(text)
	ui.SetVisible(f.band, text != "")
	return true
}
