package store

import (
	"context"
	"embed"
	"encoding/json"

	"arbitro/internal/backup"
	"arbitro/internal/season"
)

// SeasonExtension ends the name of a season's file.
const SeasonExtension = ".season"

//go:embed seasons
var seasonMigrations embed.FS

// Seasons is the kind of file that holds a season.
var Seasons = Kind{
	extension:     SeasonExtension,
	applicationID: 0x41726253, // "ArbS"
	migrations:    readMigrations(seasonMigrations, "seasons"),
	identity:      "SELECT secret FROM season",
	foreign:       "file.not_a_season",
	checkKept:     func(*Tx) error { return nil },
}

var seasonKinds = schema[season.State]{
	plain("settings", func(s *season.State) *[]season.Setting { return &s.Settings }),
	plain("events", func(s *season.State) *[]season.Event { return &s.Events }),
	plain("placings", func(s *season.State) *[]season.Placing { return &s.Placings }),
	plain("games", func(s *season.State) *[]season.Game { return &s.Games }),
	converted("factions", func(s *season.State) *[]season.Faction { return &s.Factions }, season.Faction.Equal, rowOfFaction, factionOfRow),
	plain("people", func(s *season.State) *[]season.Person { return &s.People }),
	plain("spellings", func(s *season.State) *[]season.Spelling { return &s.Spellings }),
	plain("distincts", func(s *season.State) *[]season.Distinct { return &s.Distincts }),
}

type factionRow struct{ ID, Name string }

func rowOfFaction(f season.Faction) factionRow {
	name, _ := json.Marshal(f.Name) // it holds only texts
	return factionRow{f.ID, string(name)}
}

func factionOfRow(r factionRow) (season.Faction, error) {
	f := season.Faction{ID: r.ID}
	err := json.Unmarshal([]byte(r.Name), &f.Name)
	return f, err
}

// SeasonPatch is one change to a season.
type SeasonPatch = PatchOf[season.State]

// DiffSeasons returns the patch that leads from one state to another. It is empty if they agree.
func DiffSeasons(before, after season.State) SeasonPatch { return seasonKinds.diff(before, after) }

// BuildSeason returns the bytes of a file that has a season, and no history but a first entry. Messages
// call it by a path.
func BuildSeason(ctx context.Context, path string, state season.State, first Entry) (backup.Content, error) {
	image, err := Seasons.build(ctx, path, func(tx *Tx) error {
		if err := tx.db.Exec("INSERT INTO season VALUES (1, ?)", state.Secret).Error; err != nil {
			return err
		}
		if err := tx.WriteSeason(DiffSeasons(season.State{}, state)); err != nil {
			return err
		}
		return tx.Log(first, nil)
	})
	return contentOf(image), err
}

// LoadSeason reads the whole season.
func (tx *Tx) LoadSeason() (*season.Season, error) {
	var state season.State
	err := tx.db.Raw(Seasons.identity).Row().Scan(&state.Secret)
	if err == nil {
		err = seasonKinds.load(tx.db, &state)
	}
	if err != nil {
		return nil, tx.unreadable(err)
	}
	s, err := season.Restore(state)
	return s, tx.unreadable(err)
}

// WriteSeason makes a patch's changes in the file.
func (tx *Tx) WriteSeason(patch SeasonPatch) error { return patch.write(tx.db) }

// SeasonPatch returns what an entry changed.
func (tx *Tx) SeasonPatch(id int) (SeasonPatch, error) { return seasonKinds.patchOf(tx, id) }
