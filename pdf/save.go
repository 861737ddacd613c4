package pdf

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Save prints a document to a file, which is written whole or not at all. It replaces an older PDF,
// but no other kind of file.
func Save(path string, e *tournament.Event, d Document, o Options) (warnings []msg.Text, err error) {
	return save(path, func(w io.Writer) ([]msg.Text, error) { return Write(w, e, d, o) })
}

func save(path string, write func(io.Writer) ([]msg.Text, error)) ([]msg.Text, error) {
	free, err := replaceable(path)
	if err != nil {
		return nil, cannotSave(path, err)
	}
	if !free {
		return nil, msg.Conflict(msg.Key("paper.not_pdf").Str("Path", path))
	}
	var document bytes.Buffer
	warnings, err := write(&document)
	if err != nil {
		return nil, err
	}
	if err := replace(path, document.Bytes()); err != nil {
		return nil, cannotSave(path, err)
	}
	return warnings, nil
}

// replaceable reports whether path holds nothing, an empty file (as a save dialogue leaves) or a PDF.
func replaceable(path string) (bool, error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	}
	if err != nil || !info.Mode().IsRegular() {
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

func replace(path string, data []byte) error {
	// Not os.CreateTemp, whose files only their owner may read.
	draft := filepath.Join(filepath.Dir(path), ".arbitro-"+rand.Text())
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // the first error is the one to tell
	}
	return err
}

func cannotSave(path string, err error) error {
	reason := err
	if inner := errors.Unwrap(err); inner != nil { // without the name of the draft
		reason = inner
	}
	return msg.Storage(msg.Key("paper.cannot_save").Str("Path", path).Str("Reason", reason.Error()), err)
}
