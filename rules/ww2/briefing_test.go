package ww2_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2"
)

// words translates every text inside a value, one to a line.
func words(p *i18n.Printer, v reflect.Value) string {
	if text, ok := reflect.TypeAssert[msg.Text](v); ok {
		return p.Text(text) + "\n"
	}
	var all strings.Builder
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			all.WriteString(words(p, field))
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			all.WriteString(words(p, v.Index(i)))
		}
	case reflect.Interface:
		return words(p, v.Elem())
	default:
	}
	return all.String()
}

func TestEverythingThatIsShownIsTranslatedWithAllItsFacts(t *testing.T) {
	var shown []any
	for _, s := range ww2.Game().Settings {
		shown = append(shown, s.Label(), s.Help(), s.Choices)
	}
	for seed := range 8 {
		rng := seeded(seed)
		r := configured(t, anySettings(rng))
		shown = append(shown, r.Reference(), r.Kinds())
		for order := range orders(r) {
			m, l := match(order.Scenario), lay(t, r, order, seed)
			shown = append(shown, r.Briefing(order.Scenario, order.Deployment), r.Form(m), r.Review(l), anyResult(r, m, rng).Score,
				setUp(t, r, rules.Meeting{Scenarios: []rules.ScenarioID{order.Scenario, "supply-drop", "radio"}}, rng.IntN(1000)))
		}
	}
	for _, language := range i18n.Languages() {
		for line := range strings.Lines(words(i18n.For(language), reflect.ValueOf(shown))) {
			if strings.Contains(line, i18n.MissingMark) || strings.Contains(line, "<no value>") {
				t.Fatalf("%s: %s", language, line)
			}
		}
	}
}

func TestABriefingGivesThePointsAndOnlyTheRulingsThatApply(t *testing.T) {
	for _, c := range []struct {
		id                           rules.ScenarioID
		settings, points, says, mute string
	}{
		{"river", "", "[12 6 1]", "nobody occupies is contested", "exactly double"},
		{"village", "empty_objective=nobody", "[8 4 1]", "nobody occupies scores nothing", "Recon"},
		{"emplacements", "distances=centres", "[6 3 1]", "from their centres", "radio"},
		{"radio", "radio_defender=scaled unit_cap=10", "[12 7 12 7 1 2]", "24 VP as attacker, 14 as defender", "nobody occupies"},
		{"radio", "unit_cap=10", "[12 6 12 6 1 2]", "whatever the unit cap", "Recon"},
		{"recon", "unit_cap=8 retreat_keeps=nothing", "[12 8 12 8 1]", "retreats scores nothing", "measuring"},
		{"recon", "recon_kills=printed", "[12 6 12 6 1 2]", "names an attacker", "nobody occupies"},
	} {
		b := configured(t, c.settings).Briefing(c.id, rules.Horizontal)
		var points []int
		for _, line := range b.Points {
			points = append(points, line.VP)
		}
		said := words(english, reflect.ValueOf(b))
		if fmt.Sprint(points) != c.points || b.Turns != 8 || !strings.Contains(said, c.says) || strings.Contains(said, c.mute) {
			t.Errorf("%+v: got %v and\n%s", c, points, said)
		}
	}
}
