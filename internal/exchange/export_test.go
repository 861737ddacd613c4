package exchange

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"arbitro/internal/faulty"
	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func exported(t fataler, event *tournament.Event, x Export) string {
	t.Helper()
	var file bytes.Buffer
	_, err := Write(&file, view.New(event, i18n.English), x)
	check(t, err)
	return file.String()
}

var awkwardNames = []string{"=1+1", "'=1+1", "-5", "@home", "B", "A", "Bye", `Alfa, "Jr."; III`, "Дмитрий", "007", "<b>Bravo</b>", "'t Hooft", "1,234"}

// playAtRandom plays some rounds, with drops, forfeits and corrections of who attacked.
func playAtRandom(t fataler, event *tournament.Event, rounds int, rng *rand.Rand) {
	t.Helper()
	for range rounds {
		if event.Clone().Pair(tournament.AskAboutAbsentees) != nil {
			return // it is over, or tied on the edge of the cut
		}
		check(t, event.Pair(tournament.AskAboutAbsentees))
		for _, g := range event.Games(event.LastRound()) {
			answers := sample.Answers(event, g, rng)
			odd := []rules.Answers{{"forfeit": "a"}, {"forfeit": "both"}, {"vp_a": "9", "vp_b": "4"}, {"retreat": "b"}, {"retreat": "a", "attacker": "b"}}
			if i := rng.IntN(3 * len(odd)); i < len(odd) && len(event.Assess(g, odd[i]).Problems) == 0 {
				answers = odd[i]
			}
			_, err := event.Record(g.Round, g.Table, tournament.Result{Answers: answers})
			check(t, err)
		}
		if p := event.Players()[rng.IntN(len(event.Players()))]; rng.IntN(4) == 0 && !p.Dropped {
			check(t, event.Drop(p.ID))
		}
	}
}

func standingsOf(t fataler, event *tournament.Event) (rows []view.Standing) {
	t.Helper()
	check(t, json.Unmarshal([]byte(exported(t, event, Export{Content: Standings, Format: JSON})), &struct {
		Rows *[]view.Standing `json:"standings"`
	}{&rows}))
	for i := range rows {
		rows[i].Active = true // who has dropped is no part of the results
	}
	return rows
}

func TestExportedResultsGiveANewEventTheSameStandings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(games.IDs()).Draw(t, "game")
		format := rapid.SampledFrom(Results.Formats()).Draw(t, "file")
		settings := rules.Values{
			"format":      rapid.SampledFrom([]string{"swiss", "swiss", "round-robin"}).Draw(t, "format"),
			"third_place": rapid.SampledFrom([]string{"no", "yes"}).Draw(t, "third place"),
		}
		event, again := newEvent(t, game, settings), newEvent(t, game, settings)
		check(t, event.Set(rules.Values{"cut": rapid.SampledFrom([]string{"0", "2", "3", "4", "6"}).Draw(t, "cut")}))
		rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for i, pick := range rng.Perm(len(awkwardNames))[:rapid.IntRange(4, 9).Draw(t, "players")] {
			p := tournament.Profile{Name: awkwardNames[pick], Club: "+" + strconv.Itoa(i%3), StandIn: i == 7}
			if armies, ok := event.Rules().(rules.Armies); ok {
				p.Units = armies.UnitCap() - rng.IntN(4)
			}
			_, err := event.AddPlayer(p)
			check(t, err)
		}
		playAtRandom(t, event, 1+rng.IntN(14), rng)

		_, err := enter(again, exported(t, event, Export{Content: Roster, Format: format}))
		check(t, err)
		results := exported(t, event, Export{Content: Results, Format: format})
		summary, err := fill(again, results)
		check(t, err)
		if got, want := standingsOf(t, again), standingsOf(t, event); !reflect.DeepEqual(got, want) || summary != "" {
			t.Fatalf("%s\ngot  %v\nwant %v", summary, got, want)
		}
		if got, want := exported(t, again, Export{Content: Results}), exported(t, event, Export{Content: Results}); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}

		before := event.State().Clone()
		_, err = fill(event, results)
		check(t, err)
		if !reflect.DeepEqual(event.State().Games, before.Games) {
			t.Fatal("the event's own export changed it")
		}
	})
}

