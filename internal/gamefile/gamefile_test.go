package gamefile

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/rules"
	"arbitro/tournament"
)

const samplePath = "../../docs/examples/tank-day.toml"

func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(english(err))
		}
		return value
	}
}

func english(err error) string {
	if err == nil {
		return ""
	}
	return i18n.For(i18n.English).Error(err)
}

func sampleText(tb testing.TB) string {
	tb.Helper()
	return string(must(os.ReadFile(samplePath))(tb))
}

func readText(text string) (rules.Game, error) {
	return Read(rules.GameFile{Source: rules.Source{Name: "game.toml", Text: text}})
}

func eventOf(tb testing.TB, text string) *tournament.Event {
	tb.Helper()
	return must(tournament.New(must(readText(text))(tb), 1, nil))(tb)
}

func assess(e *tournament.Event, mission rules.ScenarioID, words string) (rules.Assessment, tournament.Outcome) {
	a := rules.Assess(e.Rules(), rules.Match{Scenario: mission}, pairs[rules.Answers](words))
	return a, e.Worth(a.Score, a.Answers)
}

func TestAMistakeIsNamedWithItsLineAndItsCure(t *testing.T) {
	text := sampleText(t)
	for _, c := range []struct{ right, wrong, said string }{
		{`"my.hill ? army`, `"my.hlil ? army`, "knows no “my.hlil”. It can use army_size"},
		{`kind = "who"`, `kind = "whom"`, "“whom” is not one of the choices. Use number, who or choice"},
		{`vp = [600, 700]`, `vp = [600, 701]`, "says [600, 701], but the file’s formulas give [600, 700]"},
		{`winner = "draw"`, `winner = "a"`, "says a, but the file’s formulas give draw"},
		{`hill=b"`, `hill=c"`, "“c” is not one of the choices"},
		{`max = 5000`, `maximum = 5000`, "is not a key here"},
		{`default = "time"`, `default = "dusk"`, "Use time or rout"},
		{`"killed,opponents"`, `"kills,opponents"`, "“kills”"},
		{`scenarios = "per-round"`, `scenery = "per-round"`, "no setting “scenery”"},
		{`id = "army_size"`, `id = "rounds"`, "keeps for its own use"},
		{`id = "army_size"`, `id = "team_ranking"`, "keeps for its own use"},
		{`id = "army_size"`, `id = "army-size"`, "Write “army_size”"},
		{`id = "killed"`, `id = "wins"`, "keeps for its own use"},
		{`id = "crossed"`, `id = "destroyed"`, "already in use"},
		{`id = "crossed"`, `id = "crossed_a"`, "the words “a” and “b”"},
		{`id = "breakthrough"`, `id = "hill"`, "already in use"},
		{`{ id = "rout"`, `{ id = "b"`, `kind = "who"`},
		{`>= 100"`, `"`, "where true or false is needed"},
		{`>= 100"`, `>= 100 and won"`, "knows no “won”"},
		{`"army_size / 2"`, `"my.destroyed"`, "knows no “my.destroyed”"},
		{`"won ? 3 : lost ? 0 : 1"`, `"sum(map(1..999999, #))"`, "cannot loop"},
		{`"won ? 3 : lost ? 0 : 1"`, `"` + strings.Repeat("(", 200) + `"`, "limit of 100 levels"},
		{`"won ? 3 : lost ? 0 : 1"`, `"` + strings.Repeat("1+", 900) + `1"`, "limit of 1000 characters"},
		{`turns = 6`, `picture = "../hill.png"`, "in the same folder"},
		{`turns = 6`, `picture = "hill.png"`, "no file hill.png"},
		{`"The hill", it = "La collina" }` + "\ntext", `"` + strings.Repeat("x", 121) + `" }` + "\ntext", "limit of 120"},
	} {
		before, _, found := strings.Cut(text, c.right)
		_, err := readText(strings.Replace(text, c.right, c.wrong, 1))
		place := "game.toml, line " + strconv.Itoa(1+strings.Count(before, "\n")) + ":"
		if said := english(err); !found || !strings.HasPrefix(said, place) || !strings.Contains(said, c.said) {
			t.Errorf("%.40s: got %q, want %q at %s", c.wrong, said, c.said, place)
		}
	}
}

const head = "id = 'x'\nname = 'X'\n"

