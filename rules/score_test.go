package rules_test

import (
	"maps"
	"strings"
	"testing"

	"arbitro/rules"
	"arbitro/rules/generic"
	"arbitro/rules/ww2"
)

func answersOf(words string) rules.Answers {
	answers := rules.Answers{}
	for word := range strings.FieldsSeq(words) {
		id, value, _ := strings.Cut(word, "=")
		answers[rules.FieldID(id)] = value
	}
	return answers
}

func assess(t *testing.T, game rules.Game, scenario rules.ScenarioID, words string) rules.Assessment {
	t.Helper()
	r, err := game.With(nil)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Assess(r, rules.Match{Scenario: scenario}, answersOf(words))
}

func TestWhatIsKeptOfASheet(t *testing.T) {
	for _, c := range []struct {
		given, kept string
		vp          [2]int
		winner      rules.Who
		warnings    int
	}{
		{"objective1=A objective2=b kills_a=02 kills_b=", "objective1=a objective2=b kills_a=2", [2]int{14, 12}, rules.OnlyA, 0},
		{"vp_a=14 vp_b=14", "vp_a=14 vp_b=14", [2]int{14, 14}, rules.Nobody, 0},
		{"vp_a=99 vp_b=0", "vp_a=99 vp_b=0", [2]int{99, 0}, rules.OnlyA, 1},
		{"vp_a=24 vp_b=0 objective1=a objective2=a", "objective1=a objective2=a", [2]int{24, 0}, rules.OnlyA, 0},
		{"vp_a=5 vp_b=9 retreat=b", "vp_a=5 vp_b=9 retreat=b", [2]int{5, 9}, rules.OnlyA, 1},
		{"forfeit=a vp_a=0 vp_b=12", "forfeit=a", [2]int{}, rules.OnlyB, 0},
	} {
		a := assess(t, ww2.Game(), "river", c.given)
		if len(a.Problems) > 0 || !maps.Equal(a.Answers, answersOf(c.kept)) || a.Score.VP() != c.vp || a.Score.Winner() != c.winner || len(a.Warnings) != c.warnings {
			t.Errorf("%s gave %+v", c.given, a)
		}
	}
}

func TestARefusalNamesTheFieldAndTheCause(t *testing.T) {
	for given, want := range map[string]string{
		"objective1=a":                             "Field=objective2, Problem=form.missing",
		"objective1=a objectve2=a":                 "Field=objectve2, Problem=form.unknown",
		"objective1=a objective2=c":                "Field=objective2, Problem=value.choice",
		"objective1=a objective1.a=3 objective2=a": "Field=objective1, Problem=form.twice",
		"vp_a=3":          "Field=vp_b, Problem=form.missing",
		"vp_a=3.5 vp_b=1": "Field=vp_a, Problem=value.number",
		"vp_a=1 vp_b=2 objective1=a objective2=a": "Field=vp_a, Problem=form.disagree",
		"through=a objective1=a objective2=b":     "Field=through, Problem=form.unknown",
	} {
		if err := rules.Refusal(assess(t, ww2.Game(), "river", given).Problems); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", given, err, want)
		}
	}
}

func TestTheGenericGameTakesTwoScores(t *testing.T) {
	if a := assess(t, generic.Game(), "", "vp_a=-3 vp_b=0"); len(a.Problems) > 0 || a.Score.Winner() != rules.OnlyB {
		t.Errorf("got %+v", a)
	}
	if a := assess(t, generic.Game(), "", ""); len(a.Problems) != 2 {
		t.Errorf("an empty sheet has the problems %v", a.Problems)
	}
}

func TestMirroredAnswersSwapTheSeatsAndNothingElse(t *testing.T) {
	got := answersOf("objective1=a objective2.b_crew=5 kills_a=2 radio=intact attacker=b reached=both").Mirrored()
	if want := answersOf("objective1=b objective2.a_crew=5 kills_b=2 radio=intact attacker=a reached=both"); !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
