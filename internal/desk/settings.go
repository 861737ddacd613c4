package desk

import (
	"context"
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Set changes settings. An empty value brings back the default.
func (d *Desk) Set(ctx context.Context, values rules.Values) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if err := e.Set(values); err != nil {
			return err
		}
		var changes []msg.Text
		now := e.Settings().Values
		for _, key := range slices.Sorted(maps.Keys(now)) {
			if e.State().Chosen[key] != e.before.State().Chosen[key] {
				changes = append(changes, msg.Raw(key+"="+now[key]))
			}
		}
		e.Text = msg.Key("log.set").With("Changes", msg.All(changes))
		return nil
	})
}
