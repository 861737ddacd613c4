package tournament

import (
	"slices"

	"arbitro/rules"
)

// occasionKeys are the settings that say which event it is and how far it has got, and not how it is run.
var occasionKeys = []string{"name", "date", keyLeagueState}

// SetUpLike gives a new event of the same game what the organiser has set up in another: its settings but for
// those of that one occasion, its attached files, its floor and its fields. The given settings outrank the other's.
func (e *Event) SetUpLike(other *Event, given rules.Values) error {
	err := e.reconfigure(func() { e.state.Attachments = slices.Clone(other.state.Attachments) })
	if err != nil {
		return err
	}
	carried := rules.Values{}
	for _, s := range other.allSettings() {
		// The other's own default may not be today's.
		_, chosen := other.state.Chosen[s.Key]
		if value := other.settings.Values[s.Key]; (chosen || value != e.settings.Values[s.Key]) && !slices.Contains(occasionKeys, s.Key) {
			carried[s.Key] = value
		}
	}
	if err := e.setAsPlayed(carried); err != nil {
		return err
	}
	if err := e.floor().copyFrom(other.floor()); err != nil {
		return err
	}
	e.state.Fields = slices.Clone(other.state.Fields)
	return e.Set(given)
}

// copyFrom takes over another event's terrain as it stands. Of a league, which has no floor, it takes what was
// laid by hand before it became one.
func (f floor) copyFrom(other floor) error {
	if other.terrain != nil {
		saved, err := other.save()
		if err == nil {
			_, err = f.load(saved)
		}
		if err != nil {
			return err
		}
	} else {
		for _, setup := range other.state.Setups {
			if setup.Method == 0 {
				put(&f.state.Setups, setup)
			}
		}
	}
	f.state.TableNames = slices.Clone(other.state.TableNames)
	return f.floor().furnish()
}
