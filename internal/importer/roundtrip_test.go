package importer

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/exporter"
	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func exported(t fataler, event *tournament.Event, x exporter.Export) string {
	t.Helper()
	var file bytes.Buffer
	_, err := exporter.Write(&file, view.New(event, i18n.English), x)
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

// decideAtRandom gives bonuses, disqualifies, and settles a tie by a play-off, or does none of it.
func decideAtRandom(t fataler, event *tournament.Event, rng *rand.Rand) {
	t.Helper()
	anyone := func() tournament.PlayerID { return event.Players()[rng.IntN(len(event.Players()))].ID }
	for range rng.IntN(4) {
		check(t, event.Adjust(anyone(), 1-3*rng.IntN(2), "-late, \"again\""))
	}
	if rng.IntN(3) == 0 {
		check(t, event.Disqualify(anyone(), true))
	}
	for range 20 {
		if order := []tournament.PlayerID{anyone(), anyone()}; event.Clone().RecordPlayoff(order) == nil {
			check(t, event.RecordPlayoff(order))
		}
	}
}

func standingsOf(t fataler, event *tournament.Event) (rows []view.Standing) {
	t.Helper()
	check(t, json.Unmarshal([]byte(exported(t, event, exporter.Export{Content: exporter.Standings, Format: exporter.JSON})), &struct {
		Rows *[]view.Standing `json:"standings"`
	}{&rows}))
	return rows
}

func TestExportedResultsGiveANewEventTheSameStandings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(games.IDs()).Draw(t, "game")
		format := rapid.SampledFrom(exporter.Results.Formats()).Draw(t, "file")
		settings := rules.Values{
			"format":      rapid.SampledFrom([]string{"swiss", "swiss", "round-robin"}).Draw(t, "format"),
			"third_place": rapid.SampledFrom([]string{"no", "yes"}).Draw(t, "third place"),
		}
		event, again := newEvent(t, game, settings), newEvent(t, game, settings)
		if event.Set(rules.Values{"cut": rapid.SampledFrom([]string{"0", "2", "3", "4", "6"}).Draw(t, "cut")}) != nil {
			t.Skip("such a cut has no game for third place")
		}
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
		decideAtRandom(t, event, rng)

		var headings map[string]string
		if rapid.Bool().Draw(t, "headings for people") {
			headings = Headings(event, i18n.For(rapid.SampledFrom(i18n.Languages()).Draw(t, "language")))
		}
		_, err := enter(again, exported(t, event, exporter.Export{Content: exporter.Roster, Format: format, Headings: headings}))
		check(t, err)
		results := exported(t, event, exporter.Export{Content: exporter.Results, Format: format, Headings: headings})
		summary, err := fill(again, results)
		check(t, err)
		if got, want := standingsOf(t, again), standingsOf(t, event); !reflect.DeepEqual(got, want) || summary != "" {
			t.Fatalf("%s\ngot  %v\nwant %v", summary, got, want)
		}
		if got, want := exported(t, again, exporter.Export{Content: exporter.Results}), exported(t, event, exporter.Export{Content: exporter.Results}); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}

		before := event.State().Clone()
		_, err = fill(event, results)
		check(t, err)
		if !reflect.DeepEqual(event.State().Games, before.Games) || len(event.State().Adjustments) != len(before.Adjustments) {
			t.Fatal("the event's own export changed it")
		}
	})
}

func TestT3GetsItsOwnIdsBackInLatin1(t *testing.T) {
	event := newEvent(t, "generic", rules.Values{"rounds": "1"}, "Walk-in")
	_, err := enter(event, t3Roster)
	check(t, err)
	_, err = fill(event, "round,a,b,score\n1,Niccolò Alfa,Åsa Bravo,2-9")
	check(t, err)
	var file bytes.Buffer
	warnings, err := exporter.Write(&file, view.New(event, i18n.English), exporter.Export{Content: exporter.T3})
	check(t, err)
	mentions(t, english(warnings...), "Walk-in")
	head, rest, _ := strings.Cut(file.String(), "\r\n")
	want := "#TID-4711||x\r\n102||\xc5sa||Bravo||||Finns||Oslo||||1||3||3||7||0||0||0||0||0||x\r\n" +
		"101||Niccol\xf2||Alfa||nic||US Airborne||Pisa||Lupi||3||0||0||-7||0||0||0||0||0||x\r\n"
	if !regexp.MustCompile(`^#GoePP-Exportdatei, v1\.3\.3 Export vom \d\d\.\d\d\.\d{4}\|\|x$`).MatchString(head) || rest != want {
		t.Errorf("got %q", &file)
	}
}

func TestAnExportedRosterKeepsThePlacesThatWereGivenBeyondTheCapacity(t *testing.T) {
	event, again := newEvent(t, "generic", nil, "Ann", "Bob", "Cy"), newEvent(t, "generic", rules.Values{"capacity": "2"})
	check(t, event.Set(rules.Values{"capacity": "2"}))
	_, err := event.AddPlayer(tournament.Profile{Name: "Di"})
	check(t, err)
	_, err = enter(again, exported(t, event, exporter.Export{Content: exporter.Roster}))
	check(t, err)
	if waiting := again.Queue().Waiting; len(again.Players()) != 4 || len(waiting) != 1 || waiting[0].Name != "Di" {
		t.Errorf("of %v, %v wait", again.Players(), waiting)
	}
}
