package reception

import (
	"cmp"
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/tournament"
)

// entryForm is a dialog's inputs for an entry. It passes on only what was changed in them, so that what a
// helper has done meanwhile stays.
type entryForm struct {
	*host.Host
	player  tournament.Player
	entry   entries.Entry
	readers []func(*entries.Form)
}

func newEntryForm(h *host.Host, p tournament.Player) *entryForm {
	return &entryForm{Host: h, player: p, entry: h.Snapshot.Entries.Of(p.ID)}
}

func (f *entryForm) read() entries.Form {
	form := entries.Form{Details: map[entries.Detail]string{}, Fields: map[string]string{}}
	for _, read := range f.readers {
		read(&form)
	}
	return form
}

func (f *entryForm) detail(detail entries.Detail, placeholder string) fyne.CanvasObject {
	given, input := f.Text(f.entry.Typed(detail)), ui.NewEntry(placeholder, nil).TypeOver()
	input.SetText(given)
	f.readers = append(f.readers, func(form *entries.Form) {
		if input.Text != given {
			form.Details[detail] = input.Text
		}
	})
	return ui.Labelled(f.Text(detail.Name()), input)
}

func (f *entryForm) field(field tournament.Field) fyne.CanvasObject {
	given := f.entry.Value(f.Event, f.player.ID, field)
	input, value := f.fieldInput(field, given)
	f.readers = append(f.readers, func(form *entries.Form) {
		if value() != given {
			form.Fields[field.Name] = value()
		}
	})
	label := field.Name
	if field.Public {
		label += " (" + f.Key("fields.public") + ")"
	}
	return ui.Labelled(label, input)
}

func (f *entryForm) fieldInput(field tournament.Field, given string) (input fyne.CanvasObject, value func() string) {
	if field.Kind == tournament.TextField {
		text := ui.NewEntry("", nil).TypeOver()
		text.SetText(given)
		return text, func() string { return text.Text }
	}
	options := []ui.Option[string]{{Label: "–"}}
	for _, option := range field.Options() {
		options = append(options, ui.Option[string]{Value: option, Label: f.View.FieldValue(field, option)})
	}
	choice := ui.NewSelect(options, nil)
	choice.SetValue(given)
	return choice, choice.Value
}

// inThrees sets inputs three to a row.
func inThrees(inputs ...fyne.CanvasObject) fyne.CanvasObject {
	rows := ui.Stack(8)
	for row := range slices.Chunk(inputs, 3) {
		cells := []fyne.CanvasObject{ui.Gap(0, 0), ui.Gap(0, 0), ui.Gap(0, 0)}
		copy(cells, row)
		rows.Add(ui.Row(12, []ui.Span{ui.Rest, ui.Rest, ui.Rest}, cells...))
	}
	return rows
}

// EditDetails opens the dialog with a player's army, addresses, payment and the organiser's own fields.
func EditDetails(h *host.Host, p tournament.Player) {
	f := newEntryForm(h, p)
	army := ui.NewEntry(h.Key("players.army.hint"), nil).TypeOver().Suggest(h.View.Armies)
	army.SetText(p.Army)
	inputs := []fyne.CanvasObject{
		ui.Labelled(h.Key("role.army")+" ("+h.Key("fields.public")+")", army), f.detail(entries.Email, ""), f.detail(entries.Phone, ""),
		f.detail(entries.Paid, h.Key("door.paid.hint")), f.detail(entries.OwnFee, h.Key("door.own_fee.hint")), f.detail(entries.ListPoints, ""),
	}
	if h.Event.Settings().Doubles() {
		inputs = append(inputs, f.detail(entries.PartnerEmail, ""), f.detail(entries.PartnerPhone, ""))
	}
	for _, field := range h.Event.Fields() {
		inputs = append(inputs, f.field(field))
	}
	h.Open(&host.Dialog{
		Title: p.Name, First: army, Width: 780,
		Body: ui.Stack(8, inThrees(inputs...), f.detail(entries.Note, ""), ui.NewParagraph(h.Key("door.details.advice"), ui.Caption)),
		Actions: []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
			profile, form := p.Profile, f.read()
			if army.Text != p.Army {
				profile.Army, profile.Faction = army.Text, cmp.Or(h.Event.Game().FactionOf(army.Text), p.Faction)
			}
			return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.EditEntry(ctx, p, profile, form)
			})
		}}},
	})
}
