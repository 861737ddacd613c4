package paper

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"arbitro/internal/disk"
	"arbitro/internal/msg"
)

// SaveFile writes a document to a file, whole or not at all. It replaces an older PDF, but no other
// kind of file.
func SaveFile(path string, write func(io.Writer) ([]msg.Text, error)) ([]msg.Text, error) {
	free, err := replaceable(path)
	if err != nil {
		return nil, disk.Unreadable(path, err)
	}
	if !free {
		return nil, msg.Conflict(msg.Key("paper.not_pdf").Str("Path", path))
	}
	var document bytes.Buffer
	warnings, err := write(&document)
	if err != nil {
		return nil, err
	}
	if err := disk.Save(path, document.Bytes()); err != nil {
		return nil, err
	}
	return warnings, nil
}

// Save lays out a document and writes it to a file, as SaveFile does.
func Save(path string, compose func() (*Document, error)) (warnings []msg.Text, err error) {
	return SaveFile(path, func(w io.Writer) ([]msg.Text, error) {
		document, err := compose()
		if err != nil {
			return nil, err
		}
		return document.Warnings, document.WritePDF(w)
	})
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
