package ww2_test

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"arbitro/rules"
	"arbitro/rules/ww2"
)

// anySettings draws a choice for each ruling.
func anySettings(rng *rand.Rand) string {
	var words []string
	for _, s := range ww2.Game().Settings {
		if len(s.Choices) > 0 {
			words = append(words, s.Key+"="+s.Choices[rng.IntN(len(s.Choices))].ID)
		}
	}
	return strings.Join(words, " ")
}

// anyResult fills in a form at random until it is a result.
func anyResult(r rules.Rules, m rules.Match, rng *rand.Rand) rules.Assessment {
	for {
		answers := rules.Answers{}
		for f := range r.Form(m).Fields() {
			switch {
			case f.Need != rules.Required && rng.IntN(4) == 0, f.ID == "retreat" && rng.IntN(3) > 0:
			case len(f.Parts) > 0 && rng.IntN(2) == 0:
				for _, part := range f.Parts {
					answers[part.ID] = strconv.Itoa(rng.IntN(4) * rng.IntN(3))
				}
			case len(f.Choices) > 0:
				answers[f.ID] = f.Choices[rng.IntN(len(f.Choices))].ID
			default:
				answers[f.ID] = strconv.Itoa(f.Min + rng.IntN(f.Max-f.Min+1))
			}
		}
		if a := rules.Assess(r, m, answers); len(a.Problems) == 0 {
			return a
		}
	}
}

func TestEveryResultIsPossibleExplainedAndTheSameFromTheOtherSeat(t *testing.T) {
	for seed := range 60 {
		rng := seeded(seed)
		r := configured(t, anySettings(rng))
		for _, s := range r.Scenarios() {
			for range 15 {
				a := anyResult(r, match(s.ID), rng)
				vp, mirrored := a.Score.VP(), rules.Rescore(r, match(s.ID), a.Answers.Mirrored()).VP()
				if !r.CanEnd(match(s.ID), vp) || mirrored != [2]int{vp[1], vp[0]} {
					t.Fatalf("seed %d, %s, %v: %v, and mirrored %v", seed, s.ID, a.Answers, vp, mirrored)
				}
				for _, line := range append(a.Score.Lines[0], a.Score.Lines[1]...) {
					if line.VP <= 0 || line.Text.IsZero() {
						t.Fatalf("seed %d, %s, %v: line %v", seed, s.ID, a.Answers, line)
					}
				}
			}
		}
	}
}

func TestTotalsThatAScenarioCannotGiveAreNoticed(t *testing.T) {
	for _, c := range []struct {
		id       rules.ScenarioID
		settings string
		vp       [2]int
		want     bool
	}{
		{"river", "", [2]int{36, 12}, true},
		{"river", "", [2]int{37, 0}, false},
		{"river", "unit_cap=8", [2]int{33, 0}, false},
		{"river", "", [2]int{10, 10}, false},
		{"river", "empty_objective=nobody", [2]int{10, 10}, true},
		{"village", "", [2]int{30, 20}, false},
		{"radio", "", [2]int{13, 13}, false}, // a defender's total is even
		{"recon", "", [2]int{0, 0}, true},
		{"recon", "", [2]int{-1, 0}, false},
	} {
		if got := configured(t, c.settings).CanEnd(match(c.id), c.vp); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}
