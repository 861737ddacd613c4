package gui

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/sfnt"
)

// A character outside the embedded font shows only if the system happens to have it.
func TestTheWindowsOwnCharactersAreInItsFont(t *testing.T) {
	font, err := sfnt.Parse(theme.DefaultTextFont().Content())
	if err != nil {
		t.Fatal(err)
	}
	check := func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := os.ReadFile(path)
		for _, r := range string(text) {
			if glyph, _ := font.GlyphIndex(nil, r); glyph == 0 && r > unicode.MaxASCII {
				t.Errorf("%s has %q", path, r)
			}
		}
		return err
	}
	for _, folder := range []string{".", "../internal/i18n/locales", "../internal/view"} {
		if err := filepath.WalkDir(folder, check); err != nil {
			t.Fatal(err)
		}
	}
}
