package disk

import (
	"io/fs"
	"path/filepath"
)

// IsFile reports whether something is a file of bytes, and not a folder, a device or a pipe.
//
// It is wider than IsRegular. On Windows, Go calls a file irregular if it is a reparse point of a kind
// that Go does not know, and so is a file that OneDrive or another cloud folder looks after.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// Absolute returns a path in full, or as it is if the working folder cannot be found.
func Absolute(path string) string {
	whole, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	return whole
}
