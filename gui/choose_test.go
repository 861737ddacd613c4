package gui

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// A dialog made anywhere else would be Fyne's even where the system has its own.
func TestEveryFileDialogIsMadeInOnePlace(t *testing.T) {
	makesOne := regexp.MustCompile(`\bdialog\.(New|Show)(File|Folder)|\bnative\.Ask\(`)
	var places []string
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" {
			return err
		}
		source, err := os.ReadFile(path)
		if makesOne.Match(source) {
			places = append(places, filepath.ToSlash(path))
		}
		return err
	})
	if err != nil || len(places) != 1 || places[0] != "internal/host/choose.go" {
		t.Errorf("file dialogs are made in %v (%v)", places, err)
	}
}
