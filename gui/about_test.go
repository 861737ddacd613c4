package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbitro"
	"arbitro/internal/i18n"
)

func TestAboutCreditsTheGamesAndNamesALogThatHoldsWhatWentWrong(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	t.Setenv("XDG_CACHE_HOME", o.home)
	stop, err := keepLog()
	if err != nil {
		t.Fatal(err)
	}
	o.open(filepath.Join(o.home, "lost.arbitro"))
	o.settle()
	o.types("\x1b")
	stop()

	o.about()
	o.sees("Version "+arbitro.App().Version, "Massimo Torriani", "Noto Sans", logPath())
	if text, err := os.ReadFile(logPath()); err != nil || !strings.Contains(string(text), "lost.arbitro") {
		t.Errorf("the log has %q, %v", text, err)
	}
}
