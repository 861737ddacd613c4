// Package kinds lists the answers to the one question that a new event asks: what kind is it?
//
// A kind is only a way to start. It stands for a few settings, and nothing stores it.
package kinds

import (
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Kind is one kind of event. Its name is "kind.ID" in the catalogues, and the line that explains it
// is "kind.ID.help".
type Kind struct {
	ID       string
	Settings rules.Values // what makes an event of this kind
	// Number is the key of the one among them that the organiser is asked for at once, if any.
	Number string
	// OwnRounds is true if the event works out its number of rounds, so that nobody is asked for it.
	OwnRounds     bool
	SamplePlayers int // how many a sample event has
}

// All lists the kinds, the plainest first.
func All() []Kind {
	return []Kind{
		{ID: "singles", SamplePlayers: 12},
		{ID: "teams", Settings: rules.Values{"team_size": "4"}, Number: "team_size", SamplePlayers: 32},
		{ID: "round-robin", Settings: rules.Values{"format": "round-robin"}, OwnRounds: true, SamplePlayers: 6},
		{ID: "doubles", Settings: rules.Values{"doubles": "yes"}, SamplePlayers: 8},
		{ID: "groups", Settings: rules.Values{"format": "round-robin", "groups": "4", "cut": "8"}, Number: "groups", OwnRounds: true, SamplePlayers: 16},
		{ID: "lives", Settings: rules.Values{"lives": "2"}, Number: "lives", OwnRounds: true, SamplePlayers: 12},
		{ID: "league", Settings: rules.Values{"format": "league", "league_meetings": "2"}, Number: "league_meetings", OwnRounds: true, SamplePlayers: 10},
		{ID: "league-lists", Settings: rules.Values{"format": "league", "league_opponents": "6"}, Number: "league_opponents", OwnRounds: true, SamplePlayers: 10},
	}
}

// Find returns the kind with an id. The empty id stands for the first.
func Find(id string) (Kind, error) {
	all := All()
	at := slices.IndexFunc(all, func(k Kind) bool { return k.ID == id || id == "" })
	if at < 0 {
		ids := make([]string, len(all))
		for i, k := range all {
			ids[i] = k.ID
		}
		return Kind{}, msg.NotFound(msg.Key("kinds.unknown").Str("Value", id).With("Choices", msg.AnyOf(ids)))
	}
	return all[at], nil
}

// Name returns what the kind is called.
func (k Kind) Name() msg.Text { return msg.Key("kind." + k.ID) }

// Help returns the line that explains the kind.
func (k Kind) Help() msg.Text { return msg.Key("kind." + k.ID + ".help") }

// With returns the kind's settings, and over them those that were chosen.
func (k Kind) With(chosen rules.Values) rules.Values {
	values := rules.Values{}
	maps.Copy(values, k.Settings)
	maps.Copy(values, chosen)
	return values
}
