package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/tournament"
)

func longRoster(players int) string {
	var list strings.Builder
	list.WriteString("First name;Last name;E-mail;Club;Faction;Units\n")
	for i := range players {
		fmt.Fprintf(&list, "Niccolò;Sample %d;p%d@example.org;Club %d;%s;10\n", i, i, i%50, []string{"Asse", "Allies", ""}[i%3])
	}
	return list.String()
}

func TestWhatIsOverALimitIsRefusedInLittleMemory(t *testing.T) {
	packed := func(name string, content []byte) string {
		var book bytes.Buffer
		archive := zip.NewWriter(&book)
		part, err := archive.Create(name)
		check(t, err)
		_, err = part.Write(content)
		check(t, err)
		check(t, archive.Close())
		return book.String()
	}

	event := newEvent(t, "generic", nil)
	for _, c := range []struct{ data, limit string }{
		{longRoster(tournament.MaxPlayers + 1), "10000 players"},
		{strings.Repeat("a\n", maxSize/2), "10000 players"},
		{"name,club\n" + strings.Repeat(",", maxSize-10), "1000 columns"},
		{strings.Repeat("a", maxSize), "100000 characters"},
		{strings.Repeat("a", maxSize+1), "20 MB"},
		{packed("xl/worksheets/sheet1.xml", make([]byte, maxSize+1)), "20 MB"},
		{packed("xl/styles.xml", bytes.Repeat([]byte("<xf/>"), maxSize/5)), "400000 styles"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := enter(event, c.data)
		runtime.ReadMemStats(&after)
		refusal(t, err, c.limit)
		if used := after.TotalAlloc - before.TotalAlloc; used > 4*maxSize {
			t.Errorf("refusing for %s took %d MB", c.limit, used>>20)
		}
	}
}

// BenchmarkImportPlayers goes from a file's bytes to an event on disk.
func BenchmarkImportPlayers(b *testing.B) {
	for _, players := range []int{1000, tournament.MaxPlayers} {
		source := Source{Data: []byte(longRoster(players))}
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				d, err := desk.Create(b.Context(), filepath.Join(b.TempDir(), "cup.arbitro"), desk.CommandLine, desk.Plan{Game: "operation-ww2"})
				check(b, err)
				b.StartTimer()
				list, err := ReadRoster(source, d.Event())
				check(b, err)
				entrants, _, err := list.Entrants()
				check(b, err)
				_, err = d.AddPlayers(b.Context(), entrants)
				check(b, err)
				check(b, d.Close())
			}
		})
	}
}
