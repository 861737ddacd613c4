package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// Examine reads all of a file or a backup, and changes nothing in it. It is the test that Restore
// makes: nothing may be damaged, and check must pass what the file holds.
func (k Kind) Examine(ctx context.Context, path string, check func(*Tx) error) error {
	l, err := k.loadFile(ctx, path)
	if err != nil {
		return err
	}
	defer l.discard()
	return l.reading(ctx, func(tx *Tx) error { return tx.examine(check) })
}

func (tx *Tx) examine(check func(*Tx) error) error {
	for _, part := range []func() error{tx.examinePages, tx.examineHistory, tx.examineBlobs} {
		if err := part(); err != nil {
			return tx.unreadable(err)
		}
	}
	if err := tx.kind.checkKept(tx); err != nil {
		return err
	}
	return check(tx)
}

func (tx *Tx) examinePages() error {
	var verdict string
	err := tx.db.Raw("PRAGMA integrity_check(1)").Row().Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = errors.New(strings.Join(strings.Fields(strings.TrimPrefix(verdict, "*** in database main ***")), " "))
	}
	return err
}

// examineHistory finds damage inside a row, which SQLite's own check does not look at.
func (tx *Tx) examineHistory() error {
	var entry int
	err := tx.db.Raw(`SELECT coalesce(min(id), 0) FROM log LEFT JOIN patches ON entry = id
		WHERE NOT json_valid(text) OR unixepoch(at) IS NULL OR (state != ? AND NOT json_valid(coalesce(rows, '')))`, Remark).Row().Scan(&entry)
	if err == nil && entry != 0 {
		err = fmt.Errorf("entry %d of the history is garbled", entry)
	}
	return err
}

func (tx *Tx) examineBlobs() error {
	var garbled bool
	err := tx.db.Raw("SELECT EXISTS (SELECT 1 FROM blobs WHERE sha256(content) != digest)").Row().Scan(&garbled)
	if err == nil && garbled {
		err = errors.New("an attached file is garbled")
	}
	return err
}
