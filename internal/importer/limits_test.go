package importer

import (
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
	shared := `<c t="s"><v>0</v></c>`
	event := newEvent(t, "generic", nil)
	for _, c := range []struct{ data, limit string }{
		{longRoster(tournament.MaxPlayers + 1), "10000 players"},
		{strings.Repeat("a\n", maxSize/2), "10000 players"},
		{"name,club\n" + strings.Repeat(",", maxSize-10), "1000 columns"},
		{strings.Repeat("a", maxSize), "100000 characters"},
		{strings.Repeat("a", maxSize+1), "20 MB"},
		{handMade(t, strings.Repeat(" ", maxSize), "", ""), "20 MB"},
		{handMade(t, strings.Repeat("<row>"+strings.Repeat(shared, 10)+"</row>", 5000), "", strings.Repeat("ab ", 10_000)), "5 MB of text"},
		{handMade(t, strings.Repeat(`<row><c r="ALL1"><v>1</v></c></row>`, 5000), "", ""), "far more cells"},
		{handMade(t, `<row><c r="XFD1"><v>1</v></c></row>`, "", ""), "1000 columns"},
		{handMade(t, "<row "+strings.Repeat(`a="" `, 1_000_000)+"/>", "", ""), "far more cells"},
		{strings.Repeat("a"+strings.Repeat(",a", 999)+"\n", 1000), "500000 cells"},
		{"[" + strings.Repeat("{},", 100_000) + "{}]", "10000 players"},
		{strings.Repeat(`{"a":`, 1_000_000), "damaged"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := enter(event, c.data)
		runtime.ReadMemStats(&after)
		refusal(t, err, c.limit)
		if used := after.TotalAlloc - before.TotalAlloc; used > 5*maxSize {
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
				o, err := list.PreviewRoster()
				check(b, err)
				_, err = d.ImportSignUps(b.Context(), o.SignUps)
				check(b, err)
				check(b, d.Close())
			}
		})
	}
}

func TestJSONWithoutKeysIsAnEmptyList(t *testing.T) {
	for _, text := range []string{`[]`, `[{}]`, `{"players":[]}`, `[{"":""}]`} {
		_, err := enter(newEvent(t, "generic", nil), text)
		refusal(t, err, "There is nothing in")
	}
}
