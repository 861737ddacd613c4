package store

import "arbitro/rules"

// defaultsTable is written once, when the event is made, and is not in the history.
var defaultsTable = tableOf[setting]("defaults")

func (tx *Tx) writeDefaults(defaults rules.Values) error {
	var rows []setting
	for name, value := range defaults {
		rows = append(rows, setting{name, value})
	}
	return defaultsTable.put(tx.db, rows)
}

func (tx *Tx) readDefaults() (rules.Values, error) {
	rows, err := defaultsTable.read(tx.db)
	defaults := make(rules.Values, len(rows))
	for _, row := range rows {
		defaults[row.Name] = row.Value
	}
	return defaults, err
}
