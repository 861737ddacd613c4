package floorfile

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

type fataler interface {
	Helper()
	Fatal(...any)
}

func english(err error) string { return i18n.For(i18n.English).Text(msg.TextOf(err)) }

func check(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(english(err))
	}
}

func newEvent(t fataler, settings rules.Values) *tournament.Event {
	t.Helper()
	game, err := games.Find("operation-ww2")
	check(t, err)
	e, err := tournament.New(game, 1, nil)
	check(t, err)
	check(t, e.Set(settings))
	return e
}

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i+1)
	}
	return text.String()
}

const top = heading + "\nformat = 1\ngame = 'operation-ww2'\n"

func TestAHallThatWouldUnfoldIsRefusedInLittleMemory(t *testing.T) {
	for text, says := range map[string]string{
		numbered("k%d = 1\n", 20_000):                            "Line 4 has “k1”",
		numbered("[[table]]\nk%d = 1\n", 10_000):                 "Line 5 has “table.k1”",
		"[settings]\n" + numbered("k%d = 'a'\n", 20_000):         "“settings.k101”",
		"[[table]]\npieces = [{x = 1, z = 2}]":                   "“table.pieces.z”",
		"table = " + strings.Repeat("[", 1_000_000):              "Line 4: There are far more",
		"table = [" + strings.Repeat("{},", 1_000_000) + "]":     "far more",
		strings.Repeat("table.", 100_000) + "x = 1":              "far more",
		strings.Repeat("[[table]]\n", 30_000):                    "20000 layouts",
		numbered("[[scenario]]\nfile = '%d'\n", 60):              "50",
		"[[scenario]]\ntext = '" + numbered("%d ", 20_000) + "'": "64 kB",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := parse([]byte(top + text))
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(english(err), says) {
			t.Errorf("%.30q: got %.200v, want %q", text, err, says)
		}
		if used := after.TotalAlloc - before.TotalAlloc; used > 30<<20 {
			t.Errorf("%.30q took %d MB", text, used>>20)
		}
	}
}

func TestAHallThatWasSavedLoadsAsItWas(t *testing.T) {
	path := filepath.Join(t.TempDir(), "club.hall")
	rapid.Check(t, func(t *rapid.T) {
		e := newEvent(t, rules.Values{"tables": "3", "scenarios": rapid.SampledFrom([]string{"per-table", "per-round"}).Draw(t, "scenarios")})
		remark := rapid.SampledFrom([]string{"", `# """ ''' \ [[[`, "#\r\n#\t''", "# \u0085\u2028 \"", strings.Repeat("# [{.", 50)}).Draw(t, "remark")
		_, err := e.AddScenario(rules.Source{Name: `it's "ours".toml`, Text: "\ufeffid = 'ford'\r\nname = 'Ford'\n" + remark})
		check(t, err)
		check(t, e.NameTable(2, rapid.StringOfN(rapid.RuneFrom([]rune(`'"\#[.é`)), 0, 20, -1).Draw(t, "name")))
		sizes := fmt.Sprintf("house:%dx%d", rapid.IntRange(5, 12).Draw(t, "w"), rapid.IntRange(5, 12).Draw(t, "h"))
		check(t, e.Set(rules.Values{"piece_sizes": sizes, "stock": rapid.SampledFrom([]string{"", "wood:2", "wood:40,house:9"}).Draw(t, "stock")}))

		check(t, WriteFloor(path, e))
		floor, err := ReadFloor(path)
		check(t, err)
		again := newEvent(t, nil)
		_, err = again.LoadHall(floor)
		check(t, err)
		if !reflect.DeepEqual(again.Layouts(2), e.Layouts(2)) || again.TableName(2) != e.TableName(2) ||
			!reflect.DeepEqual(again.Attachments(tournament.ScenarioFile), e.Attachments(tournament.ScenarioFile)) {
			t.Fatal("the hall came back changed")
		}
	})
}

func TestAHallTooLargeToLoadIsNotSaved(t *testing.T) {
	e := newEvent(t, rules.Values{"tables": "400", "rounds": "5", "scenarios": "per-round"})
	path := filepath.Join(t.TempDir(), "club.hall")
	err := writeFloor(path, e, 1000)
	if _, missing := os.Stat(path); err == nil || missing == nil || !strings.Contains(english(err), "fewer tables") {
		t.Errorf("got %v, and of the file %v", err, missing)
	}
}

func FuzzHall(f *testing.F) {
	path := filepath.Join(f.TempDir(), "club.hall")
	check(f, WriteFloor(path, newEvent(f, rules.Values{"tables": "1", "stock": "wood:9"})))
	saved, err := os.ReadFile(path)
	check(f, err)
	f.Add(saved)
	f.Add([]byte(top + "settings.scenarios = 'per-round'\n[[scenario]]\nfile = 'a'\ntext = \"\"\"\nid = 'a'\nname = 'A'\"\"\"\n" +
		"[[table]]\nnumber = 1\nround = 1\nscenario = 'a'\ndeployment = 'vertical'\n[[table.pieces]]\nkind = 'wood'\nw = 5.0\nh = 5.0 # x"))
	empty := newEvent(f, rules.Values{"tables": "2"})
	f.Fuzz(func(t *testing.T, data []byte) {
		floor, err := parse(data)
		if err == nil {
			_, err = empty.Clone().LoadHall(floor)
		}
		if err != nil && (msg.CodeOf(err) == msg.CodeInternal || strings.HasPrefix(english(err), i18n.MissingMark)) {
			t.Errorf("no explanation: %v", err)
		}
	})
}
