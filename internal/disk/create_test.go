package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestANewFileHasNoNameUntilItIsWholeAndLosesARace(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cup")
	err := Create(path, func(w io.Writer) error {
		if _, err := os.Stat(path); err == nil {
			t.Error("the name is taken before there is any content")
		}
		_, err := io.WriteString(w, "slower")
		return errors.Join(err, os.WriteFile(path, []byte("quicker"), 0o666))
	})
	data, _ := os.ReadFile(path)
	if left, _ := os.ReadDir(filepath.Dir(path)); !errors.Is(err, fs.ErrExist) || string(data) != "quicker" || len(left) != 1 {
		t.Errorf("got %v, and the folder has %v with %q", err, left, data)
	}
}

func TestAFolderKnowsItsFreeSpace(t *testing.T) {
	if runtime.GOOS != "linux" && runtime.GOOS != "darwin" && runtime.GOOS != "windows" {
		t.Skip("this system is not asked")
	}
	bytes, known := Free(t.TempDir())
	if _, ofNothing := Free(filepath.Join(t.TempDir(), "missing")); !known || bytes == 0 || ofNothing {
		t.Errorf("got %d bytes, known: %t, and of a missing folder: %t", bytes, known, ofNothing)
	}
}
