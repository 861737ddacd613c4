package reception

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/door"
	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// actionBar is the bar of what can be done to the selected player, or to all who were picked.
type actionBar struct {
	*Screen
	content fyne.CanvasObject

	presence, fee, details, armyList, pick, more *ui.Button
}

func newActionBar(s *Screen) *actionBar {
	a := &actionBar{Screen: s}
	onCurrent := func(open func(*host.Host, tournament.Player)) func() {
		return func() {
			if line, ok := s.current(); ok {
				open(s.Host, line.Player)
			}
		}
	}
	a.presence = ui.NewButton("", theme.ConfirmIcon(), a.on(func(lines []door.Line) { a.checkIn(lines, !allPresent(lines)) }))
	a.fee = ui.NewButton("", theme.ContentAddIcon(), a.on(a.takeFees))
	a.details = ui.NewButton(s.Key("door.details"), theme.DocumentCreateIcon(), onCurrent(EditDetails))
	a.armyList = ui.NewButton(s.Key("door.list"), theme.ListIcon(), onCurrent(reviewList))
	a.more = ui.NewMenuButton(s.Key("day.more"), theme.MenuDropDownIcon(), a.rare)
	a.pick = ui.NewMenuButton("", theme.MenuDropDownIcon(), a.pickItems)
	a.content = ui.Row(8, []ui.Span{ui.Own, ui.Own, ui.Own, ui.Own, ui.Own, ui.Rest}, a.presence, a.fee, a.details, a.armyList, a.more, ui.Gap(0, 0), a.pick)
	return a
}

// on makes an action on the targets, after which nobody is picked and the search has the keyboard.
func (a *actionBar) on(act func([]door.Line)) func() {
	return func() {
		if lines := a.targets(); len(lines) > 0 {
			clear(a.picked)
			a.Focus()
			act(lines)
			a.filter()
		}
	}
}

func allPresent(lines []door.Line) bool {
	return len(lines) > 0 && !slices.ContainsFunc(lines, func(l door.Line) bool { return !l.CheckedIn })
}

func playersOf(lines []door.Line) []tournament.Player {
	players := make([]tournament.Player, len(lines))
	for i, line := range lines {
		players[i] = line.Player
	}
	return players
}

func (a *actionBar) refresh() {
	lines := a.targets()
	var sum entries.Account
	for _, line := range lines {
		sum = sum.Plus(line.Account)
	}
	presence, fee, pick := msg.Key("players.check_in"), msg.Key("door.take_fee"), msg.Key("door.pick")
	a.presence.Icon = theme.ConfirmIcon()
	if allPresent(lines) {
		presence, a.presence.Icon = msg.Key("players.check_out"), theme.CancelIcon()
	}
	if sum.Owed > 0 {
		fee = msg.Key("web.door.take").With("Amount", sum.Owed.Text())
	}
	if len(lines) > 0 && a.picked[lines[0].ID] {
		pick = msg.Key("door.picked").Count(len(lines))
	}
	a.presence.SetText(a.Text(presence))
	a.fee.SetText(a.Text(fee))
	a.pick.SetText(a.Text(pick))
	_, selected := a.current()
	ui.SetEnabled(a.presence, len(lines) > 0)
	ui.SetEnabled(a.more, len(lines) > 0)
	ui.SetEnabled(a.fee, sum.Owed > 0)
	ui.SetEnabled(a.details, selected)
	ui.SetEnabled(a.armyList, selected)
	ui.SetVisible(a.fee, a.register.HasFees)
	a.content.Refresh()
}

func (a *actionBar) checkIn(lines []door.Line, present bool) {
	a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.CheckInAll(ctx, playersOf(lines), present)
	})
}

func (a *actionBar) takeFees(lines []door.Line) {
	a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.TakeFees(ctx, playersOf(lines))
	})
}

// all lists the actions for a menu.
func (a *actionBar) all() []*fyne.MenuItem {
	items := []*fyne.MenuItem{host.Item(a.Key("door.pick.one"), true, a.togglePick)}
	for _, button := range []*ui.Button{a.presence, a.fee, a.details, a.armyList} {
		items = append(items, host.Item(button.Text, !button.Disabled(), button.OnTapped))
	}
	return append(append(items, fyne.NewMenuItemSeparator()), a.rare()...)
}

func (a *actionBar) rare() []*fyne.MenuItem {
	fill := func(label string, detail entries.Detail, text string) *fyne.MenuItem {
		return host.Item(label, true, a.on(func(lines []door.Line) {
			a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.FillEntries(ctx, playersOf(lines), entries.With(detail, text))
			})
		}))
	}
	line, one := a.current()
	p := line.Player
	return []*fyne.MenuItem{
		fill(a.Key("door.approve"), entries.ListStatus, string(entries.Approved)),
		fill(a.Key("door.waive"), entries.OwnFee, "0"),
		fill(a.Key("door.unpaid"), entries.Paid, ""),
		host.Item(a.Key("door.copy"), true, func() { a.copyAddresses(a.targets()) }),
		fyne.NewMenuItemSeparator(),
		host.Item(a.Key("door.admit"), one && p.Waiting, func() {
			a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Admit(ctx, p) })
		}),
		host.Item(a.Key("players.drop"), one && !p.Dropped, func() {
			a.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Drop(ctx, p) })
		}),
		host.Item(a.Key("door.link"), one, func() { showOwnLink(a.Host, p) }),
		host.Item(a.Key("door.forget"), one, func() { forget(a.Host, p) }),
	}
}

func (a *actionBar) pickItems() []*fyne.MenuItem {
	item := func(label string, test func(door.Line) bool) *fyne.MenuItem {
		return host.Item(label, true, func() { a.pickWhere(test) })
	}
	return []*fyne.MenuItem{
		host.Item(a.Key("door.pick.one"), a.list.Selected() >= 0, a.togglePick),
		item(a.Key("door.pick.all"), func(l door.Line) bool { return l.Active() }),
		item(a.Key("door.pick.absent"), func(l door.Line) bool { return l.Active() && !l.CheckedIn }),
		item(a.Key("door.pick.owing"), func(l door.Line) bool { return l.Active() && l.Account.Owed > 0 }),
		item(a.Key("door.pick.no_list"), func(l door.Line) bool { return l.Active() && l.Entry.List.State == entries.Missing }),
		item(a.Key("door.pick.none"), func(door.Line) bool { return false }),
	}
}

func (s *Screen) copyAddresses(lines []door.Line) {
	addresses, without := door.Addresses(lines)
	var warnings []string
	if len(without) > 0 {
		warnings = append(warnings, s.Text(msg.Key("door.no_address").With("Names", msg.Few(without, msg.Raw))))
	}
	if addresses == "" {
		s.Frame.Announce("", warnings)
		return
	}
	s.App.Clipboard().SetContent(addresses)
	s.Frame.Announce(s.Key("door.copied"), warnings)
}
