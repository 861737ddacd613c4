package sample

import (
	"path/filepath"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/kinds"
)

func TestEveryKindHasANameAndASampleThatVerifies(t *testing.T) {
	for _, kind := range kinds.All() {
		t.Run(kind.ID, func(t *testing.T) {
			if say := i18n.For(i18n.English); say.Text(kind.Name()) == kind.Name().Key || say.Text(kind.Help()) == kind.Help().Key {
				t.Error("it has no name, or no line to explain it")
			}
			plan := Plan{Game: "generic", Kind: kind.ID, Seed: 1, Players: kind.SamplePlayers, Rounds: 4, Played: 1, Language: i18n.English}
			d, err := Create(t.Context(), filepath.Join(t.TempDir(), "sample"+desk.Extension), desk.CommandLine, plan)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = d.Close() }()
			verified, err := d.Verify(t.Context())
			if err != nil || len(verified.Faults) > 0 || len(d.Event().State().Games) == 0 {
				t.Errorf("got %+v, %v, and %d games", verified, err, len(d.Event().State().Games))
			}
		})
	}
}
