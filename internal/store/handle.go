package store

import (
	"encoding/binary"
	"io"
	"io/fs"
	"os"
	"slices"
	"sync"

	"arbitro/internal/disk"
)

// handle reads an event file's bytes as they are, which is the cheapest way to copy it, and the only
// way once it has been removed.
//
// On Unix, closing any descriptor of a file drops all of the process's locks on it, SQLite's included.
// So a process has one handle for each file, and closes it after the last connection.
type handle struct {
	users int

	reading sync.Mutex
	file    *os.File
}

var handles struct {
	sync.Mutex
	open []*handle
}

func hold(path string) (*handle, error) {
	handles.Lock()
	defer handles.Unlock()
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !disk.IsFile(info.Mode()) {
		return nil, notAnEvent(path)
	}
	for _, h := range handles.open {
		if h.is(info) {
			h.users++
			return h, nil
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	h := &handle{users: 1, file: file}
	handles.open = append(handles.open, h)
	return h, nil
}

// is asks afresh each time: on some sticks a file's number changes once it has content.
func (h *handle) is(info fs.FileInfo) bool {
	own, err := h.file.Stat()
	return err == nil && os.SameFile(own, info)
}

func (h *handle) release() {
	handles.Lock()
	defer handles.Unlock()
	h.users--
	if h.users == 0 {
		handles.open = slices.DeleteFunc(handles.open, func(other *handle) bool { return other == h })
		_ = h.file.Close() // it was only read
	}
}

// commits returns SQLite's count of the file's changes, which is in its header.
func (h *handle) commits() (uint32, error) {
	const at = 24
	var count [4]byte
	h.reading.Lock()
	defer h.reading.Unlock()
	_, err := h.file.ReadAt(count[:], at)
	return binary.BigEndian.Uint32(count[:]), err
}

func (h *handle) copyTo(w io.Writer) error {
	h.reading.Lock()
	defer h.reading.Unlock()
	if _, err := h.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	_, err := io.Copy(w, h.file)
	return err
}
