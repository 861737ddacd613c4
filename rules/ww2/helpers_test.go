package ww2_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/rules"
	"arbitro/rules/ww2"
)

// everything is all that the game can do.
type everything interface {
	rules.Rules
	rules.Armies
	rules.Bounded
	rules.Documented
	rules.Friendly
	rules.Scenic
	rules.Terrain
}

var english = i18n.For(i18n.English)

// pairs reads "key=value key=value".
func pairs[M ~map[K]string, K ~string](words string) M {
	m := M{}
	for word := range strings.FieldsSeq(words) {
		key, value, _ := strings.Cut(word, "=")
		m[K(key)] = value
	}
	return m
}

func sample(tb testing.TB) rules.Source {
	tb.Helper()
	text, err := os.ReadFile("../../docs/examples/supply-drop.toml")
	if err != nil {
		tb.Fatal(err)
	}
	return rules.Source{Name: "supply-drop.toml", Text: string(text)}
}

// configured returns the rules under some settings, with the sample scenario as a sixth.
func configured(tb testing.TB, settings string, more ...rules.Source) everything {
	tb.Helper()
	r, err := ww2.Game().With(pairs[rules.Values](settings), append(more, sample(tb))...)
	if err != nil {
		tb.Fatal(english.Error(err))
	}
	return r.(everything)
}

func match(id rules.ScenarioID) rules.Match {
	return rules.Match{Scenario: id, Players: [2]rules.Player{{Name: "Anna"}, {Name: "Bruno"}}}
}

func assess(r rules.Rules, m rules.Match, answers string) rules.Assessment {
	return rules.Assess(r, m, pairs[rules.Answers](answers))
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1944)) }
