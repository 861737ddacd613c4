package tournament

import (
	"maps"
	"slices"

	"arbitro/rules"
)

// freezeDefaults makes today's defaults the event's own. Those of a game file are left to the event's
// copy of that, so that they change when it is replaced.
func (e *Event) freezeDefaults() {
	program := *e
	if !e.game.File.IsZero() {
		program.game.Defaults, program.game.Settings = nil, nil
	}
	defaults := rules.Values{}
	for _, s := range program.allSettings() {
		defaults[s.Key] = s.Default
	}
	e.state.Defaults = defaults
}

// ownDefaults returns the defaults that the event was made with, under those of its game file.
func (e *Event) ownDefaults() rules.Values {
	if e.game.File.IsZero() {
		return e.state.Defaults
	}
	defaults := rules.Values{}
	maps.Copy(defaults, e.state.Defaults)
	maps.Copy(defaults, expandPreset(e.game.Defaults, nil))
	return defaults
}

// withOwnDefaults returns some settings with the defaults that the event was made with, in place of
// today's.
func (e *Event) withOwnDefaults(settings rules.Settings) rules.Settings {
	settings = slices.Clone(settings)
	defaults := e.ownDefaults()
	for i, s := range settings {
		if own, stored := defaults[s.Key]; stored {
			settings[i].Default = own
		}
	}
	return settings
}

// storedValues returns what was chosen, over the event's own defaults. Both come from a file, so both
// are checked.
func (e *Event) storedValues() rules.Values {
	values := rules.Values{}
	maps.Copy(values, e.ownDefaults())
	maps.Copy(values, e.state.Chosen)
	return values
}
