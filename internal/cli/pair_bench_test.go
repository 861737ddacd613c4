package cli

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkPairCommand is all that "pair" does after the program has started: reading the file,
// pairing round 6 of 2,048 players, the backup, saving, and printing the round.
func BenchmarkPairCommand(b *testing.B) {
	command := func(args ...string) {
		if status := Run(b.Context(), args, nil, io.Discard, os.Stderr); status != exitOK {
			b.Fatalf("%q: exit status %d", args, status)
		}
	}
	played := os.Getenv("EV")
	image, err := os.ReadFile(played)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		b.StopTimer()
		path := filepath.Join(b.TempDir(), "cup.arbitro")
		if err := os.WriteFile(path, image, 0o666); err != nil {
			b.Fatal(err)
		}
		b.StartTimer()
		command("pair", path, "--json")
	}
}
