// Package settings is the form for an event's settings, made from their descriptions. It serves the
// Settings screen, and an event that is still to be created.
package settings

import (
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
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
			keys = append(keys, setting.Key)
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
	for _, group := range groups {
		rows := ui.Stack(10, ui.NewText(f.shell.Text(group.Title), ui.Title))
		for _, setting := range group.Settings {
			if !slices.Contains(f.skip, setting.Key) {
				rows.Add(f.row(setting))
			}
		}
		if len(rows.Objects) > 1 {
			f.content.Add(ui.NewCard(ui.Pad(12, 16, rows)))
		}
	}
}

func (f *Form) row(setting rules.Setting) fyne.CanvasObject {
	field := &field{problem: ui.NewParagraph("", ui.Mistake.Small())}
	field.input = f.newInput(setting, func(value string) {
		field.problem.SetText("")
		if value != f.event.Settings().Values[setting.Key] {
			if err := f.apply(rules.Values{setting.Key: value}); err != nil {
				field.problem.SetText(f.shell.Error(err))
			}
		}
		f.Show(f.event)
	})
	f.fields[setting.Key] = field
	about := ui.Stack(0, ui.NewParagraph(f.shell.Text(setting.Label()), ui.Strong), ui.NewParagraph(f.shell.Text(setting.Help()), ui.Caption))
	return ui.Row(20, []ui.Span{ui.Rest, ui.Rest}, about, ui.Stack(2, field.input.content(), field.problem))
}
