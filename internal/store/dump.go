package store

import (
	"database/sql/driver"
	"fmt"
	"slices"
	"strings"

	"github.com/mattn/go-sqlite3"
)

// tableRows is the content of a table, on its way from one file to another.
type tableRows struct {
	table   string
	columns []string // quoted
	rows    [][]driver.Value
}

// readTables reads some tables, as far as the file has columns in common with another.
func (tx *Tx) readTables(names []string, other *Tx) (tables []tableRows, err error) {
	for _, name := range names {
		own, err := tx.columnsOf(name)
		if err != nil {
			return nil, err
		}
		theirs, err := other.columnsOf(name)
		if err != nil {
			return nil, err
		}
		t := tableRows{table: name, columns: slices.DeleteFunc(own, func(column string) bool { return !slices.Contains(theirs, column) })}
		if len(t.columns) == 0 {
			continue
		}
		if err := t.read(tx); err != nil {
			return nil, err
		}
		tables = append(tables, t)
	}
	return tables, nil
}

func (tx *Tx) columnsOf(table string) (columns []string, err error) {
	err = tx.db.Raw(`SELECT format('"%w"', name) FROM pragma_table_info(?)`, table).Scan(&columns).Error
	return columns, err
}

func (t *tableRows) read(tx *Tx) error {
	rows, err := tx.db.Raw(fmt.Sprintf("SELECT %s FROM %s", strings.Join(t.columns, ", "), t.table)).Rows()
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err has its failures
	for rows.Next() {
		row, targets := make([]driver.Value, len(t.columns)), make([]any, len(t.columns))
		for i := range row {
			targets[i] = (*any)(&row[i])
		}
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		t.rows = append(t.rows, row)
	}
	return rows.Err()
}

// writeTables replaces the content of tables.
func writeTables(conn *sqlite3.SQLiteConn, tables []tableRows) error {
	for _, t := range slices.Backward(tables) { // a table comes after any that it refers to
		if _, err := conn.Exec("DELETE FROM "+t.table, nil); err != nil {
			return err
		}
	}
	for _, t := range tables {
		insert := fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", t.table, strings.Join(t.columns, ", "), strings.Repeat(", ?", len(t.columns)-1))
		for _, row := range t.rows {
			if _, err := conn.Exec(insert, row); err != nil {
				return err
			}
		}
	}
	return nil
}
