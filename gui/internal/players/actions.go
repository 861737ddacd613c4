package players

import (
	"context"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/actions"
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/reception"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/tournament"
)

// actionBar is the bar of what can be done to the selected player.
type actionBar struct {
	*Screen
	content fyne.CanvasObject

	checkIn, editButton, drop, remove, more *ui.Button
}

func newActionBar(s *Screen) *actionBar {
	a := &actionBar{Screen: s}
	a.checkIn = ui.NewButton("", theme.ConfirmIcon(), a.on(a.toggleCheckIn))
	a.editButton = ui.NewButton(s.Key("players.edit"), theme.DocumentCreateIcon(), s.edit)
	a.drop = ui.NewButton("", theme.LogoutIcon(), a.on(a.toggleDrop))
	a.remove = ui.NewButton(s.Key("players.remove"), theme.DeleteIcon(), a.on(a.removePlayer))
	a.more = ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), a.rare)
	a.content = ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Own, ui.Own, ui.Own, ui.Rest},
		a.checkIn, a.editButton, a.drop, a.remove, a.more, ui.NewText(s.Key("players.keys"), ui.Caption.Aligned(fyne.TextAlignTrailing)))
	return a
}

// on makes an action on the selected player.
func (a *actionBar) on(act func(tournament.Player)) func() {
	return func() {
		if p, ok := a.current(); ok {
			a.toList()
			act(p)
		}
	}
}

func (a *actionBar) buttons() []*ui.Button {
	return []*ui.Button{a.checkIn, a.editButton, a.drop, a.remove}
}

func (a *actionBar) refresh() {
	p, ok := a.current()
	checkIn, icon, drop := a.Key("players.check_in"), theme.ConfirmIcon(), a.Key("players.drop")
	if p.CheckedIn {
		checkIn, icon = a.Key("players.check_out"), theme.CancelIcon()
	}
	if !p.Active() {
		drop = a.Key("players.return")
	}
	if p.Waiting && !p.Dropped {
		drop = a.Key("door.admit")
	}
	a.checkIn.Icon = icon
	a.checkIn.SetText(checkIn)
	a.drop.SetText(drop)
	for _, button := range append(a.buttons(), a.more) {
		ui.SetEnabled(button, ok)
	}
	a.content.Refresh()
}

// all lists the actions for a menu.
func (a *actionBar) all() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, button := range a.buttons() {
		items = append(items, host.Item(button.Text, true, button.OnTapped))
	}
	return append(append(items, fyne.NewMenuItemSeparator()), a.rare()...)
}

func (a *actionBar) rare() []*fyne.MenuItem {
	p, _ := a.current()
	details := host.Item(a.Key("door.details.player"), true, func() { reception.EditDetails(a.Host, p) })
	return append([]*fyne.MenuItem{details}, actions.PlayerItems(a.Host, p)...)
}

func (a *actionBar) typedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeySpace:
		a.checkIn.OnTapped()
	case fyne.KeyF2:
		a.edit()
	case fyne.KeyDelete:
		a.remove.OnTapped()
	case fyne.KeyEscape:
		a.search.SetText("")
		a.Find()
	default:
	}
}

func (a *actionBar) toggleCheckIn(p tournament.Player) {
	a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.CheckIn(ctx, p, !p.CheckedIn) })
}

func (a *actionBar) toggleDrop(p tournament.Player) {
	a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		switch {
		case p.Waiting && !p.Dropped:
			return d.Admit(ctx, p)
		case !p.Active():
			return d.Return(ctx, p)
		}
		return d.Drop(ctx, p)
	})
}

func (a *actionBar) removePlayer(p tournament.Player) {
	a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RemovePlayer(ctx, p) })
}
