package reception

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/tournament"
)

// listFields shows the organiser's own fields, each of which opens for editing.
func listFields(h *host.Host) {
	fields, blank := h.Event.Fields(), tournament.Field{Kind: tournament.TextField}
	if len(fields) == 0 {
		editField(h, blank)
		return
	}
	list := ui.NewGrid(ui.ShortRows, func(row int) []ui.Cell {
		return []ui.Cell{ui.Plain(fields[row].Name, ui.Body), ui.Plain(h.View.DescribeField(fields[row]), ui.Quiet)}
	})
	list.SetColumns([]ui.GridColumn{{Title: h.Key("players.name"), Span: ui.Rest}, {Title: h.Key("door.field.kind"), Span: ui.Span{Share: 2}}})
	list.SetRows(len(fields), 0)
	dialog := h.Open(&host.Dialog{
		Title: h.Key("door.fields.title"), Body: list.Framed(), First: list, Width: 620, Height: 240, Dismiss: h.Key("dialog.close"),
		Actions: []host.Action{{Label: h.Key("door.field.add"), Run: func() error {
			editField(h, blank)
			return nil
		}}},
	})
	list.OpenOnClick, list.OnOpen = true, func(row int) {
		dialog.Close()
		editField(h, fields[row])
	}
}

func editField(h *host.Host, field tournament.Field) {
	name, choices := ui.NewEntry(h.Key("door.field.name.hint"), nil), ui.NewEntry(h.Key("door.field.choices.hint"), nil)
	name.SetText(field.Name)
	offered := choicesFor(h, field)
	choices.SetText(strings.Join(offered, ", "))
	var kinds []ui.Option[tournament.FieldKind]
	for _, kind := range []tournament.FieldKind{tournament.TextField, tournament.YesNoField, tournament.ChoiceField} {
		kinds = append(kinds, ui.Option[tournament.FieldKind]{Value: kind, Label: h.Key("fields.kind." + string(kind))})
	}
	follow := func(kind tournament.FieldKind) { ui.SetEnabled(choices, kind == tournament.ChoiceField) }
	kind, public := ui.NewSelect(kinds, follow), widget.NewCheck(h.Key("door.field.public"), nil)
	kind.SetValue(field.Kind)
	follow(field.Kind)
	public.SetChecked(field.Public)

	actions := []host.Action{{Label: h.Key("dialog.save"), Run: func() error {
		defined := field
		defined.Name, defined.Kind, defined.Public, defined.Choices = name.Text, kind.Value(), public.Checked, strings.Join(offered, "\n")
		if choices.Text != strings.Join(offered, ", ") { // left alone, a choice may have a comma in it
			defined.Choices = strings.ReplaceAll(choices.Text, ",", "\n")
		}
		return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.DefineField(ctx, defined) })
	}}}
	if field.ID != "" {
		actions = append(actions, host.Action{Label: h.Key("players.remove"), Run: func() error {
			return h.Try(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.RemoveField(ctx, field) })
		}})
	}
	h.Open(&host.Dialog{
		Title: h.Key("role.field"), First: name, Width: 560, Actions: actions,
		Body: ui.Stack(8, ui.Row(12, []ui.Span{ui.Rest, ui.Fixed(170)}, ui.Labelled(h.Key("players.name"), name), ui.Labelled(h.Key("door.field.kind"), kind)),
			ui.Labelled(h.Key("door.field.choices"), choices), public),
	})
}

// choicesFor returns a field's choices, or else the answers that a text has had, if they are few.
func choicesFor(h *host.Host, field tournament.Field) (choices []string) {
	const few = 10
	if field.Kind == tournament.ChoiceField {
		return field.Options()
	}
	for _, p := range h.Event.Players() {
		value := h.Snapshot.Entries.Of(p.ID).Value(h.Event, p.ID, field)
		if value != "" && !slices.ContainsFunc(choices, func(other string) bool { return strings.EqualFold(other, value) }) {
			choices = append(choices, value)
		}
		if len(choices) > few {
			return nil
		}
	}
	return choices
}
