package ww2_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/msg"
	"arbitro/rules"
)

func setUp(t *testing.T, r rules.Friendly, meeting rules.Meeting, seed int) rules.Setup {
	t.Helper()
	meeting.Names = [2]string{"Anna", "Bruno"}
	setup, err := r.SetUp(meeting, seeded(seed))
	if err != nil {
		t.Fatal(english.Error(err))
	}
	return setup
}

func fact(text msg.Text, name string) string {
	return english.Text(text.Facts[slices.IndexFunc(text.Facts, func(f msg.Fact) bool { return f.Name == name })].Value)
}

func TestFriendlyScenariosComeUpAsOftenAs3d6Says(t *testing.T) {
	r := configured(t, "")
	// Of the 216 rolls: 3 to 7, 8 and 9, 10 and 11, 12 and 13, 14 to 18.
	ways := map[rules.ScenarioID]float64{"river": 35, "emplacements": 46, "village": 54, "radio": 46, "recon": 35}
	for _, atHand := range [][]rules.ScenarioID{{"river", "emplacements", "village", "radio", "recon"}, {"recon", "village"}} {
		const games = 4000
		seen, all := map[rules.ScenarioID]float64{}, 0.0
		for seed := range games {
			seen[setUp(t, r, rules.Meeting{Scenarios: atHand, Pieces: 12}, seed).Layout.Scenario]++
		}
		for _, id := range atHand {
			all += ways[id]
		}
		chiSquared := 0.0
		for _, id := range atHand {
			expected := games * ways[id] / all
			chiSquared += (seen[id] - expected) * (seen[id] - expected) / expected
		}
		if critical := map[int]float64{2: 10.83, 5: 18.47}[len(atHand)]; chiSquared > critical || len(seen) != len(atHand) { // p = 0.001
			t.Errorf("χ² = %.1f for %v", chiSquared, seen)
		}
	}
}

func TestTerrainPassesAlternateAndSkipClosedSquares(t *testing.T) {
	r := configured(t, "")
	for seed := range 300 {
		pieces := 12 + seed%13
		setup := setUp(t, r, rules.Meeting{Pieces: pieces}, seed)
		opening := setup.Stages[0].Steps
		next, placed, closed, visited := fact(opening[len(opening)-1].Text, "Name"), 0, map[string]bool{}, map[string]bool{}
		for i, step := range setup.Stages[1].Steps {
			square, visit := fact(step.Text, "Square"), fact(step.Text, "Pass")+fact(step.Text, "Square")
			if fact(step.Text, "Name") != next || closed[square] || visited[visit] || (len(step.Dice) == 1) != (i >= 12) {
				t.Fatalf("seed %d, step %d: %s", seed, i, english.Text(step.Text))
			}
			visited[visit], closed[square] = true, i >= 12 && step.Dice[0] <= 3
			if !closed[square] {
				placed++
			}
			next = map[string]string{"Anna": "Bruno", "Bruno": "Anna"}[next]
		}
		onTable := len(ofKind(setup.Layout, scenery[:6]...))
		for _, step := range setup.Stages[3].Steps {
			if step.Text.Key == "ww2.friendly.road" {
				onTable -= int(fact(step.Text, "Walls")[0]-'0') + int(fact(step.Text, "Hedges")[0]-'0')
			}
		}
		if placed < 12 || placed > pieces || onTable != placed {
			t.Fatalf("seed %d: %d of %d pieces placed, and %d on the table", seed, placed, pieces, onTable)
		}
	}
}

func TestAFriendlyTableIsLegalAndItsSidesFitTheScenario(t *testing.T) {
	r, rivers := configured(t, "recon_kills=printed"), map[[2]bool]bool{}
	for _, s := range r.Scenarios() {
		for seed := range 150 {
			setup := setUp(t, r, rules.Meeting{Scenarios: []rules.ScenarioID{s.ID}}, seed)
			sides := setup.Layout.Deployment.Sides()
			if attacker, _ := setup.Attacker.Seat(); !s.HasSides {
				sides[attacker], sides[attacker.Other()] = rules.Attacker, rules.Defender
			} else if setup.Sides[0] != sides[0] {
				slices.Reverse(sides[:])
			}
			length := 0.0
			for _, road := range ofKind(setup.Layout, "road") {
				length += max(road.W, road.H)
			}
			if flaw(r, setup.Layout) != "" || setup.Sides != sides || (setup.Attacker != rules.Nobody) != s.HasRoles || length > 240 {
				t.Fatalf("%s, seed %d: %s; sides %v, attacker %q, %v cm of road", s.ID, seed, flaw(r, setup.Layout), setup.Sides, setup.Attacker, length)
			}
			for _, river := range ofKind(setup.Layout, "river") {
				dice := setup.Stages[4].Steps
				way := [2]bool{setup.Layout.Deployment == rules.Vertical, river.H > river.W}
				rivers[way] = true
				if way != [2]bool{dice[0].Dice[0] >= 4, dice[1].Dice[0] >= 4} {
					t.Fatalf("seed %d: %v does not follow %v", seed, way, dice[:2])
				}
			}
		}
	}
	if len(rivers) != 4 {
		t.Errorf("the river and the deployment are not separate rolls: %v", rivers)
	}
}

func TestTacticalValueCountsInARollOff(t *testing.T) {
	r := configured(t, "")
	for seed := range 50 {
		opening := setUp(t, r, rules.Meeting{Tactics: [2]int{0, 11}}, seed).Stages[0].Steps
		if len(opening) != 3 || len(opening[0].Dice) != 2 || english.Text(opening[2].Text) != "Bruno wins the roll-off." {
			t.Fatalf("seed %d: %v", seed, opening)
		}
	}
}

func TestAnOrganisersScenarioTakesTheRollsThatItClaims(t *testing.T) {
	r := configured(t, "", rules.Source{Name: "duel.toml", Text: "id = 'duel'\nname = 'Duel'\nrolls = [3, 13]"})
	seen := map[rules.ScenarioID]bool{}
	for seed := range 100 {
		seen[setUp(t, r, rules.Meeting{}, seed).Layout.Scenario] = true
	}
	if !reflect.DeepEqual(seen, map[rules.ScenarioID]bool{"duel": true, "recon": true}) {
		t.Errorf("got %v", seen)
	}
}

func TestAnImpossibleMeetingIsRefused(t *testing.T) {
	r := configured(t, "piece_sizes=radio:30x30")
	for want, meeting := range map[string]rules.Meeting{
		"12 to 24":        {Pieces: 11},
		"0 to 20":         {Tactics: [2]int{3, -1}},
		"“beach”":         {Scenarios: []rules.ScenarioID{"beach"}},
		"10 cm too large": {Scenarios: []rules.ScenarioID{"radio"}},
	} {
		if _, err := r.SetUp(meeting, seeded(1)); err == nil || !strings.Contains(english.Error(err), want) {
			t.Errorf("%+v: got %v", meeting, err)
		}
	}
}
