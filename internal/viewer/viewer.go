// Package viewer shows a file in the system's own program for it.
package viewer

import "path/filepath"

// Open shows a file, or says why it could not. It may not return until the viewer is closed.
func Open(path string) error {
	absolute, err := filepath.Abs(path) // which no program takes for an option
	if err != nil {
		return err
	}
	return open(absolute)
}
