package cli

import (
	"path/filepath"
	"testing"
)

// entriesExample makes entries.arbitro, which has a fee, a field, a list, and Charlie Sample on its waiting list.
func entriesExample(t *testing.T, folder string) {
	t.Helper()
	path := filepath.Join(folder, "entries.arbitro")
	run(t, "new", path, "--game=operation-ww2", "--set=fee=15", "--set=capacity=2", "--lang=en")
	run(t, "fields", "add", path, "Lunch", "--choices=meat,vegetarian")
	run(t, "players", "add", path, "Alfa Sample", "--email=alfa@example.org", "--field=lunch=meat")
	run(t, "players", "add", path, "Bravo Sample")
	run(t, "players", "add", path, "Charlie Sample")
	run(t, "lists", "hand-in", path, "Alfa Sample", "testdata/examples/army-list.txt")
}