func formulaEvent(t *testing.T) *tournament.Event {
	t.Helper()
	event := newEvent(t, "generic", rules.Values{"name": "<script>Cup", "tiebreaks": "vp_diff"}, "=1+1", "<b>Bravo</b>")
	_, err := fill(event, "round,a,b,score\n1,=1+1,<b>Bravo</b>,2-9")
	check(t, err)
	return event
}

func TestANameStaysTextAndANegativeFigureANumber(t *testing.T) {
	event := formulaEvent(t)
	mentions(t, exported(t, event, Export{Content: Standings}), "\ufeffplace,", "\n2,'=1+1,,0,0,0,1,0,2,9,-7\n")

	book, err := excelize.OpenReader(strings.NewReader(exported(t, event, Export{Content: Standings, Format: XLSX})))
	check(t, err)
	for at, want := range map[string]struct {
		value string
		kind  excelize.CellType
	}{"B3": {"=1+1", excelize.CellTypeInlineString}, "K3": {"-7", excelize.CellTypeUnset}} {
		value, _ := book.GetCellValue("Standings", at)
		kind, _ := book.GetCellType("Standings", at)
		if formula, _ := book.GetCellFormula("Standings", at); value != want.value || kind != want.kind || formula != "" {
			t.Errorf("%s holds %q, of type %d, with the formula %q", at, value, kind, formula)
		}
	}
}

func TestThePageHoldsTheWholeEventAndNeedsNothingElse(t *testing.T) {
	event := formulaEvent(t)
	check(t, event.Adjust(1, -1, "Late"))
	check(t, event.Award("Best painted", 1))
	page := exported(t, event, Export{Content: Page})
	mentions(t, page, "&lt;script&gt;Cup", "&lt;b&gt;Bravo", "2 – 9", "Round 1 of 3", "Late", "Best painted")
	if found := regexp.MustCompile(`<script|src=|url\(|href="[^#]|` + i18n.MissingMark).FindString(page); found != "" {
		t.Errorf("the page has %q", found)
	}
}

func TestT3GetsItsOwnIdsBackInLatin1(t *testing.T) {
	event := newEvent(t, "generic", rules.Values{"rounds": "1"}, "Walk-in")
	_, err := enter(event, t3Roster)
	check(t, err)
	_, err = fill(event, "round,a,b,score\n1,Niccolò Alfa,Åsa Bravo,2-9")
	check(t, err)
	var file bytes.Buffer
	warnings, err := Write(&file, view.New(event, i18n.English), Export{Content: T3})
	check(t, err)
	mentions(t, english(warnings...), "Walk-in")
	head, rest, _ := strings.Cut(file.String(), "\r\n")
	want := "#TID-4711||x\r\n102||\xc5sa||Bravo||||Finns||Oslo||||1||3||3||7||0||0||0||0||0||x\r\n" +
		"101||Niccol\xf2||Alfa||nic||US Airborne||Pisa||Lupi||3||0||0||-7||0||0||0||0||0||x\r\n"
	if !regexp.MustCompile(`^#GoePP-Exportdatei, v1\.3\.3 Export vom \d\d\.\d\d\.\d{4}\|\|x$`).MatchString(head) || rest != want {
		t.Errorf("got %q", &file)
	}
}

func TestAnExportNeverOverwritesAnEvent(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cup.arbitro")
	check(t, os.WriteFile(path, []byte("event"), 0o600))
	for _, x := range []Export{{Content: Results}, {Content: Results, Format: "arbitro"}, {Content: "everything"}} {
		_, err := Save(path, view.New(formulaEvent(t), i18n.English), x)
		refusal(t, err, " or ")
	}
	if data, _ := os.ReadFile(path); string(data) != "event" {
		t.Errorf("the file now holds %q", data)
	}
}

func TestAnExportThatFailsLeavesTheOldFileWhole(t *testing.T) {
	if faulty.RanApart(t) {
		return
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "results.xlsx")
	check(t, os.WriteFile(path, []byte("last round's"), 0o600))
	mend := faulty.FillDisk(t)
	_, err := Save(path, view.New(formulaEvent(t), i18n.English), Export{Content: Results})
	mend()
	files, _ := os.ReadDir(folder)
	if data, _ := os.ReadFile(path); string(data) != "last round's" || len(files) != 1 {
		t.Errorf("the file now holds %.20q, and the folder %v", data, files)
	}
	refusal(t, err, "results.xlsx cannot be saved")
}
