package round

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
)

// newHelp returns what the pane shows between two sheets: how to type one.
func (p *pane) newHelp() fyne.CanvasObject {
	keys := ui.Stack(7)
	for _, line := range [][2]string{
		{"1 2 3 4", p.Key("round.help.digits")},
		{p.Key("round.key.enter"), p.Key("round.help.enter")},
		{"Tab", p.Key("round.help.tab")},
		{"A–Z", p.Key("round.help.letters")},
		{"Ctrl+Z", p.Key("round.help.undo")},
		{"Esc", p.Key("round.help.escape")},
	} {
		keyCap := ui.Row(0, []ui.Span{ui.Rest}, ui.Gap(0, 0), ui.Middle(ui.NewKeyCap(line[0], p.focus)))
		keys.Add(ui.Row(10, []ui.Span{ui.Fixed(70), ui.Fixed(320)}, keyCap, ui.NewParagraph(line[1], ui.Body)))
	}
	return ui.NewEmpty(p.word("round.help"), p.word("round.help.advice"), ui.Gap(0, 4), keys)
}