func TestAFileThatIsNoWholeGameIsRefused(t *testing.T) {
	const kills = "field = [{id = 'kills', label = 'Kills', kind = 'number'}]\n"
	for text, want := range map[string]string{
		kills: "every game would be a draw",
		kills + "points = [{label = 'P', value = 'my.kills'}]":                                           "Add bye_points under [defaults]",
		"vp = [{label = 'V', value = 1}]":                                                                "would ask nothing",
		"faction = [{id = 'red', name = 'Red'}]":                                                         "exactly two factions",
		"field = [{id = 'vp', label = 'V', kind = 'number'}]\nvp = [{label = 'V', value = '2 * my.vp'}]": "whole total",
		"#" + strings.Repeat("x", mostKilobytes<<10):                                                     "limit of 128 kB",
	} {
		if _, err := readText(head + text); !strings.Contains(english(err), want) {
			t.Errorf("%.60s: got %q", text, english(err))
		}
	}
}

func TestASheetThatCannotBeWorkedOutIsAProblemAndNoScore(t *testing.T) {
	const fields = head + "field = [{id = 'kills', label = 'Kills', kind = 'number'}]\n"
	const vp = "vp = [{label = 'Kills', value = 'my.kills'}]\n"
	for _, rest := range []string{
		"vp = [{label = 'Ratio', value = 'my.kills / their.kills'}]",
		vp + "result.wins = 'my.vp / their.vp >= 2'",
		vp + "defaults.bye_points = 1\npoints = [{label = 'Ratio', value = 'my.vp / their.vp'}]",
		vp + "counter = [{id = 'ratio', label = 'Ratio', value = 'my.vp / their.vp'}]",
	} {
		e := eventOf(t, fields+rest)
		if a, _ := assess(e, "", "kills_a=4 kills_b=0"); !strings.Contains(english(rules.Refusal(a.Problems)), "would divide by zero") {
			t.Errorf("%s: got %v", rest, a.Problems)
		}
		if a, _ := assess(e, "", "kills_a=4"); len(a.Problems) != 1 || !a.Problems[0].Missing {
			t.Errorf("%s: half a sheet has %v", rest, a.Problems)
		}
	}
}

func TestEachLineIsRoundedAwayFromZeroAndMayBeNegative(t *testing.T) {
	e := eventOf(t, head+`field = [{id = 'n', label = 'N', kind = 'number', min = -9}]
		vp = [{label = 'Half', value = 'my.n / 2'}, {label = 'Again', value = 'my.n / 2'}]`)
	a, outcome := assess(e, "", "n_a=5 n_b=-3 vp_a=6 vp_b=-4") // with its totals, as an export has it
	if len(a.Problems) > 0 || outcome.VP != [2]int{6, -4} || len(a.Answers) != 2 {
		t.Errorf("got %v from %v", outcome.VP, a)
	}
}

func TestBareTotalsAreTakenOnlyWhereTheySettleTheResult(t *testing.T) {
	a, outcome := assess(eventOf(t, sampleText(t)), "hill", "vp_a=600 vp_b=450")
	if len(a.Problems) > 0 || outcome.Points != [2]int{3, 0} || len(a.Warnings) != 1 {
		t.Errorf("got %v, with %v and %v", outcome.Points, a.Problems, a.Warnings)
	}
	named := eventOf(t, head+"field = [{id = 'winner', label = 'Winner', kind = 'who'}]\nresult.wins = 'my.winner'")
	if a, _ := assess(named, "", "vp_a=9 vp_b=1"); !strings.Contains(english(rules.Refusal(a.Problems)), "winner: In this game the totals alone") {
		t.Errorf("got %v", a.Problems)
	}
	if a, _ := assess(eventOf(t, sampleText(t)), "hill", "destroyed_a=600 destroyed_b=0 hill=none vp_a=60 vp_b=0"); len(a.Problems) != 1 {
		t.Errorf("totals that the details do not give have %v", a.Problems)
	}
}

func TestWinsForBothOrNeitherIsADrawAndTheWinnerTakesTheLastBand(t *testing.T) {
	e := eventOf(t, head+`defaults.bands = 'narrow-clear'
		field = [{id = 'flag', label = 'Flag', kind = 'who', both = true, default = 'none'}]
		result.wins = 'my.flag'`)
	for words, want := range map[string][2]int{"flag=a": {5, 0}, "flag=b": {0, 5}, "flag=both": {1, 1}, "": {1, 1}} {
		if a, outcome := assess(e, "", words); outcome.Points != want || len(a.Problems) > 0 || len(a.Answers) == 0 {
			t.Errorf("%q gives %v, from %v", words, outcome.Points, a)
		}
	}
}

