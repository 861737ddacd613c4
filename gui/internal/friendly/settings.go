package friendly

import (
	"maps"

	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/settings"
	"arbitro/internal/desk"
	"arbitro/rules"
)

// showSettings offers the game's own settings. The form shows them as those of an event that is never saved.
func (m *meeting) showSettings() {
	game, _, err := m.agreed.Rules()
	if err != nil {
		m.Fail(err)
		return
	}
	event, err := desk.Draft(desk.Plan{Game: game.ID, Settings: m.agreed.Settings})
	if err != nil {
		m.Fail(err)
		return
	}
	skip := []string{"stock"} // there is just the one table
	for _, group := range event.SettingGroups() {
		for _, setting := range group.Settings {
			if _, own := game.Settings.Find(setting.Key); !own {
				skip = append(skip, setting.Key)
			}
		}
	}
	var form *settings.Form
	form = settings.NewForm(m.Shell, func(changed rules.Values) error {
		values := rules.Values{}
		maps.Copy(values, m.agreed.Settings)
		maps.Copy(values, changed)
		event, err := desk.Draft(desk.Plan{Game: game.ID, Settings: values})
		if err == nil {
			err = m.onSettings(values)
		}
		if err == nil {
			m.agreed.Settings = values
			form.Show(event)
		}
		return err
	}, skip...)
	form.Show(event)
	m.Open(&host.Dialog{Title: m.Text(game.Name), Body: container.NewPadded(form.Content()), Dismiss: m.Key("dialog.done"), Width: 900})
}
