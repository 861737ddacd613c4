//go:build !windows

package native

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// install puts scripts on the PATH, alone. Each notes its arguments first, and told returns those of the latest.
func install(t *testing.T, scripts map[string]string) (told func() string) {
	t.Helper()
	folder := t.TempDir()
	notes := filepath.Join(folder, "notes")
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\nprintf '%s\\n' "+name+` "$@" >"$NOTES"`+"\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", folder)
	t.Setenv("NOTES", notes)
	t.Setenv("TMPDIR", folder)
	t.Setenv("XDG_CURRENT_DESKTOP", "")
	return func() string {
		noted, _ := os.ReadFile(notes)
		return string(noted)
	}
}

func TestTheDesktopsOwnProgramIsAsked(t *testing.T) {
	told := install(t, map[string]string{"zenity": `echo "/Città/a b.pdf"`, "kdialog": `echo /k.pdf`})
	q := Question{Purpose: Save, Title: "$(Save)", Folder: "/Città", Name: "--cup.pdf", Extensions: []string{".pdf"}}
	path, err := Ask(t.Context(), q)
	if err != nil || path != "/Città/a b.pdf" || !strings.Contains(told(), "\n--title=$(Save)\n--filename=/Città/--cup.pdf\n--save\n--confirm-overwrite\n") {
		t.Errorf("got %q, %v, from %s", path, err, told())
	}
	t.Setenv("XDG_CURRENT_DESKTOP", "KDE")
	if path, err := Ask(t.Context(), q); err != nil || path != "/k.pdf" {
		t.Errorf("got %q, %v, from %s", path, err, told())
	}
}

func TestOnlyTheOrganiserCancels(t *testing.T) {
	for script, want := range map[string]bool{"exit 1": true, "exit 255": false, "echo nonsense": false} {
		install(t, map[string]string{"zenity": script})
		if _, err := Ask(t.Context(), Question{}); err == nil || errors.Is(err, ErrCancelled) != want {
			t.Errorf("%s gave %v", script, err)
		}
	}
	install(t, nil)
	if CanAsk() {
		t.Error("there are dialogs without a program for them")
	}
}

func TestAnAlertTriesEveryWayToBeSeen(t *testing.T) {
	told := install(t, map[string]string{"zenity": "exit 255", "xdg-open": "exit 3", "xmessage": ""})
	if err := Alert("No window", "Install a driver"); err != nil {
		t.Fatal(err)
	}
	_, path, _ := strings.Cut(strings.TrimSpace(told()), "-file\n")
	if text, err := os.ReadFile(path); err != nil || string(text) != "No window\n\nInstall a driver\n" {
		t.Errorf("got %q, %v, from %s", text, err, told())
	}
}
