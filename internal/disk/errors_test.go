package disk_test

import (
	"io/fs"
	"syscall"
	"testing"

	"arbitro/internal/disk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

func TestWhatTheSystemSaysIsWordedWithTheFilesOwnName(t *testing.T) {
	for errno, want := range map[syscall.Errno]string{
		syscall.ENOSPC: "The disk that holds cup.pdf is full, and nothing was saved.",
		syscall.EROFS:  "cup.pdf or its folder is read-only, and nothing was saved.",
		syscall.ENOENT: "cup.pdf does not exist, or its folder does not.",
		syscall.EIO:    "cup.pdf could not be read or written: " + syscall.EIO.Error(),
	} {
		text := disk.Describe("cup.pdf", &fs.PathError{Op: "write", Path: ".draft", Err: errno})
		if got := i18n.For(i18n.English).Text(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAMissingFileIsNotAFaultOfTheDisk(t *testing.T) {
	if err := disk.Unreadable("list.csv", fs.ErrNotExist); msg.CodeOf(err) != msg.CodeNotFound {
		t.Errorf("got %v", err)
	}
}
