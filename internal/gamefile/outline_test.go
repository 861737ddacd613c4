package gamefile

import (
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestAGameGoesThroughTheFormUnchanged(t *testing.T) {
	paths, _ := filepath.Glob("../games/bundled/*.toml") // the pattern is well formed
	for _, path := range append(paths, samplePath) {
		game := must(Open(path))(t)
		again := must(must(OutlineOf(game.File))(t).Game())(t)
		was, is := must(tournament.New(game, 1, nil))(t), must(tournament.New(again, 1, nil))(t)
		if !reflect.DeepEqual(was.Settings().Values, is.Settings().Values) || !reflect.DeepEqual(game.Armies, again.Armies) ||
			!reflect.DeepEqual(was.Rules().(rules.Documented).Reference(), is.Rules().(rules.Documented).Reference()) ||
			strings.Count(game.File.Text, "[[example]]") != strings.Count(again.File.Text, "[[example]]") {
			t.Errorf("%s became\n%s", path, again.File.Text)
		}
		rng := rand.New(rand.NewPCG(1, 2))
		for range 50 {
			answers := was.Rules().(rules.Typical).TypicalResult(rules.Match{}, rng)
			if a, b := rules.Assess(was.Rules(), rules.Match{}, answers), rules.Assess(is.Rules(), rules.Match{}, answers); !reflect.DeepEqual(a, b) {
				t.Fatalf("%s: %v became %v", path, a, b)
			}
		}
	}
}

func TestWhateverIsTypedInTheFormMakesAGame(t *testing.T) {
	awkward := []string{"A", "b", "VP", "Round", "Winner", "not", "Wins", "1a b", "Città", "Дмитрий", `"\`, "x\x00y", "Objective A", "none", "Points"}
	rapid.Check(t, func(t *rapid.T) {
		name := func() msg.Text { return msg.Raw(rapid.SampledFrom(awkward).Draw(t, "name")) }
		o := NewOutline()
		o.Name, o.Factions = name(), [2]msg.Text{name(), name()}
		o.Decider, o.Margin = rapid.SampledFrom([]Decider{ByVP, ByName}).Draw(t, "decider"), rapid.IntRange(0, 3).Draw(t, "margin")
		for range rapid.IntRange(0, 5).Draw(t, "questions") {
			q := o.AddQuestion()
			q.Label, q.Worth, q.Choices = name(), rapid.IntRange(-2, 2).Draw(t, "worth"), []Option{{Label: name()}, {Label: name()}}
			q.SetKind(rapid.SampledFrom([]Kind{Number, Who, Choice}).Draw(t, "kind"), true)
			o.TieBreaks, o.Missions = append(o.TieBreaks, TieBreak{Of: q}), append(o.Missions, &Mission{Name: name(), Roles: true})
		}
		game, err := o.Game()
		if err != nil || game.Name.Raw != o.Name.Raw {
			t.Fatalf("%q: %s", game.Name.Raw, english(err))
		}
	})
}

func TestAChangedCopyScoresAsItIsToldAndDropsTheExamplesThatNoLongerHold(t *testing.T) {
	o := must(OutlineOf(must(Open("../games/bundled/bolt-action.toml"))(t).File))(t)
	o.Rename(msg.Raw("Club rules"))
	o.Decider, o.Margin, o.Win = ByVP, 200, 5
	game := must(o.Game())(t)
	_, outcome := assess(must(tournament.New(game, 1, nil))(t), "", "destroyed_a=500 destroyed_b=300")
	if outcome.Points != [2]int{5, 0} || game.ID != "my-club-rules" || strings.Contains(game.File.Text, "example") {
		t.Errorf("got %v from\n%s", outcome.Points, game.File.Text)
	}
}

func TestWhatAFileSaidOfARowGoesWithTheRow(t *testing.T) {
	const text = `id = "club"
name = "Club"
defaults = { scenario_list = "dawn" }
field = [{ id = "flags", label = "Flags", kind = "number" }, { id = "kills", label = "Kills", kind = "number" }]
vp = [{ label = "Flags", value = "my.flags" }]
check = [{ holds = "my.flags < 9", message = "Too many", field = "kills" }]
mission = [{ id = "dawn", name = "Dawn" }, { id = "dusk", name = "Dusk" }]
`
	for name, change := range map[string]func(*Outline){
		"a mission in the place of another":  func(o *Outline) { o.Missions[0] = &Mission{Name: msg.Raw("Noon")} },
		"no question to show a check beside": func(o *Outline) { o.RemoveQuestion(o.Questions[1]) },
	} {
		o := must(OutlineOf(rules.GameFile{Source: rules.Source{Name: "club.toml", Text: text}}))(t)
		change(o)
		if game, err := o.Game(); err != nil {
			t.Errorf("%s: %s", name, english(err))
		} else if !strings.Contains(game.File.Text, "Too many") {
			t.Errorf("%s: the check is gone from\n%s", name, game.File.Text)
		}
	}
}
