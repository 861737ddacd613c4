package reception

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/serving"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/door"
	"arbitro/internal/doorpaper"
	"arbitro/internal/entries"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

func (s *Screen) printItems() (items []*fyne.MenuItem) {
	for _, document := range doorpaper.Documents() {
		items = append(items, host.Item(s.Text(document.Name()), len(s.register.Lines) > 0, func() { printing.OpenForDoor(s.Host, document) }))
	}
	return items
}

// setUpItems lists what concerns every entry at once.
func (s *Screen) setUpItems() []*fyne.MenuItem {
	audience := func(label string, to entries.Audience) *fyne.MenuItem {
		item := host.Item(label, true, func() {
			s.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RevealLists(ctx, to) })
		})
		item.Checked = s.Snapshot.Entries.Audience == to
		return item
	}
	return []*fyne.MenuItem{
		host.Item(s.Key("door.terms"), true, func() { editTerms(s.Host) }),
		host.Item(s.Key("door.fields"), true, func() { listFields(s.Host) }),
		host.Item(s.Key("door.copy_all"), true, func() {
			s.copyAddresses(slices.DeleteFunc(slices.Clone(s.register.Lines), func(l door.Line) bool { return !l.Active() }))
		}),
		fyne.NewMenuItemSeparator(),
		audience(s.Key("door.lists.secret"), entries.Nobody),
		audience(s.Key("door.lists.opponents"), entries.Opponents),
		audience(s.Key("door.lists.all"), entries.Everybody),
		fyne.NewMenuItemSeparator(),
		host.Item(s.Key("door.forget_all"), true, func() { forget(s.Host, tournament.Player{}) }),
	}
}

// editTerms offers the settings that the door depends on, where they are needed.
func editTerms(h *host.Host) {
	keys, inputs, body := []string{"fee", "capacity", "list_points"}, map[string]*ui.Entry{}, ui.Stack(10)
	for _, key := range keys {
		setting := rules.Setting{Key: key}
		inputs[key] = ui.NewEntry("", nil).TypeOver()
		inputs[key].SetText(h.Event.Settings().Values[key])
		body.Add(ui.Stack(2, ui.Labelled(h.Text(setting.Label()), inputs[key]), ui.NewParagraph(h.Text(setting.Help()), ui.Caption)))
	}
	h.Open(&host.Dialog{Title: h.Key("settings.entries"), Body: body, First: inputs[keys[0]], Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
		values := rules.Values{}
		for key, input := range inputs {
			values[key] = input.Text
		}
		return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Set(ctx, values) })
	}}}})
}

// forget asks before it shows any progress, and names in a dialog each backup that was not reached.
func forget(h *host.Host, p tournament.Player) {
	var receipt desk.Receipt
	erase := func(ctx context.Context, d *desk.Desk) (_ desk.Receipt, err error) {
		receipt, err = d.Confirmed().Forget(ctx, p)
		return receipt, err
	}
	h.Confirm(h.Key("dialog.sure"), h.Texts(desk.BeforeForgetting(p)), h.Key("door.erase"), func() {
		h.DoLong(msg.Key("door.forgetting"), erase, func() {
			if len(receipt.Warnings) > 0 {
				h.Tell(h.Text(receipt.Text), h.Texts(receipt.Warnings)...)
			}
		})
	})
}

func showOwnLink(h *host.Host, p tournament.Player) {
	pass, room := hall.Pass{Purpose: hall.OwnPage, Player: p.ID}, h.Snapshot.Hall
	if room.Address == "" {
		h.Tell(p.Name, h.Key("serving.link_needs_address"))
		return
	}
	renew := host.Action{Label: h.Key("door.link.renew"), Run: func() error {
		err := h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RenewPass(ctx, pass) })
		if err == nil {
			showOwnLink(h, p)
		}
		return err
	}}
	serving.ShowLink(h.Shell, p.Name, msg.Key("door.link.advice").Str("Name", p.Name), room.Address+room.PassPath(pass), renew)
}
