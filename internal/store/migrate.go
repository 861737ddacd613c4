package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// applicationID marks a SQLite file as an event. It spells "Arbi".
const applicationID = 0x41726269

// The folder migrations/N takes the format to version N, which is a file's user_version. It has a
// script for each capability, and they run in order of name. They are plain SQL because GORM's own
// migrations rebuild tables, and can lose rows in doing so.
//
//go:embed migrations
var migrationFiles embed.FS

// migrations returns the SQL of each version, from the first.
func migrations() (scripts []string) {
	for {
		names, _ := fs.Glob(migrationFiles, fmt.Sprintf("migrations/%d/*.sql", len(scripts)+1)) // the pattern is well formed
		if len(names) == 0 {
			return scripts
		}
		var script []byte
		for _, name := range names {
			part, _ := migrationFiles.ReadFile(name) // just listed
			script = append(script, part...)
		}
		scripts = append(scripts, string(script))
	}
}

func (tx *Tx) initialise(state tournament.State, first Entry) error {
	if err := tx.db.Exec(fmt.Sprintf("PRAGMA application_id = %d", applicationID)).Error; err != nil {
		return err
	}
	if err := tx.migrate(migrations(), 0); err != nil {
		return err
	}
	if err := tx.db.Create(&eventRow{ID: 1, Game: state.Game, Seed: state.Seed}).Error; err != nil {
		return err
	}
	if err := tx.Write(Diff(tournament.State{}, state)); err != nil {
		return err
	}
	return tx.Log(first, nil)
}

// upgrade checks that the file is an event, and runs the migrations that it has not had. It calls
// before first, and does not go on if that fails.
func (l *link) upgrade(ctx context.Context, scripts []string, before func(*Tx) error) error {
	l.format = len(scripts)
	var version int
	err := l.view(ctx, func(tx *Tx) (err error) {
		version, err = tx.version(len(scripts))
		return err
	})
	if err != nil || version == len(scripts) {
		return err
	}
	return l.update(ctx, func(tx *Tx) error {
		version, err := tx.version(len(scripts))
		if err != nil || version == len(scripts) { // another process may have been quicker
			return err
		}
		if err := before(tx); err != nil {
			return err
		}
		return tx.migrate(scripts, version)
	})
}

func (tx *Tx) version(newest int) (int, error) {
	var id, version int
	row := tx.db.Raw("SELECT * FROM pragma_application_id, pragma_user_version").Row()
	switch err := row.Scan(&id, &version); {
	case err != nil:
		return 0, err
	case id != applicationID || version < 1:
		return 0, notAnEvent(tx.path)
	case version > newest:
		return 0, Newer.error(msg.Key("file.newer").Str("Path", tx.path).Int("Version", version).Int("Newest", newest), nil)
	}
	return version, nil
}

func (tx *Tx) migrate(scripts []string, from int) error {
	for _, script := range scripts[from:] {
		if err := tx.db.Exec(script).Error; err != nil {
			return err
		}
	}
	tx.format = len(scripts)
	return tx.db.Exec(fmt.Sprintf("PRAGMA user_version = %d", len(scripts))).Error
}
