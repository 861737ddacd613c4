package actions

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/allowed"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// HonourItems lists what can be given to a player, and taken back.
func HonourItems(h *host.Host, p tournament.Player) []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		host.Item(h.Key("day.adjust"), true, func() { adjust(h, p) }),
		host.Item(h.Key("day.award"), true, func() { award(h, p) }),
	}
	takeBack := func(what string, change host.Change) {
		items = append(items, host.Item(h.Text(msg.Key("day.take_back").Str("What", Short(what))), true, func() { h.Do(change) }))
	}
	for _, a := range h.Event.State().Adjustments {
		if a.Player == p.ID {
			takeBack(fmt.Sprintf("%+d %s", a.Points, a.Reason),
				func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RemoveAdjustment(ctx, a) })
		}
	}
	for _, a := range h.Event.State().Awards {
		if a.Player == p.ID {
			takeBack(a.Title, func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.WithdrawAward(ctx, a.Title) })
		}
	}
	return items
}

func adjust(h *host.Host, p tournament.Player) {
	AskForPoints(h, p.Name, func(points int, reason string) host.Change {
		return func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Adjust(ctx, p, points, reason) }
	})
}

// AskForPoints asks for somebody's bonus or penalty and its reason, and makes a change with them.
func AskForPoints(h *host.Host, name string, change func(points int, reason string) host.Change) {
	reason := ui.NewEntry("", nil)
	points := ui.NewEntry("+2, -1…", func() { h.Window.Canvas().Focus(reason) })
	h.Open(&host.Dialog{
		Title: h.Text(msg.Key("day.adjust.title").Str("Name", name)), First: points,
		Body: ui.Row(8, []ui.Span{ui.Fixed(90), ui.Rest}, ui.Labelled(h.Key("report.points"), points), ui.Labelled(h.Key("day.adjust.reason"), reason)),
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			n, err := ui.ReadNumber(points)
			if err != nil {
				return err
			}
			return h.Try(change(n, reason.Text))
		}}},
	})
}

func award(h *host.Host, p tournament.Player) {
	title := ui.NewEntry("", nil)
	usual := []msg.Text{msg.Key("day.award.painted"), msg.Key("day.award.sporting")}
	for _, faction := range h.Event.Game().Factions {
		usual = append(usual, msg.Key("day.award.faction").With("Faction", h.Event.Game().FactionName(faction)))
	}
	suggestions := ui.NewMenuButton(h.Key("day.award.usual"), theme.MenuDropDownIcon(), func() (items []*fyne.MenuItem) {
		for _, text := range h.Texts(usual) {
			items = append(items, host.Item(text, true, func() { title.SetText(text) }))
		}
		return items
	})
	h.Open(&host.Dialog{
		Title: h.Text(msg.Key("day.award.title").Str("Name", p.Name)), First: title,
		Body: ui.Stack(8, ui.NewParagraph(h.Key("day.award.advice"), ui.Quiet), ui.Row(8, []ui.Span{ui.Rest}, title, suggestions)),
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Award(ctx, title.Text, p) })
		}}},
	})
}

// PlayoffItem returns the item that orders players who share a place.
func PlayoffItem(h *host.Host, tied []tournament.Player) *fyne.MenuItem {
	return host.Item(h.Key("day.playoff"), allowed.Playoff(tied) == nil, func() {
		AskForOrder(h, tied, func(p tournament.Player) string { return p.Name }, (*desk.Desk).RecordPlayoff)
	})
}

// AskForOrder asks how a play-off between some who share a place has ended, and records it.
func AskForOrder[T comparable](h *host.Host, tied []T, name func(T) string, record func(*desk.Desk, context.Context, []T) (desk.Receipt, error)) {
	var order []T
	list := ui.Stack(4)
	for _, p := range tied[:min(len(tied), mostInPlayoff)] {
		button := ui.NewButton(Short(name(p)), nil, nil)
		button.OnTapped = func() {
			if !slices.Contains(order, p) {
				order = append(order, p)
				button.Primary().SetText(fmt.Sprintf("%d. %s", len(order), Short(name(p))))
			}
		}
		list.Add(button)
	}
	h.Open(&host.Dialog{
		Title: h.Key("day.playoff.title"), Body: ui.Stack(8, ui.NewParagraph(h.Key("day.playoff.advice"), ui.Quiet), list),
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return record(d, ctx, order) })
		}}},
	})
}

// mostInPlayoff keeps the dialog quick before round 1, when the whole field shares first place.
const mostInPlayoff = 64
