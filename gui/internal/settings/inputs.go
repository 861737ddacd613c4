package settings

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// input is the widget for one kind of setting.
type input interface {
	content() fyne.CanvasObject
	show(setting rules.Setting, value string)
}

// newInput returns the widget for a setting. Where the command line takes a code, the window has boxes.
func (f *Form) newInput(setting rules.Setting, set func(string), refuse func(error)) input {
	switch {
	case setting.Kind == rules.OneOf:
		return choiceInput{f.shell, ui.NewSelect(nil, set)}
	case setting.Kind == rules.ListOf:
		return &listInput{shell: f.shell, set: set, rows: ui.Stack(3)}
	case setting.Key == "date":
		return f.newDateInput(set, refuse)
	case setting.Key == "timetable":
		return f.newTimetableInput()
	case setting.Key == "bands":
		return &bandsInput{shell: f.shell, setting: setting, set: set, holder: ui.Stack(6)}
	case setting.Key == "match_points":
		return f.newDashedInput(set, "verdict.win", "verdict.draw", "verdict.loss")
	case setting.Key == "match_cap":
		return f.newDashedInput(set, "settings.least", "settings.most")
	default:
		return newTextInput(f.shell, setting, set)
	}
}

// help explains a setting, without the code that its boxes stand for.
func help(setting rules.Setting) msg.Text {
	if slices.Contains([]string{"date", "timetable", "bands", "match_points", "match_cap"}, setting.Key) {
		return msg.Key("settings.boxes." + setting.Key)
	}
	return setting.Help()
}

type choiceInput struct {
	shell *host.Shell
	list  *ui.Select[string]
}

func (c choiceInput) content() fyne.CanvasObject { return c.list }

func (c choiceInput) show(setting rules.Setting, value string) {
	options := make([]ui.Option[string], len(setting.Choices))
	for i, choice := range setting.Choices {
		options[i] = ui.Option[string]{Value: choice.ID, Label: c.shell.Text(choice.Label)}
	}
	c.list.SetChoices(options)
	c.list.SetValue(value)
}

// textInput takes effect on Enter, or when the keyboard leaves it.
type textInput struct {
	entry *ui.Entry
	row   *fyne.Container
	shown string // the value in force when the entry was last filled in
}

func newTextInput(shell *host.Shell, setting rules.Setting, set func(string)) *textInput {
	t := &textInput{}
	commit := func(value string) {
		t.shown = t.entry.Text
		set(value)
	}
	t.entry = ui.NewEntry("", func() { commit(t.entry.Text) })
	t.entry.OnLeave = func() {
		if t.entry.Text != t.shown {
			commit(t.entry.Text)
		}
	}
	t.row = ui.Row(6, []ui.Span{ui.Rest}, t.entry)
	if setting.Kind == rules.Number || setting.Key == "fee" {
		t.row = ui.Row(6, []ui.Span{ui.Fixed(90)}, t.entry)
	}
	if len(setting.Choices) > 0 {
		t.row.Add(ui.NewMenuButton(shell.Key("settings.presets"), theme.MenuDropDownIcon(), func() (items []*fyne.MenuItem) {
			for _, preset := range setting.Choices {
				items = append(items, host.Item(shell.Text(preset.Label), true, func() { commit(preset.ID) }))
			}
			return items
		}))
	}
	return t
}

func (t *textInput) content() fyne.CanvasObject { return t.row }

func (t *textInput) show(_ rules.Setting, value string) {
	if halfTyped := t.entry.Text != t.shown; !halfTyped && value != t.shown {
		t.shown = value
		t.entry.SetText(value)
	}
}

// listInput is a choice of things in order.
type listInput struct {
	shell *host.Shell
	set   func(string)
	rows  *fyne.Container
}

func (l *listInput) content() fyne.CanvasObject { return l.rows }

func (l *listInput) show(setting rules.Setting, value string) {
	chosen := rules.Values{setting.Key: value}.List(setting.Key)
	store := func(list []string) { l.set(strings.Join(list, ",")) }
	labels := map[string]string{}
	var others []*fyne.MenuItem
	for _, choice := range setting.Choices {
		labels[choice.ID] = l.shell.Text(choice.Label)
		if !slices.Contains(chosen, choice.ID) {
			others = append(others, host.Item(labels[choice.ID], true, func() { store(append(chosen, choice.ID)) }))
		}
	}
	l.rows.Objects = nil
	for i, id := range chosen {
		up := ui.NewButton("", theme.MoveUpIcon(), func() {
			slices.Reverse(chosen[i-1 : i+1])
			store(chosen)
		}).Flat()
		remove := ui.NewButton("", theme.CancelIcon(), func() { store(slices.Delete(chosen, i, i+1)) }).Flat()
		ui.SetEnabled(up, i > 0)
		line := ui.Row(0, []ui.Span{ui.Rest}, ui.Pad(0, 8, ui.NewText(labels[id], ui.Body)), up, remove)
		l.rows.Add(ui.NewBox(ui.Paint{Fill: theme.ColorNameBackground, Radius: 6}, line))
	}
	if len(others) > 0 {
		l.rows.Add(ui.Row(0, nil, ui.NewMenuButton(l.shell.Key("settings.add"), theme.MenuDropDownIcon(), func() []*fyne.MenuItem { return others })))
	}
}
