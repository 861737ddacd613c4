package viewer

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheViewerGetsThePlainPathAndItsFailureIsReturned(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("PATH", folder)
	t.Chdir(folder)
	const name = "-Città di Niccolò; 100%.pdf"
	if Open(name) == nil {
		t.Error("there is no opener, but no error")
	}
	opener := "#!/bin/sh\nprintf %s \"$1\" >asked\ntest -e \"$1\"\n"
	if err := os.WriteFile("xdg-open", []byte(opener), 0o700); err != nil {
		t.Fatal(err)
	}
	if Open(name) == nil {
		t.Error("the opener failed, but there is no error")
	}
	if asked, _ := os.ReadFile("asked"); string(asked) != filepath.Join(folder, name) {
		t.Errorf("the opener was given %q", asked)
	}
	if err := Open("asked"); err != nil {
		t.Error(err)
	}
}
