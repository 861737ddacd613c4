package desk

import (
	"context"
	"path/filepath"
	"strings"

	"arbitro/internal/store"
)

// SeasonExtension ends the name of a season's file.
const SeasonExtension = store.SeasonExtension

// IsSeason reports whether a file is named as a season.
func IsSeason(path string) bool { return strings.EqualFold(filepath.Ext(path), SeasonExtension) }

// fileKind is what backups need to know of a kind of file. An event's and a season's are listed,
// checked and restored in the same way.
type fileKind struct {
	store.Kind
	// glance says how much a file holds, or why that makes no sense.
	glance func(path string, tx *store.Tx) (store.Glance, error)
}

func kindOf(path string) fileKind {
	if IsSeason(path) {
		return fileKind{store.Seasons, glanceAtSeason}
	}
	return fileKind{store.Events, glanceAtEvent}
}

func glanceAtEvent(path string, tx *store.Tx) (store.Glance, error) {
	glance, err := tx.Glance()
	if err == nil {
		err = holdsAnEvent(path)(tx)
	}
	return glance, err
}

func glanceAtSeason(_ string, tx *store.Tx) (store.Glance, error) {
	s, err := tx.LoadSeason()
	if err != nil {
		return store.Glance{}, err
	}
	return store.Glance{OfSeason: true, Events: len(s.State().Events), Players: len(s.State().People)}, nil
}

// examine says how much a backup holds, or why it cannot be restored.
func (k fileKind) examine(ctx context.Context, path string) (glance store.Glance, err error) {
	err = k.Examine(ctx, path, func(tx *store.Tx) error {
		glance, err = k.glance(path, tx)
		return err
	})
	return glance, err
}
