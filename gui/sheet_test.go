package gui

import (
	"maps"
	"math/rand/v2"
	"os"
	"strconv"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/internal/desk"
	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

func (o *organiser) changed(_ desk.Receipt, err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
	o.frame.Sync()
}

// fillIn writes every number of a paper sheet, and ticks at random what the sheet allows.
func fillIn(event *tournament.Event, g tournament.Game, rng *rand.Rand) rules.Answers {
	for {
		answers := rules.Answers{}
		for _, section := range event.Form(g).Sections {
			for _, f := range section.Fields {
				switch {
				case section.DeskOnly:
				case len(f.Choices) == 0:
					least := max(f.Min, -1)
					answers[f.ID] = strconv.Itoa(least + rng.IntN(min(f.Max-least, 2+10*rng.IntN(2))+1))
				case rng.IntN(3) > 0:
					answers[f.ID] = f.Choices[rng.IntN(len(f.Choices))].ID
				}
			}
		}
		// Most sheets with an empty row are refused, and so the rare answer that excuses one is often seen.
		if len(event.Assess(g, answers).Problems) == 0 {
			return answers
		}
	}
}

// typesARoundFromPaper has the players fill in the latest round's sheets, and copies them.
func (o *organiser) typesARoundFromPaper(paper i18n.Language, rng *rand.Rand) {
	o.t.Helper()
	played, round := o.event().Clone(), o.event().LastRound()
	for _, g := range played.Games(round) {
		if _, err := played.Record(round, g.Table, tournament.Result{Answers: fillIn(played, g, rng)}); err != nil {
			o.t.Fatal(err)
		}
	}
	sheets := keysFromPaper(o.t, played, paper)
	if len(sheets) != len(played.Games(round)) {
		o.t.Fatalf("%d sheets were read for %d games", len(sheets), len(played.Games(round)))
	}
	o.ctrl(fyne.Key1)
	o.clicks(o.Key("section.round"))
	for i, g := range played.Games(round) {
		o.types(sheets[i])
		if got := o.gameAt(g.Table).Answers; !maps.Equal(got, g.Answers) {
			o.t.Fatalf("%s: the keys %q saved %v, but the paper says %v", g.Scenario, sheets[i], got, g.Answers)
		}
	}
}

// depot has a question with boxes in each player's column, in neither, and on a second row.
const depot = `
[[questions]]
id = "depot"
label = "Depot"
answers = [
  { id = "held", label = "Held", defender = 6 },
  { id = "shared", label = "Shared", attacker = 2, defender = 2 },
  { id = "burnt", label = "Burnt", attacker = 3 },
  { id = "taken", label = "Taken", attacker = 6 },
]`

func TestEverySheetIsTypedAsItIsPrinted(t *testing.T) {
	own, err := os.ReadFile("../docs/examples/supply-drop.toml")
	if err != nil {
		t.Fatal(err)
	}
	type day struct {
		game     string
		players  int
		settings rules.Values
		paper    i18n.Language
	}
	days := map[string]day{
		"every scenario":   {"operation-ww2", 24, nil, i18n.English},
		"on Italian paper": {"operation-ww2", 12, nil, i18n.Italian},
		"sides drawn":      {"twilight-struggle", 8, nil, i18n.English},
		"sides bid for":    {"twilight-struggle", 8, rules.Values{"bidding": "on"}, i18n.Italian},
		"two scores":       {"generic", 16, nil, i18n.English},
		"missions":         {"../docs/examples/tank-day.toml", 8, rules.Values{"scenarios": "per-table"}, i18n.Italian},
	}
	for i, id := range games.IDs()[len(games.BuiltIn()):] {
		days[id] = day{id, 8, nil, i18n.Languages()[i%2]}
	}
	for name, c := range days {
		t.Run(name, func(t *testing.T) {
			o := atSample(t, sample.Plan{Game: c.game, Seed: 1, Players: c.players, Rounds: 1, Language: i18n.English})
			d, ctx, rng := o.frame.Desk.Confirmed(), t.Context(), rand.New(rand.NewPCG(1, 2))
			if c.settings != nil {
				o.changed(d.Set(ctx, c.settings))
			}
			if _, terrain := o.event().Rules().(rules.Terrain); terrain {
				o.changed(d.AddScenario(ctx, rules.Source{Name: "supply-drop.toml", Text: string(own) + depot}))
				for i, scenario := range rules.ScenariosOf(o.event().Rules()) {
					o.changed(d.DrawLayout(ctx, desk.Place{Round: 1, Table: i + 1}, scenario.ID, ""))
				}
				for i, p := range o.event().Players()[:4] {
					profile := p.Profile
					profile.Units = 9 * (i % 2) // known, and not
					o.changed(d.EditPlayer(ctx, p, profile))
				}
			}
			o.changed(d.Pair(ctx, 1, tournament.PairAbsentees))
			o.typesARoundFromPaper(c.paper, rng)
			o.changed(d.Cut(ctx, min(c.players/8*8, 16), false))
			o.typesARoundFromPaper(c.paper, rng)
		})
	}
}

func TestARiverSheetIsCopiedWithItsArmies(t *testing.T) {
	o := atRound(t, 8)
	o.types("1\n" + "13" + "10\n9\n" + "4\n2\n")
	if vp := o.event().Outcome(o.gameAt(1)).VP; vp != [2]int{22, 8} {
		t.Errorf("table 1 ended %v, want 22–8", vp)
	}
	o.sees("Type a table’s number")
}

func TestAStrayNumberNeverSendsTheNextSheetToAnotherTable(t *testing.T) {
	const sheet = "13" + "10\n9\n" + "4\n2\n"
	for _, stray := range []string{"2\n", "4\n2\n", "22\n8\n"} { // the last is the paper's totals
		o := atRound(t, 16)
		o.types("1\n" + sheet + stray + "6\n" + sheet + "3\n1" + sheet)
		o.sees("A key did not fit.")
		if open := o.event().OpenTables(1); len(open) != 7 {
			t.Errorf("after %q only tables %v have no result", stray, open)
		}
	}
}

func TestASheetTypedAgainTakesThePlaceOfAnyResult(t *testing.T) {
	for _, first := range []string{"f2\n", "t20\n8\n", "r1\n\n\n\n\n\n", "/4\n\n2\n\n1\n\n\n\n"} {
		o := atRound(t, 4)
		o.types("1\n" + first)
		o.sees("Results: 1 of 2")
		o.types("1\n" + "13" + "10\n9\n" + "4\n2\n" + "y")
		o.tableHas(1, rules.Answers{"objective1": "a", "objective2": "contested", "units_a": "10", "units_b": "9", "kills_a": "4", "kills_b": "2"})
	}
}

func TestARetreatTypedAgainStays(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\nr2\n\n\n9\n\n2\n" + "1\nr2\n\n\n8\n\n2\ny")
	o.tableHas(1, rules.Answers{"retreat": "b", "units_b": "8", "kills_b": "2"})
}
