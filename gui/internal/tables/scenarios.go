package tables

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/floorfile"
	"arbitro/internal/msg"
	"arbitro/rules"
)

// scenarios is the dialog that says which scenarios are played and how. A change takes effect at once.
type scenarios struct {
	*Screen
	dialog *host.Dialog
	body   *fyne.Container
}

func (s *Screen) chooseScenarios() {
	c := &scenarios{Screen: s, body: ui.Stack(4)}
	c.fill()
	c.dialog = s.Open(&host.Dialog{Title: s.Key("tables.scenarios.title"), Body: c.body, Dismiss: s.Key("dialog.done"), Width: 720})
}

func (c *scenarios) fill() {
	files := map[rules.ScenarioID]string{}
	for _, own := range c.Event.OwnScenarios() {
		files[own.ID] = own.File
	}
	var rows []fyne.CanvasObject
	for _, scenario := range rules.ScenariosOf(c.Event.Rules()) {
		rows = append(rows, c.row(scenario, files[scenario.ID]))
	}
	add := ui.NewButton(c.Key("tables.scenarios.add"), theme.ContentAddIcon(), c.add)
	rows = append(rows, ui.Row(12, []ui.Span{ui.Own, ui.Rest}, add, ui.NewLines(c.Key("tables.scenarios.advice"), ui.Caption, 2)), ui.Gap(0, 4), ui.NewRule(), ui.Gap(0, 2))
	for _, group := range c.Event.SettingGroups() {
		for _, setting := range group.Settings {
			if setting.Kind == rules.OneOf && (setting.OfTerrain || setting.Key == "scenarios" || setting.Key == "sides") {
				rows = append(rows, c.choice(setting))
			}
		}
	}
	ui.Replace(c.body, rows...)
}

func (c *scenarios) row(scenario rules.Scenario, file string) fyne.CanvasObject {
	inPlay := widget.NewCheck(c.Text(scenario.Name), nil)
	inPlay.Checked = slices.Contains(c.Event.Settings().Scenarios, scenario.ID)
	inPlay.OnChanged = func(on bool) { c.play(scenario.ID, on) }
	row := ui.Row(8, []ui.Span{ui.Own, ui.Rest}, inPlay, ui.NewText(file, ui.Caption.Aligned(fyne.TextAlignTrailing)))
	if file != "" {
		row.Add(ui.NewButton(c.Key("tables.remove"), theme.DeleteIcon(), func() {
			c.change(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
				return d.RemoveScenario(ctx, scenario.ID)
			})
		}))
	}
	return row
}

func (c *scenarios) choice(setting rules.Setting) fyne.CanvasObject {
	options := make([]ui.Option[string], len(setting.Choices))
	for i, choice := range setting.Choices {
		options[i] = ui.Option[string]{Value: choice.ID, Label: c.Text(choice.Label)}
	}
	list := ui.NewSelect(options, func(value string) { c.set(setting.Key, value) })
	list.SetValue(c.Event.Settings().Values[setting.Key])
	about := ui.Stack(0, ui.NewText(c.Text(setting.Label()), ui.Strong), ui.NewParagraph(c.Text(setting.Help()), ui.Caption))
	return ui.Pad(3, 0, ui.Row(16, []ui.Span{ui.Rest, ui.Fixed(230)}, about, ui.Middle(list)))
}

func (c *scenarios) play(id rules.ScenarioID, on bool) {
	var list []string
	for _, other := range c.Event.Settings().Scenarios {
		if other != id {
			list = append(list, string(other))
		}
	}
	if on {
		list = append(list, string(id))
	}
	if len(list) == 0 { // the setting would take that to mean all of them
		c.show(msg.Invalid(msg.Key("tables.scenarios.last")))
		return
	}
	c.set("scenario_list", strings.Join(list, ","))
}

func (c *scenarios) set(key, value string) {
	c.change(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, rules.Values{key: value})
	})
}

func (c *scenarios) add() {
	c.AskFile(c.Key("tables.scenarios.file"), c.folder(), []string{".toml"}, func(path string) {
		c.change(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
			files, err := floorfile.ReadScenarios(path)
			if err != nil {
				return desk.Receipt{}, err
			}
			return d.AddScenario(ctx, files[0])
		})
	})
}

func (c *scenarios) change(change host.Change) { c.show(c.Try(change)) }

func (c *scenarios) show(err error) {
	c.Window.Canvas().Unfocus() // the widget that has the keyboard is about to be replaced
	c.fill()
	c.dialog.Complain(err)
	c.dialog.Fit()
}
