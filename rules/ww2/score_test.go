package ww2_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arbitro/rules"
)

func TestResultsScoreAsThePackAndTheRulingsSay(t *testing.T) {
	for _, c := range []struct {
		scenario          rules.ScenarioID
		settings, answers string
		a, b              int
		winner            rules.Who
	}{
		{"village", "", "objective1.a=4 objective1.b=2 objective2.a_crew=5 objective2.b=4 objective3=b kills_a=3 kills_b=5", 15, 17, "b"},
		{"river", "", "objective1.a=2 objective1.b=1 objective2.b=1", 12, 12, ""},
		{"river", "", "objective1.a=3 objective1.b=2 objective2.a=0 kills_b=1", 12, 13, "b"},
		{"river", "empty_objective=nobody", "objective1=empty objective2.a=0 kills_a=1", 1, 0, "a"},
		{"emplacements", "", "objective1=a objective2=a objective3=empty objective4.a=1 objective4.b_crew=1", 18, 6, "a"},
		{"village", "", "retreat=a units_a=7 kills_a=3 objective1=a", 3, 31, "b"},
		{"village", "retreat_keeps=nothing unit_cap=10", "retreat=a kills_a=3", 0, 34, "b"},
		{"radio", "", "attacker=a radio=destroyed codebook=killed kills_a=2 kills_b=2", 26, 4, "a"},
		{"radio", "unit_cap=8", "attacker=b radio=intact codebook=alive kills_a=8", 28, 0, "a"},
		{"radio", "unit_cap=8 radio_defender=scaled", "attacker=b radio=intact codebook=alive kills_a=8", 32, 0, "a"},
		{"radio", "unit_cap=10 radio_defender=scaled", "attacker=a retreat=a", 0, 34, "b"},
		{"radio", "", "attacker=b retreat=a units_a=1 kills_a=12", 24, 25, "b"},
		{"recon", "unit_cap=10", "reached=both leader_killed_by=none kills_b=2", 7, 9, "b"},
		{"recon", "recon_kills=printed", "attacker=a reached=a leader_killed_by=b kills_a=2 kills_b=2", 14, 16, "b"},
		{"supply-drop", "", "objective1.a=3 objective1.b=2 objective2=b objective3=contested objective4=a objective5=a prisoner=both", 16, 8, "a"},
		{"supply-drop", "", "retreat=b", 36, 0, "a"},
	} {
		got := assess(configured(t, c.settings), match(c.scenario), c.answers)
		if err := rules.Refusal(got.Problems); err != nil || got.Score.VP() != [2]int{c.a, c.b} || got.Score.Winner() != c.winner {
			t.Errorf("%+v: got %v, winner %q, error %v", c, got.Score.VP(), got.Score.Winner(), err)
		}
	}
}

func TestImpossibleResultsAreRefusedAtTheirField(t *testing.T) {
	r := configured(t, "unit_cap=10")
	for _, c := range []struct {
		scenario rules.ScenarioID
		answers  string
		field    rules.FieldID
	}{
		{"river", "objective1=a", "objective2"},
		{"river", "objective1=a objective2=b objective3=b", "objective3"},
		{"river", "objective1=a objective1.b=3 objective2=b", "objective1"},
		{"river", "objective1=a objective2=b attacker=a", "attacker"},
		{"river", "retreat=a units_b=6 kills_a=7", "kills_a"},
		{"river", "retreat=a units_a=11", "units_a"},
		{"radio", "retreat=a", "attacker"},
		{"recon", "reached=a leader_killed_by=a attacker=a", "attacker"},
		{"beach", "", "scenario"},
	} {
		if got := assess(r, match(c.scenario), c.answers).Problems; len(got) != 1 || got[0].Field != c.field {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func TestLinesNameEachReasonAndOmitZeros(t *testing.T) {
	score := assess(configured(t, ""), match("village"), "objective1=contested objective2=a objective3=b kills_a=1").Score
	var got [2][]string
	for s, lines := range score.Lines {
		for _, line := range lines {
			got[s] = append(got[s], fmt.Sprint(english.Text(line.Text), " ", line.VP))
		}
	}
	want := "[[House 1 contested 4 House 2 controlled 8 1 unit eliminated 1] [House 1 contested 4 House 3 controlled 8]]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v", got)
	}
}

func TestARetreatUsesTheRosterUnlessTheSheetGivesASize(t *testing.T) {
	r, m := configured(t, ""), match("river")
	m.Players[rules.B].Units = 9
	for answers, want := range map[string]int{"retreat=b": 33, "retreat=b units_b=11": 35} {
		if got := assess(r, m, answers).Score; got.VP()[rules.A] != want || got.Named != rules.OnlyA || english.Text(got.Remark) != "Retreat" {
			t.Errorf("%s: got %+v", answers, got)
		}
	}
	units, _ := r.Form(m).Field("units_b")
	if units.Default != "9" || units.NeedGiven(rules.Answers{"retreat": "b"}) != rules.Asked || units.NeedGiven(rules.Answers{"retreat": "a"}) != rules.Optional {
		t.Errorf("got %+v", units)
	}
}

func TestTheSheetOverridesTheDrawnAttacker(t *testing.T) {
	r, m := configured(t, ""), match("radio")
	m.Attacker = rules.OnlyA
	drawn := assess(r, m, "radio=destroyed codebook=alive")
	if len(drawn.Problems) > 0 || drawn.Score.VP() != [2]int{12, 6} || drawn.Score.Attacker != rules.Nobody {
		t.Errorf("as drawn: got %+v", drawn)
	}
	if swapped := assess(r, m, "attacker=b radio=destroyed codebook=alive").Score; swapped.VP() != [2]int{6, 12} || swapped.Attacker != rules.OnlyB {
		t.Errorf("swapped: got %+v", swapped)
	}
	if first := r.Form(m).Sections[0]; !first.DeskOnly || first.Fields[0].Default != "a" {
		t.Errorf("got %+v", first)
	}
}

func TestTheFormFollowsThePaper(t *testing.T) {
	r := configured(t, "")
	for id, want := range map[rules.ScenarioID]string{
		"river": "objective1 objective2 units_a units_b kills_a kills_b retreat",
		"radio": "attacker radio codebook units_a units_b kills_a kills_b retreat",
		"recon": "reached leader_killed_by units_a units_b kills_a kills_b retreat",
	} {
		var got []string
		form := r.Form(match(id))
		for f := range form.Fields() {
			got = append(got, string(f.ID))
		}
		if !slices.Equal(got, strings.Fields(want)) || (len(form.Blanks) == 1) != (id == "recon") {
			t.Errorf("%s: got %v and blanks %v", id, got, form.Blanks)
		}
	}
}

func BenchmarkScore(b *testing.B) {
	r, m := configured(b, ""), match("village")
	answers := pairs[rules.Answers]("objective1=a objective2=contested objective3=b kills_a=3 kills_b=5")
	for b.Loop() {
		r.Score(m, answers)
	}
}
