package cli

import (
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// BenchmarkPairCommand is all of `arbitro pair` for round 6 but the start of the process.
func BenchmarkPairCommand(b *testing.B) {
	run := func(b *testing.B, args ...string) {
		b.Helper()
		var problem strings.Builder
		if Run(b.Context(), args, nil, io.Discard, &problem) != 0 {
			b.Fatal(problem.String())
		}
	}
	for _, players := range []int{1024, 2048, 10_000} {
		b.Run(strconv.Itoa(players), func(b *testing.B) {
			original := filepath.Join(b.TempDir(), "large.arbitro")
			run(b, "demo", original, "--players", strconv.Itoa(players), "--rounds", "8", "--played", "5")
			saved, err := os.ReadFile(original)
			if err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				b.StopTimer()
				path := filepath.Join(b.TempDir(), "copy.arbitro")
				if err := os.WriteFile(path, saved, 0o600); err != nil {
					b.Fatal(err)
				}
				b.StartTimer()
				run(b, "pair", path, "--json")
			}
		})
	}
}
