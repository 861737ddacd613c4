package seasondesk

import (
	"context"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
	"arbitro/internal/season"
)

// Set changes settings. An empty value brings back the default.
func (d *Desk) Set(ctx context.Context, values season.Values) (desk.Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		before := e.Settings().Values
		if err := e.Set(values); err != nil {
			return err
		}
		var changes []msg.Text
		for _, key := range season.SettingKeys() {
			if value := e.Settings().Values[key]; value != before[key] {
				changes = append(changes, msg.Key("log.setting").With("Label", season.SettingLabel(key)).With("Value", e.Settings().Describe(key)))
			}
		}
		e.Text = msg.Key("log.set").With("Changes", msg.All(changes))
		return nil
	})
}
