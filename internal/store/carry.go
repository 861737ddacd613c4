package store

import (
	"context"
	"database/sql/driver"
	"fmt"
	"time"

	"github.com/mattn/go-sqlite3"
)

// carried is what a restore takes from the file that it replaces.
type carried struct {
	Position
	tables   []tableRows // none unless all could be read, and make sense
	counters map[counter]int64
	after    []string // see Kind.afterRestore
}

// carryOver reads as much as a file's bytes still give, whatever their format.
func (k Kind) carryOver(ctx context.Context, path string, image []byte) (c carried) {
	c.after = k.afterRestore
	read := func(tx *Tx) (err error) {
		c.Position, _ = tx.Position()
		c.counters = tx.readCounters()
		c.tables, err = k.fit(ctx, tx)
		return err
	}
	if k.inspect(ctx, path, image, read) != nil {
		// One that is newer, or too damaged to be upgraded, is read as it stands. It may give nothing.
		_ = k.onImage(ctx, path, image, func(l *link) error { return l.reading(ctx, read) })
	}
	return c
}

func (tx *Tx) readCounters() map[counter]int64 {
	values := map[counter]int64{}
	for _, c := range tx.kind.counters {
		var value int64
		if tx.db.Table(c.table).Select(c.column).Row().Scan(&value) == nil {
			values[c] = value
		}
	}
	return values
}

// fit reads the tables that a restore keeps, and tries them in an empty file of the newest format, so
// that damage in them cannot spoil what is restored.
func (k Kind) fit(ctx context.Context, old *Tx) (tables []tableRows, err error) {
	trial, err := k.inMemory(old.path)
	if err != nil {
		return nil, err
	}
	defer trial.discard()
	err = trial.writing(ctx, func(tx *Tx) (err error) {
		if err := tx.migrate(0); err != nil {
			return err
		}
		tables, err = old.readTables(k.kept, tx)
		return err
	})
	if err == nil {
		err = trial.raw(ctx, func(conn *sqlite3.SQLiteConn) error { return writeTables(conn, tables) })
	}
	if err == nil {
		err = trial.reading(ctx, k.checkKept)
	}
	if err != nil {
		return nil, err
	}
	return tables, nil
}

// writeInto writes what is carried into the file that is about to be restored, which is at a position.
func (c carried) writeInto(restored *sqlite3.SQLiteConn, at Position) error {
	// The restore's entry goes above every one that it replaces, so that no number comes to mean
	// another change. It is also the later in time, which is how MovedOn knows it for news.
	when := time.Now()
	if when.Before(c.time()) {
		when = c.time()
	}
	_, err := restored.Exec("UPDATE log SET id = max(id, ? + 1), at = ? WHERE id = ?",
		[]driver.Value{int64(c.Revision), when.Format(time.RFC3339), int64(at.Revision)})
	if err != nil || c.identity != at.identity {
		return err
	}
	for counter, value := range c.counters {
		if _, err := restored.Exec(fmt.Sprintf("UPDATE %s SET %[2]s = max(%[2]s, ?)", counter.table, counter.column), []driver.Value{value}); err != nil {
			return err
		}
	}
	if err := writeTables(restored, c.tables); err != nil {
		return err
	}
	for _, statement := range c.after {
		if _, err := restored.Exec(statement, []driver.Value{int64(at.Revision)}); err != nil {
			return err
		}
	}
	return nil
}
