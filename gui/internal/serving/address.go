package serving

import (
	"context"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
)

// addressMenu offers the addresses that the poster and the score sheets could carry.
func (c *serverCard) addressMenu() []*fyne.MenuItem {
	item := func(label, address string) *fyne.MenuItem {
		item := host.Item(label, true, func() { c.Do(setAddress(address)) })
		item.Checked = address == c.Snapshot.Hall.Address
		return item
	}
	var items []*fyne.MenuItem
	for _, address := range c.addresses {
		items = append(items, item(address, address))
	}
	return append(items, host.Item(c.Key("serving.other_address"), true, c.askAddress), item(c.Key("serving.no_codes"), ""))
}

func setAddress(address string) host.Change {
	return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.SetAddress(ctx, address) }
}

func (c *serverCard) askAddress() {
	address := ui.NewEntry("http://192.168.1.20:8420", nil)
	address.SetText(c.Snapshot.Hall.Address)
	c.Open(&host.Dialog{
		Title: c.Key("serving.address"), First: address,
		Body:    ui.Stack(8, ui.NewParagraph(c.Key("serving.address.advice"), ui.Quiet), address),
		Actions: []host.Action{{Label: c.Key("dialog.save"), Run: func() error { return c.Try(setAddress(address.Text)) }}},
	})
}
