package rules

import "maps"

// GameFile is a file that describes a game, with the pictures that it names.
type GameFile struct {
	Source
	Pictures map[string]string // each one's bytes, by its name
}

// IsZero reports whether there is no file, as for a game that is written in Go.
func (f GameFile) IsZero() bool { return f.Text == "" }

// Equal reports whether two files are the same in every respect.
func (f GameFile) Equal(other GameFile) bool {
	return f.Source == other.Source && maps.Equal(f.Pictures, other.Pictures)
}
