// Package settings is the form for an event's settings, made from their descriptions. It serves the
// Settings screen, and an event that is still to be created.
package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/tables"
	"arbitro/gui/internal/ui"
	"arbitro/rules"
	"arbitro/tournament"
)

// Form shows settings, each with the line that explains it. A change takes effect as it is made.
type Form struct {
	shell   *host.Shell
	content *fyne.Container
	apply   func(rules.Values) error
	skip    []string
	fields  map[string]*field
	keys    []string
	event   *tournament.Event
	logo    fyne.CanvasObject // the last row of the first card; nil for an event that has no file yet
}

// field is one setting in the form.
type field struct {
	input   input
	problem *ui.Text
}

// NewForm returns a form that hands each change to apply, and leaves out some settings.
func NewForm(shell *host.Shell, apply func(rules.Values) error, skip ...string) *Form {
	return &Form{shell: shell, content: ui.Stack(10), apply: apply, skip: skip}
}

// Content returns the form's widgets.
func (f *Form) Content() fyne.CanvasObject { return f.content }

// Show shows an event's settings.
func (f *Form) Show(event *tournament.Event) {
	f.event = event
	groups := event.SettingGroups()
	var keys []string
	for _, group := range groups {
		for _, setting := range group.Settings {
			keys = append(keys, setting.Key, f.shell.Text(setting.Label()), f.shell.Text(help(setting))) // a game file may reword one
		}
	}
	if !slices.Equal(keys, f.keys) {
		f.keys = keys
		f.build(groups)
	}
	for _, group := range groups {
		for _, setting := range group.Settings {
			// A value that was refused stays beside its message until it is put right.
			if field := f.fields[setting.Key]; field != nil && field.problem.Text() == "" {
				field.input.show(setting, event.Settings().Values[setting.Key])
			}
		}
	}
	f.content.Refresh()
}

func (f *Form) build(groups []tournament.SettingGroup) {
	f.fields, f.content.Objects = map[string]*field{}, nil
	for i, group := range groups {
		rows := ui.Stack(10, ui.NewText(f.shell.Text(group.Title), ui.Title))
		for _, setting := range group.Settings {
			if !slices.Contains(f.skip, setting.Key) && !isInventory(setting) {
				rows.Objects = append(rows.Objects, f.row(setting))
			}
		}
		if slices.ContainsFunc(group.Settings, isInventory) {
			rows.Objects = append(rows.Objects, f.piecesRow())
		}
		if i == 0 && f.logo != nil {
			rows.Objects = append(rows.Objects, f.logo)
		}
		if len(rows.Objects) > 1 {
			f.content.Objects = append(f.content.Objects, ui.NewCard(ui.Pad(12, 16, rows))) // Add would lay it out each time
		}
	}
}

func (f *Form) row(setting rules.Setting) fyne.CanvasObject {
	field := &field{problem: ui.NewParagraph("", ui.Mistake.Small())}
	refuse := func(err error) {
		field.problem.SetText(f.shell.Error(err))
		f.content.Refresh()
	}
	field.input = f.newInput(setting, func(value string) {
		field.problem.SetText("")
		if value != f.event.Settings().Values[setting.Key] {
			if err := f.apply(rules.Values{setting.Key: value}); err != nil {
				refuse(err)
			}
		}
		f.Show(f.event)
	}, refuse)
	f.fields[setting.Key] = field
	return labelled(f.shell.Text(setting.Label()), f.shell.Text(help(setting)), ui.Stack(2, field.input.content(), field.problem))
}

// isInventory reports whether a setting is one of those that the dialog of the organiser's pieces writes.
func isInventory(setting rules.Setting) bool {
	return setting.OfTerrain && setting.Kind == rules.FreeText
}

func (f *Form) piecesRow() fyne.CanvasObject {
	open := ui.NewButton(f.shell.Key("tables.pieces"), nil, func() { tables.CountStock(f.shell, f.event, max(1, f.event.LastRound()), f.apply) })
	return labelled(f.shell.Key("tables.pieces.title"), f.shell.Key("settings.pieces"), ui.Row(0, nil, open))
}

func labelled(label, help string, input fyne.CanvasObject) fyne.CanvasObject {
	about := ui.Stack(0, ui.NewParagraph(label, ui.Strong), ui.NewParagraph(help, ui.Caption))
	return ui.Row(20, []ui.Span{ui.Rest, ui.Rest}, about, ui.Stack(0, input))
}
