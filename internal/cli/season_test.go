package cli

import (
	"path/filepath"
	"testing"
)

// seasonExample makes the season that the examples speak of. It has February and March, in which one name
// is misspelt, and a change to redo. April is still to be added.
func seasonExample(t *testing.T, folder string) {
	t.Helper()
	in := func(name string) string { return filepath.Join(folder, name) }
	club := in("club.season")
	for _, month := range []string{"february", "march", "april"} {
		run(t, "demo", in(month), "--players=4", "--rounds=1", "--game=generic", "--lang=en")
	}
	run(t, "players", "edit", in("march"), "Alfa Sample", "--name", "Alfa Sampel")
	run(t, "season", "new", club, "--set=rating=area")
	run(t, "season", "add", club, in("february"))
	run(t, "season", "add", club, in("march"))
	run(t, "season", "set", club, "best=1")
	run(t, "season", "undo", club)
}
