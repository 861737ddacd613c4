package hall

import (
	"testing"

	"arbitro/internal/games"
	"arbitro/tournament"
)

func TestAPassOpensOnlyForItsPlayerAndPurposeUntilItIsRenewed(t *testing.T) {
	game, err := games.Find("generic")
	if err != nil {
		t.Fatal(err)
	}
	e, err := tournament.New(game, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := e.AddPlayers([]tournament.Entrant{{Profile: tournament.Profile{Name: "Sample 1"}}, {Profile: tournament.Profile{Name: "Sample 2"}}}); err != nil {
		t.Fatal(err)
	}
	state, pass := &State{Controls: Controls{Key: "sample key"}}, Pass{OwnPage, 2}
	secret := state.passSecret(pass)
	if p, err := state.PlayerFor(e, OwnPage, secret); err != nil || p.Name != "Sample 2" {
		t.Errorf("the pass opens for %q (%v)", p.Name, err)
	}

	renewed := &State{Controls: state.Controls, Renewals: map[Pass]int{pass: 1}}
	refused := map[string]struct {
		state   *State
		purpose Purpose
		secret  string
	}{
		"another purpose": {state, Captaincy, secret},
		"another player":  {state, OwnPage, state.passSecret(Pass{OwnPage, 1})[:5] + secret[5:]},
		"nobody":          {state, OwnPage, state.passSecret(Pass{OwnPage, 3})},
		"another event":   {&State{Controls: Controls{Key: "other key"}}, OwnPage, secret},
		"no key":          {&State{}, OwnPage, (&State{}).passSecret(pass)},
		"renewed":         {renewed, OwnPage, secret},
	}
	for name, c := range refused {
		if p, err := c.state.PlayerFor(e, c.purpose, c.secret); err == nil {
			t.Errorf("%s: it opens for %q", name, p.Name)
		}
	}
}
