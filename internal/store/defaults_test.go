package store

import (
	"maps"
	"path/filepath"
	"testing"
	"time"

	"arbitro/internal/games"
	"arbitro/rules"
	"arbitro/tournament"
)

// A setting that an older file has no default for would follow each release's, and so could re-rank it.
func TestEveryFileHasItsOwnDefaultForEverySetting(t *testing.T) {
	first := Events
	first.migrations = first.migrations[:1]
	for _, id := range []string{"operation-ww2", "twilight-struggle", "generic"} { // the games of format 1
		game, err := games.Find(id)
		check(t, err)
		event, err := tournament.New(game, 1, nil)
		check(t, err)
		older, err := first.create(t.Context(), filepath.Join(t.TempDir(), "older"+Extension), func(tx *Tx) error {
			return tx.db.Create(&eventRow{ID: 1, Game: id}).Error
		})
		check(t, err)
		check(t, older.Close())
		given := load(t, opened(t, older.Path())).Defaults
		for key, today := range event.Settings().Values {
			if _, stored := given[key]; !stored {
				t.Errorf("%s: no migration has INSERT INTO defaults SELECT '%s', '%s' FROM event", id, key, today)
			}
		}
	}
}

func TestANewFileHasJustTheDefaultsThatItWasMadeWith(t *testing.T) {
	state := twoPlayers.Clone()
	state.Defaults = rules.Values{"rounds": "5", "bye_points": ""}
	f, err := Create(t.Context(), filepath.Join(t.TempDir(), "new"+Extension), state, Entry{At: time.Now()})
	check(t, err)
	if got := load(t, f).Defaults; !maps.Equal(got, state.Defaults) {
		t.Errorf("got %v", got)
	}
	check(t, f.Close())
}
