package round

import (
	"fyne.io/fyne/v2"

	"arbitro/gui/internal/actions"
)

// menu lists what can be done to the open game, and to the round.
func (p *pane) menu() []*fyne.MenuItem {
	if p.inLeague {
		return p.leagueMenu()
	}
	var items []*fyne.MenuItem
	if g, err := p.Event.GameAt(p.number, p.table()); err == nil {
		items = append(actions.GameItems(p.Host, g), fyne.NewMenuItemSeparator())
	}
	return append(append(items, actions.RoundItems(p.Host, p.number)...), p.chatItem())
}

// chatItem copies the games in sight.
func (p *pane) chatItem() *fyne.MenuItem {
	return p.CopyItem(func() string {
		round, _ := p.View.Round(p.number) // it is in sight
		return p.View.RoundForChat(round)
	})
}
