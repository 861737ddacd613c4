package serving

import (
	"context"
	"net/url"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/printing"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/web"
)

// listenPreference keeps the port, which belongs to the organiser's machine and not to an event.
const listenPreference = "listen"

// serverCard starts and stops the server, and says where phones find it.
type serverCard struct {
	*host.Host
	service *Service
	content *fyne.Container
	listen  *ui.Entry
	toggle  *ui.Button

	addresses []string
	devices   int // that have got through
	shown     serverState
}

// serverState is what the card was last drawn for.
type serverState struct {
	drawn, on bool
	address   string
}

func newServerCard(h *host.Host, service *Service) *serverCard {
	c := &serverCard{Host: h, service: service, content: ui.Stack(8), toggle: ui.NewButton("", nil, nil)}
	c.listen = ui.NewEntry(web.Port, c.start)
	c.listen.SetText(h.App.Preferences().StringWithFallback(listenPreference, web.Port))
	return c
}

func (c *serverCard) start() {
	if err := c.service.Start(c.Shell, c.Desk, c.listen.Text); err != nil {
		c.Fail(err)
		return
	}
	c.App.Preferences().SetString(listenPreference, c.listen.Text)
	c.addresses = c.service.server.Addresses()
	c.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		receipt, err := d.Serving(ctx, c.addresses)
		receipt.Text = msg.Key("serving.started")
		return receipt, err
	})
	c.Frame.Refresh()
	c.Frame.Focus()
}

func (c *serverCard) stop() {
	c.Fail(c.service.Stop())
	c.addresses = nil
	c.Frame.Announce(c.Key("serving.stopped"), nil)
	c.Frame.Refresh()
}

// lookAround notices that the computer has joined or left a network, or that a phone has got through,
// and reports whether there is any such news.
func (c *serverCard) lookAround() bool {
	if c.service.server == nil {
		return false
	}
	addresses, devices := c.service.server.Addresses(), c.service.server.Devices().Count
	if slices.Equal(addresses, c.addresses) && devices == c.devices {
		return false
	}
	c.addresses, c.devices, c.shown = addresses, devices, serverState{}
	return true
}

func (c *serverCard) refresh() {
	c.lookAround()
	state := serverState{true, c.service.server != nil, c.Snapshot.Hall.Address}
	if state == c.shown {
		return
	}
	c.shown = state
	if state.on {
		c.toggle.Text, c.toggle.Icon, c.toggle.OnTapped = c.Key("serving.stop"), theme.MediaStopIcon(), c.stop
		c.toggle.Importance = widget.MediumImportance
		ui.Replace(c.content, c.whileOn(state.address)...)
	} else {
		c.toggle.Text, c.toggle.Icon, c.toggle.OnTapped = c.Key("serving.start"), theme.MediaPlayIcon(), c.start
		c.toggle.Primary()
		ui.Replace(c.content, c.whileOff(state.address)...)
	}
}

func (c *serverCard) whileOff(address string) []fyne.CanvasObject {
	paper := c.Key("hall.address_cleared")
	if address != "" {
		paper = c.Text(msg.Key("hall.address_set").Str("Address", address))
	}
	return []fyne.CanvasObject{
		ui.NewText(c.Key("serving.off"), ui.Title), ui.NewParagraph(c.Text(c.Event.Worded(msg.Key("serving.advice"))), ui.Quiet),
		ui.Labelled(c.Key("serving.listen"), c.listen), c.toggle,
		ui.NewParagraph(paper, ui.Caption), c.paperButtons(address),
	}
}

func (c *serverCard) whileOn(address string) []fyne.CanvasObject {
	rows := []fyne.CanvasObject{ui.Row(8, []ui.Span{ui.Rest}, ui.NewText(c.Key("serving.on"), ui.Title.In(theme.ColorNameSuccess)), c.toggle)}
	reachable, centred := address, ui.Caption.Aligned(fyne.TextAlignCenter)
	if !c.Snapshot.Hall.StillAt(c.addresses) && len(c.addresses) > 0 {
		reachable = c.addresses[0]
	}
	if len(c.addresses) == 0 {
		rows = append(rows, ui.NewParagraph(c.Key("serve.no_network"), ui.Caution))
	} else {
		rows = append(rows, codeOf(reachable, 124), ui.NewLines(reachable, ui.Strong.Aligned(fyne.TextAlignCenter), 2))
	}
	if others := slices.DeleteFunc(slices.Clone(c.addresses), func(a string) bool { return a == reachable }); len(others) > 0 {
		rows = append(rows, ui.NewLines(c.Text(msg.Key("serving.also").With("Addresses", msg.AnyOf(others))), centred, 2))
	}
	if reachable != address {
		rows = append(rows, ui.NewParagraph(c.Key("serving.paper_differs"), ui.Caution.Small()))
	}
	switch {
	case c.devices > 0:
		rows = append(rows, ui.NewLines(c.Text(msg.Key("devices.count").Count(c.devices)), centred.In(theme.ColorNameSuccess), 2))
	case len(c.addresses) > 0 && !c.service.server.Loopback():
		rows = append(rows, ui.NewLines(c.Key("devices.none"), centred, 2))
	}
	if c.service.maySleep {
		rows = append(rows, ui.NewParagraph(c.Key("awake.refused"), ui.Caution.Small()))
	}
	return append(rows, c.paperButtons(address), ui.NewButton(c.Key("serving.projector"), theme.ComputerIcon(), c.openDisplay))
}

func (c *serverCard) openDisplay() {
	address := c.service.server.Local() + web.DisplayPath
	page, err := url.Parse(address)
	if err != nil || c.App.OpenURL(page) != nil {
		c.Tell(c.Key("serving.projector"), c.Text(msg.Key("cli.serve.display").Str("Address", address)))
	}
}

func (c *serverCard) paperButtons(address string) fyne.CanvasObject {
	poster := ui.NewButton(c.Key("poster.name"), theme.DocumentPrintIcon(), func() { printing.OpenPoster(c.Host) })
	ui.SetEnabled(poster, address != "")
	return ui.Row(8, []ui.Span{ui.Rest, ui.Rest}, poster, ui.NewMenuButton(c.Key("serving.address"), theme.MenuDropDownIcon(), c.addressMenu))
}
