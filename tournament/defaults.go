package tournament

import (
	"maps"
	"slices"

	"arbitro/rules"
)

// freezeDefaults makes today's defaults the event's own.
func (e *Event) freezeDefaults() {
	defaults := rules.Values{}
	for _, s := range e.allSettings() {
		defaults[s.Key] = s.Default
	}
	e.state.Defaults = defaults
}

// withOwnDefaults returns some settings with the defaults that the event was made with, in place of
// today's.
func (e *Event) withOwnDefaults(settings rules.Settings) rules.Settings {
	settings = slices.Clone(settings)
	for i, s := range settings {
		if own, stored := e.state.Defaults[s.Key]; stored {
			settings[i].Default = own
		}
	}
	return settings
}

// storedValues returns what was chosen, over the event's own defaults. Both come from a file, so both
// are checked.
func (e *Event) storedValues() rules.Values {
	values := rules.Values{}
	maps.Copy(values, e.state.Defaults)
	maps.Copy(values, e.state.Chosen)
	return values
}
