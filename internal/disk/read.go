package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"arbitro/internal/msg"
)

// Head reads no more than some bytes of a file.
func Head(path string, most int) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, msg.NotFound(msg.Key("tables.file.missing").Str("Path", path))
	} else if err != nil {
		return nil, Unreadable(path, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(most)))
	err = errors.Join(err, file.Close())
	if err != nil {
		return nil, Unreadable(path, err)
	}
	return data, nil
}

// ReadUpTo reads a file, and refuses one of more than some kilobytes.
func ReadUpTo(path string, kilobytes int) ([]byte, error) {
	data, err := Head(path, kilobytes<<10+1)
	if len(data) > kilobytes<<10 {
		return nil, TooLarge(path, kilobytes)
	}
	return data, err
}

// TooLarge is the error of a file of more than some kilobytes.
func TooLarge(path string, kilobytes int) error {
	return msg.Invalid(msg.Key("tables.file.large").Str("Path", path).Int("Limit", kilobytes))
}
