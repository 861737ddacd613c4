package round

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
)

// earlierBanner stands across the screen while it shows a past round, where typing corrects a result.
type earlierBanner struct {
	*Screen
	content fyne.CanvasObject
	text    *ui.Text
	back    *ui.Button
}

func newEarlierBanner(s *Screen) *earlierBanner {
	b := &earlierBanner{Screen: s, text: ui.NewText("", ui.Strong), back: ui.NewButton("", nil, func() { s.turnTo(s.latest) })}
	b.content = ui.NewBox(ui.Paint{Fill: appearance.CautionTint, Radius: 8}, ui.Pad(2, 12, ui.Row(8, []ui.Span{ui.Rest}, b.text, b.back)))
	b.content.Hide()
	return b
}

func (b *earlierBanner) refresh() {
	shown := b.number != b.latest
	if shown {
		b.text.SetText(b.Text(msg.Key("round.earlier").Int("Round", b.number)))
		b.back.SetText(b.Text(msg.Key("round.back_to").Int("Round", b.latest)))
	}
	if shown || b.content.Visible() {
		ui.SetVisible(b.content, shown)
		b.full.Refresh()
	}
}
