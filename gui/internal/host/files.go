package host

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/plaintext"
)

// HomeFolder returns where events are kept unless the organiser says otherwise.
func HomeFolder() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return "."
	}
	for _, name := range []string{"Documents", "Documenti"} {
		if info, err := os.Stat(filepath.Join(home, name)); err == nil && info.IsDir() {
			return filepath.Join(home, name)
		}
	}
	return home
}

// FileName makes a name of the organiser's safe as a file's name on any system.
func FileName(name string) string {
	const longest = 60
	safe := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '-'
		}
		return r
	}, name)
	return strings.Trim(plaintext.Start(safe, plaintext.AtMost(longest)), " .")
}

// FreePath returns a name for a new event's file that no file has yet.
func FreePath(folder, name string) string {
	path := filepath.Join(folder, name+desk.Extension)
	for n := 2; Exists(path); n++ {
		path = filepath.Join(folder, name+" "+strconv.Itoa(n)+desk.Extension)
	}
	return path
}

// Exists reports whether there is a file or a folder of some name.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