func TestACheckRefusesASheetBesideItsField(t *testing.T) {
	e := eventOf(t, head+`field = [{id = 'lost', label = 'Lost', kind = 'number'}, {id = 'army', label = 'Army', kind = 'number'}]
		vp = [{label = 'V', value = 'their.lost'}]
		check = [{holds = 'my.lost <= my.army', field = 'lost', message = 'Too many.'}]`)
	if a, _ := assess(e, "", "lost_a=1 lost_b=9 army_a=5 army_b=5"); english(rules.Refusal(a.Problems)) != "lost_b: Too many." {
		t.Errorf("got %v", a.Problems)
	}
}

func TestPicturesAreReadFromBesideTheFileAndSavedWithIt(t *testing.T) {
	var picture bytes.Buffer
	folder, other := t.TempDir(), t.TempDir()
	write := func(folder, name, content string) {
		must(0, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))(t)
	}
	must(0, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 6, 4))))(t)
	write(folder, "game.toml", strings.Replace(sampleText(t), "turns = 6", `picture = "hill.png"`, 1))
	for content, want := range map[string]string{"<svg/>": "is not a picture", strings.Repeat("x", 3<<20): "limit of 2000 kB"} {
		write(folder, "hill.png", content)
		if _, err := Open(filepath.Join(folder, "game.toml")); !strings.Contains(english(err), want) {
			t.Errorf("got %q", english(err))
		}
	}
	write(folder, "hill.png", picture.String())
	game, copied := must(Open(filepath.Join(folder, "game.toml")))(t), filepath.Join(other, "game.toml")
	must(0, Save(copied, game.File, false))(t)
	if again := must(Open(copied))(t); !again.File.Equal(game.File) || again.File.Pictures["hill.png"] != picture.String() {
		t.Error("the copy differs")
	}
	write(other, "hill.png", "a photograph")
	if Save(copied, game.File, false) == nil || Save(copied, game.File, true) == nil {
		t.Error("another file was written over")
	}
}

func FuzzRead(f *testing.F) {
	bundled, _ := filepath.Glob("../games/bundled/*.toml") // the pattern is well formed
	for _, path := range append(bundled, samplePath) {
		f.Add(string(must(os.ReadFile(path))(f)))
	}
	f.Fuzz(func(t *testing.T, text string) {
		game, err := readText(text)
		if err != nil {
			if said := english(err); !strings.HasPrefix(said, "game.toml") {
				t.Fatalf("refused with %q", said)
			}
			return
		}
		scoresBothWaysRound(t, must(tournament.New(game, 1, nil))(t))
	})
}

// scoresBothWaysRound checks that the seats make no difference to any sheet of a game.
func scoresBothWaysRound(t *testing.T, e *tournament.Event) {
	t.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	e.Rules().(rules.Documented).Reference()
	for _, mission := range append(slices.Clone(rules.ScenariosOf(e.Rules())), rules.Scenario{}) {
		for range 20 {
			match := rules.Match{Scenario: mission.ID}
			answers := e.Rules().(rules.Typical).TypicalResult(match, rng)
			one, other := rules.Assess(e.Rules(), match, answers), rules.Assess(e.Rules(), match, answers.Mirrored())
			if len(one.Problems)+len(other.Problems) > 0 {
				continue
			}
			was, is := e.Worth(one.Score, nil), e.Worth(other.Score, nil)
			if was.VP != [2]int{is.VP[1], is.VP[0]} || was.Points != [2]int{is.Points[1], is.Points[0]} || was.Verdict(rules.A) != is.Verdict(rules.B) {
				t.Fatalf("%v gives %v, but mirrored %v", answers, was, is)
			}
		}
	}
}

// BenchmarkScoreAGame scores one sheet of the bundled game with the longest formulas.
func BenchmarkScoreAGame(b *testing.B) {
	e := must(tournament.New(must(Open("../games/bundled/ninth-age.toml"))(b), 1, nil))(b)
	answers := pairs[rules.Answers]("destroyed_a=2900 destroyed_b=1450 primary=a secondary=both")
	b.Run("stored", func(b *testing.B) {
		for b.Loop() {
			e.Worth(rules.Rescore(e.Rules(), rules.Match{}, answers), answers)
		}
	})
	b.Run("checked", func(b *testing.B) {
		for b.Loop() {
			e.Worth(rules.Assess(e.Rules(), rules.Match{}, answers).Score, answers)
		}
	})
}
