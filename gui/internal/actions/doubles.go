package actions

import (
	"context"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// pairItems offers, in doubles, to say who a pair's two people are.
func pairItems(h *host.Host, pair tournament.Player) []*fyne.MenuItem {
	if !h.Event.Settings().Doubles() {
		return nil
	}
	return []*fyne.MenuItem{host.Item(h.Key("doubles.people"), true, func() { askForPartners(h, pair) }), fyne.NewMenuItemSeparator()}
}

func askForPartners(h *host.Host, pair tournament.Player) {
	type inputs struct{ name, club, army *ui.Entry }
	var known [2]tournament.Person
	copy(known[:], h.Event.Partners(pair.ID))
	entry := func(text, placeholder string) *ui.Entry {
		e := ui.NewEntry(placeholder, nil)
		e.SetText(text)
		return e
	}
	var form [2]inputs
	body := ui.Stack(8, ui.NewParagraph(h.Key("doubles.people.advice"), ui.Quiet))
	for i, person := range known {
		form[i] = inputs{entry(person.Name, ""), entry(person.Club, pair.Club), entry(person.Army, pair.Army)}
		body.Add(ui.Row(8, []ui.Span{{Share: 3}, {Share: 2}, {Share: 2}},
			ui.Labelled(h.Text(msg.Key("role.of_pair.person").Int("Position", i+1)), form[i].name),
			ui.Labelled(h.Key("players.club"), form[i].club), ui.Labelled(h.Key("role.army"), form[i].army)))
	}
	h.Open(&host.Dialog{
		Title: pair.Name, Body: body, First: form[0].name, Width: 680,
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			var people [2]tournament.Person
			for i, typed := range form {
				people[i] = tournament.Person{Name: typed.name.Text, Club: typed.club.Text, Army: typed.army.Text}
			}
			return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.SetPartners(ctx, pair, people) })
		}}},
	})
}
