package randomday

import (
	"os"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/gamefile"
	"arbitro/rules"
)

// sampleGame is a game file with factions of its own, missions and a counter.
const sampleGame = "../../docs/examples/tank-day.toml"

// editions are the ways in which an organiser might change that file in mid-event.
var editions = [][2]string{
	{"", ""},
	{"my.vp - their.vp >= 100", "my.vp - their.vp >= 5"},
	{"won ? 3 : lost ? 0 : 1", "won ? 4 : lost ? -1 : 1"},
	{"bye_points = 3", "bye_points = 2"},
	{"killed", "wrecked"},
	{"army_size", "size"},
	{`"breakthrough"`, `"raid"`},
	{`"blue"`, `"green"`},
	{`default = "time"`, ""},
}

var gameSteps = []step{
	{"ReplaceGame", 2, func(d day) (desk.Receipt, error) {
		text, err := os.ReadFile(sampleGame)
		if err != nil {
			return desk.Receipt{}, err
		}
		change := pick(d, editions)
		edited, _, _ := strings.Cut(strings.ReplaceAll(string(text), change[0], change[1]), "[[example]]")
		game, err := gamefile.Read(rules.GameFile{Source: rules.Source{Name: "tank-day.toml", Text: edited}})
		if err != nil {
			d.t.Fatal(err)
		}
		return d.ReplaceGame(d.ctx, game)
	}},
	{"SetMission", 1, func(d day) (desk.Receipt, error) {
		return d.SetMission(d.ctx, d.round(), d.table()-1, pick(d, rules.ScenariosOf(d.Event().Rules())).ID)
	}},
}
