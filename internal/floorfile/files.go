// Package floorfile reads and writes what a club takes from one event to the next: a saved hall, its
// own scenarios, its logo and the plan of a table.
package floorfile

import (
	"bytes"
	"path/filepath"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
	"arbitro/pdf"
	"arbitro/rules"
)

// The largest files, in kilobytes.
const (
	largestFile     = 20_000
	largestScenario = 64
)

// write saves a file whole or not at all. It replaces only a file that begins with the same mark, so
// that a slip of the hand cannot cost an event or a scenario.
func write(path, mark string, data []byte) error {
	if old, err := disk.Head(path, len(mark)); err != nil && msg.CodeOf(err) != msg.CodeNotFound {
		return err
	} else if len(old) > 0 && !bytes.HasPrefix(old, []byte(mark)) {
		return msg.Conflict(msg.Key("tables.file.taken").Str("Path", path))
	}
	return disk.Save(path, data)
}

// WriteSVG saves a drawing.
func WriteSVG(path, svg string) error { return write(path, "<svg ", []byte(svg)) }

// ReadScenarios reads scenario files, which are for the game to check.
func ReadScenarios(paths ...string) ([]rules.Source, error) {
	sources := make([]rules.Source, len(paths))
	for i, path := range paths {
		data, err := disk.ReadUpTo(path, largestScenario)
		if err != nil {
			return nil, err
		}
		sources[i] = rules.Source{Name: filepath.Base(path), Text: string(data)}
	}
	return sources, nil
}

// ReadLogo reads a picture that can be printed as the club's logo.
func ReadLogo(path string) ([]byte, error) {
	data, err := disk.ReadUpTo(path, largestFile)
	if err != nil {
		return nil, err
	}
	return data, pdf.CheckLogo(data)
}
