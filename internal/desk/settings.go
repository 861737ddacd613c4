package desk

import (
	"context"
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Set changes settings. An empty value brings back the default.
func (d *Desk) Set(ctx context.Context, values rules.Values) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if err := e.Set(values); err != nil {
			return err
		}
		var changes []msg.Text
		for _, s := range settingsOf(e.Event, values) {
			if e.State().Chosen[s.Key] != e.before.State().Chosen[s.Key] {
				changes = append(changes, settingText(s, e.Settings()))
			}
		}
		e.Text = msg.Key("log.set").With("Changes", msg.All(changes))
		if closing := e.closingText(); !closing.IsZero() && len(changes) == 1 {
			e.Text = closing
		}
		doubts := func(e *tournament.Event) []msg.Text { return append(e.Obstacles(), e.Settings().Doubt()) }
		e.Warnings = slices.DeleteFunc(appendNew(nil, doubts(e.Event), doubts(e.before)), msg.Text.IsZero)
		return nil
	})
}

// settingsOf lists the settings that an event offers, and then any that were given though it has no use for them.
func settingsOf(e *tournament.Event, given rules.Values) (settings rules.Settings) {
	for _, group := range e.SettingGroups() {
		settings = append(settings, group.Settings...)
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if _, offered := settings.Find(key); !offered {
			settings = append(settings, rules.Setting{Key: key, Kind: rules.FreeText})
		}
	}
	return settings
}

// settingText words a setting's value as the window labels it.
func settingText(s rules.Setting, settings tournament.Settings) msg.Text {
	values := settings.Values
	if values[s.Key] == "" {
		return msg.Key("log.setting_empty").With("Label", s.Label())
	}
	value := msg.Raw(values[s.Key])
	if s.Key == "bands" {
		value = msg.Named(values[s.Key], settings.BandsText())
	}
	if s.Kind == rules.OneOf || s.Kind == rules.ListOf {
		var labels []msg.Text
		for _, id := range values.List(s.Key) {
			labels = append(labels, s.Choices[slices.IndexFunc(s.Choices, func(c rules.Choice) bool { return c.ID == id })].Label)
		}
		value = msg.All(labels)
	}
	return msg.Key("log.setting").With("Label", s.Label()).With("Value", value)
}
