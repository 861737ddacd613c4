package paper

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

// Save lays out a document and writes it to a file, whole or not at all. It replaces an older PDF, but no
// other kind of file.
func Save(path string, compose func() (*Document, error)) (warnings []msg.Text, err error) {
	if err := checkReplaceable(path); err != nil {
		return nil, err
	}
	document, err := compose()
	if err != nil {
		return nil, err
	}
	file, err := document.PDF()
	if err != nil {
		return nil, err
	}
	if err := disk.Save(path, file); err != nil {
		return nil, err
	}
	return document.Warnings, nil
}

// SaveNear saves the document as Save does, and returns where. If what is at the path cannot be
// replaced, as on Windows while a viewer has it open, it takes the next name: "Pairings (2).pdf".
func (d *Document) SaveNear(path string) (saved string, err error) {
	const mostNames = 50
	file, err := d.PDF()
	if err != nil {
		return "", err
	}
	extension := filepath.Ext(path)
	saved = path
	for n := 2; ; n++ {
		err = checkReplaceable(saved)
		if err == nil {
			err = disk.Save(saved, file)
		}
		if _, missing := os.Lstat(saved); err == nil || missing != nil || disk.IsFull(err) || n > mostNames {
			return saved, err
		}
		saved = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(path, extension), n, extension)
	}
}

func checkReplaceable(path string) error {
	free, err := replaceable(path)
	switch {
	case err != nil:
		return disk.Unreadable(path, err)
	case !free:
		return msg.Conflict(msg.Key("paper.not_pdf").Str("Path", path))
	}
	return nil
}

// replaceable reports whether path holds nothing, an empty file (as a save dialogue leaves) or a PDF.
func replaceable(path string) (bool, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	}
	if err != nil || !disk.IsFile(info.Mode()) {
		return false, err
	}
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	const signature = "%PDF-"
	head, err := io.ReadAll(io.LimitReader(file, int64(len(signature))))
	return len(head) == 0 || string(head) == signature, errors.Join(err, file.Close())
}
