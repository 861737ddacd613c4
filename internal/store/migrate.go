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

// Each file takes the format one version on, and a file's user_version counts those that it has had.
// They are plain SQL because GORM's own migrations rebuild tables, and can lose rows in doing so.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is well formed
	scripts := make([]string, len(names))
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name) // just listed
		scripts[i] = string(script)
	}
	return scripts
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
