package store

import (
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"github.com/mattn/go-sqlite3"

	"arbitro/internal/hall"
)

// hallTables are beside the history, so a restore leaves them as they are: the links on printed sheets
// keep working, a referee who was removed stays out, and the clock runs on.
var hallTables = []string{"hall", "extra_time", "referees", "reports"}

// keptOnRestore is what a restore takes from the file that it replaces.
type keptOnRestore struct {
	Position
	hall map[string][][]driver.Value // the rows of each table; nil unless all could be read
}

// keptOnRestore reads as much as the file still gives.
func (tx *Tx) keptOnRestore() (l keptOnRestore) {
	l.Position, _ = tx.Position()
	newest := len(migrations())
	if version, _ := tx.version(newest); version != newest {
		return l
	}
	if _, err := tx.Hall(nil); err != nil {
		return l
	}
	tables := map[string][][]driver.Value{}
	for _, table := range hallTables {
		var err error
		if tables[table], err = tx.dump(table); err != nil {
			return l
		}
	}
	l.hall = tables
	return l
}

func (tx *Tx) dump(table string) (all [][]driver.Value, err error) {
	rows, err := tx.db.Table(table).Rows()
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // Err has its failures
	columns, err := rows.Columns()
	for err == nil && rows.Next() {
		row, targets := make([]driver.Value, len(columns)), make([]any, len(columns))
		for i := range row {
			targets[i] = (*any)(&row[i])
		}
		all, err = append(all, row), rows.Scan(targets...)
	}
	if err == nil {
		err = rows.Err()
	}
	return all, err
}

// writeInto writes the legacy into the file that is about to be restored, which is at a position.
func (l keptOnRestore) writeInto(restored *sqlite3.SQLiteConn, at Position) error {
	// The restore's entry goes above every one that it replaces, so that no number comes to mean
	// another change. It is also the later in time, which is how MovedOn knows it for news.
	when := time.Now()
	if when.Before(l.time()) {
		when = l.time()
	}
	_, err := restored.Exec("UPDATE log SET id = max(id, ? + 1), at = ? WHERE id = ?",
		[]driver.Value{int64(l.Revision), when.Format(time.RFC3339), int64(at.Revision)})
	if !l.sameEvent(at) {
		return err
	}
	for table, rows := range l.hall {
		if err == nil {
			_, err = restored.Exec("DELETE FROM "+table, nil)
		}
		for _, row := range rows {
			if err == nil {
				_, err = restored.Exec(fmt.Sprintf("INSERT INTO %s VALUES (?%s)", table, strings.Repeat(", ?", len(row)-1)), row)
			}
		}
	}
	return err
}

// furnishHall gives a new file the links, the clock and the reports of another.
func (tx *Tx) furnishHall(h *hall.State) error {
	for _, referee := range h.Referees {
		if err := tx.AddReferee(referee); err != nil {
			return err
		}
	}
	for _, report := range h.Submissions {
		if err := tx.SaveSubmission(report); err != nil {
			return err
		}
	}
	return tx.SetBoard(h.Board)
}
