// Package floorfile reads and writes what a club takes from one event to the next: a saved hall, its
// own scenarios, its logo and the plan of a table.
package floorfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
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

// head reads no more than some bytes of a file.
func head(path string, most int) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, msg.NotFound(msg.Key("tables.file.missing").Str("Path", path))
	} else if err != nil {
		return nil, disk.Unreadable(path, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(most)))
	if err = errors.Join(err, file.Close()); err != nil {
		return nil, disk.Unreadable(path, err)
	}
	return data, nil
}

func read(path string, kilobytes int) ([]byte, error) {
	data, err := head(path, kilobytes<<10+1)
	if len(data) > kilobytes<<10 {
		return nil, tooLarge(path, kilobytes)
	}
	return data, err
}

func tooLarge(path string, kilobytes int) error {
	return msg.Invalid(msg.Key("tables.file.large").Str("Path", path).Int("Limit", kilobytes))
}

// write saves a file whole or not at all. It replaces only a file that begins with the same mark, so
// that a slip of the hand cannot cost an event or a scenario.
func write(path, mark string, data []byte) error {
	if old, err := head(path, len(mark)); err != nil && msg.CodeOf(err) != msg.CodeNotFound {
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
		data, err := read(path, largestScenario)
		if err != nil {
			return nil, err
		}
		sources[i] = rules.Source{Name: filepath.Base(path), Text: string(data)}
	}
	return sources, nil
}

// ReadLogo reads a picture that can be printed as the club's logo.
func ReadLogo(path string) ([]byte, error) {
	data, err := read(path, largestFile)
	if err != nil {
		return nil, err
	}
	return data, pdf.CheckLogo(data)
}
