package tournament_test

import (
	"maps"
	"slices"
	"testing"

	"arbitro/internal/games"
	"arbitro/rules"
	"arbitro/tournament"
)

// withOtherDefaults returns a game as a later release might have it, and notes how it is configured.
func withOtherDefaults(game rules.Game, configured *rules.Values) rules.Game {
	game.Defaults = rules.Values{"bands": "0:1-1,1:9-0", "bye_points": "7", "tiebreaks": "wins"}
	game.Settings = slices.Clone(game.Settings)
	for i, s := range game.Settings {
		switch s.Kind {
		case rules.OneOf:
			game.Settings[i].Default = s.Choices[len(s.Choices)-1].ID
		case rules.FreeText:
			game.Settings[i].Default = "something else"
		default:
		}
	}
	configure := game.Configure
	game.Configure = func(c rules.Config) (rules.Rules, error) {
		*configured = c.Values
		return configure(c)
	}
	return game
}

func TestAnEventKeepsTheDefaultsThatItWasMadeWith(t *testing.T) {
	for _, game := range games.BuiltIn() {
		plain, err := tournament.New(game, 1, nil)
		if err != nil {
			t.Fatal(err)
		}
		stored, err := tournament.New(game, 1, rules.Values{"tiebreaks": "vp_for"})
		if err != nil {
			t.Fatal(err)
		}
		var configured rules.Values
		later, err := tournament.Restore(withOtherDefaults(game, &configured), stored.State())
		if err == nil {
			err = later.Set(rules.Values{"tiebreaks": ""})
		}
		want := plain.Settings().Values
		if err != nil || !maps.Equal(later.Settings().Values, want) {
			t.Fatalf("%s: got %v", game.ID, err)
		}
		for _, group := range later.SettingGroups() {
			for _, s := range group.Settings {
				if value, own := configured[s.Key]; s.Default != want[s.Key] || (own && value != want[s.Key]) {
					t.Errorf("%s: %s has the default %q, and the game was given %q", game.ID, s.Key, s.Default, value)
				}
			}
		}
	}
}

func TestAStoredDefaultThatMakesNoSenseIsRefused(t *testing.T) {
	game := games.BuiltIn()[0]
	if _, err := tournament.Restore(game, tournament.State{Game: game.ID, Defaults: rules.Values{"format": "ladder"}}); err == nil {
		t.Error("the event opened")
	}
}
