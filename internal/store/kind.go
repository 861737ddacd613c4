package store

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"

	"arbitro/internal/backup"
)

// Kind describes a kind of file. It is all that opening, upgrading, copying and restoring know of
// what a file holds, beyond the tables log, patches and blobs, which every kind has.
type Kind struct {
	extension     string
	applicationID int
	migrations    []string // the SQL of each format, from the first
	identity      string   // a query for one text that tells a file, and its copies, from all others
	foreign       string   // the key of the sentence about a file that is of another kind
	readOnly      bool

	// A restore leaves some tables as the replaced file had them, provided that checkKept can read
	// them, and lets no counter go down.
	kept      []string
	checkKept func(*Tx) error
	counters  []counter
	// afterRestore are statements to run once the kept tables are in the restored file.
	afterRestore []string
}

// counter is a column, in a table of one row, that holds the highest id ever given.
type counter struct {
	table, column string
}

// Extension ends the name of an event file.
const Extension = ".arbitro"

//go:embed migrations
var eventMigrations embed.FS

// Events is the kind of file that holds an event.
var Events = Kind{
	extension:     Extension,
	applicationID: 0x41726269, // "Arbi"
	migrations:    readMigrations(eventMigrations, "migrations"),
	identity:      "SELECT game || ' ' || seed FROM event",
	foreign:       "file.not_an_event",
	kept:          slices.Concat(hallTables, []string{"forgotten"}),
	afterRestore:  forgetAgain(),
	checkKept: func(tx *Tx) error {
		_, err := tx.Hall(nil)
		return err
	},
	counters: []counter{{"ids", "last_player"}},
}

// readMigrations returns the SQL of each format. The folder N takes a file to format N, which is its
// user_version. It has a script for each capability, and they run in order of name. They are plain
// SQL because GORM's own migrations rebuild tables, and can lose rows in doing so.
func readMigrations(files fs.FS, root string) (scripts []string) {
	for {
		names, _ := fs.Glob(files, fmt.Sprintf("%s/%d/*.sql", root, len(scripts)+1)) // the pattern is well formed
		if len(names) == 0 {
			return scripts
		}
		var script []byte
		for _, name := range names {
			part, _ := fs.ReadFile(files, name) // just listed
			script = append(script, part...)
		}
		scripts = append(scripts, string(script))
	}
}

func (k Kind) newestFormat() int { return len(k.migrations) }

// ReadOnly returns the kind with its files opened so that nothing can be written to them.
func (k Kind) ReadOnly() Kind {
	k.readOnly = true
	return k
}

// Shelf returns where the backups of a file are, whether or not either exists.
func (k Kind) Shelf(path string) backup.Shelf { return backup.Of(path, k.extension) }
