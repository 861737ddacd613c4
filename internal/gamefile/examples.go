package gamefile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// drawn is the winner of an example that has none.
const drawn = "draw"

// try starts an event of the game, to see that its defaults are settings and its examples come out.
func (d *Definition) try(game rules.Game) error {
	if !d.tryDefaults(game) {
		return d.at.Err()
	}
	event, err := tournament.New(game, 0, nil)
	if err != nil {
		d.at.Fail("defaults", because(msg.TextOf(err)))
		return d.at.Err()
	}
	for _, x := range d.Examples {
		x.try(event)
	}
	return d.at.Err()
}

// tryDefaults reports whether an event would take the file's defaults as its settings.
func (d *Definition) tryDefaults(game rules.Game) bool {
	game.Defaults = nil
	refusal := func(values rules.Values) error {
		_, err := tournament.New(game, 0, values)
		return err
	}
	together := refusal(d.Defaults)
	if together == nil {
		return true
	}
	for _, key := range d.defaultsAt.Keys() {
		others := maps.Clone(d.Defaults)
		delete(others, key)
		if err := refusal(others); err == nil || err.Error() != together.Error() {
			d.defaultsAt.Fail(key, because(msg.TextOf(together)))
			return false
		}
	}
	d.at.Fail("parameter", because(msg.TextOf(together)))
	return false
}

func (x Example) try(event *tournament.Event) {
	if x.Set != "" {
		event = event.Clone()
		if err := event.Set(pairs[rules.Values](x.Set)); err != nil {
			x.at.Fail("set", because(msg.TextOf(err)))
			return
		}
	}
	match := rules.Match{Scenario: rules.ScenarioID(x.Mission), Players: [2]rules.Player{{Name: "A"}, {Name: "B"}}}
	if _, err := rules.FindScenario(event.Rules(), match.Scenario); err != nil && x.Mission != "" {
		x.at.Fail("mission", because(msg.TextOf(err)))
		return
	}
	a := rules.Assess(event.Rules(), match, pairs[rules.Answers](x.Answers))
	if err := rules.Refusal(a.Problems); err != nil {
		x.at.Fail("answers", because(msg.TextOf(err)))
		return
	}
	outcome := event.Worth(a.Score, a.Answers)
	x.expect("vp", x.VP, outcome.VP)
	x.expect("points", x.Points, outcome.Points)
	if winner := cmp.Or(string(outcome.Won), drawn); x.Winner != "" && x.Winner != winner {
		x.at.Fail("winner", msg.Key("gamefile.example").Str("Said", x.Winner).Str("Found", winner))
	}
	x.expectCounts(rules.CountersOf(event.Rules()), outcome.Counts)
}

func (x Example) expectCounts(counters []rules.Counter, counts [2]*rules.Counts) {
	for _, id := range slices.Sorted(maps.Keys(x.Counts)) {
		at := slices.IndexFunc(counters, func(c rules.Counter) bool { return c.ID == id })
		if at < 0 {
			x.at.Fail("counters", msg.Key("gamefile.no_counter").Str("Value", id))
			continue
		}
		var found [2]int
		for seat, own := range counts {
			if own != nil { // one who forfeits has none
				found[seat] = own[at]
			}
		}
		x.expect("counters", new(x.Counts[id]), found)
	}
}

func (x Example) expect(key string, said *[2]int, found [2]int) {
	if said != nil && *said != found {
		x.at.Fail(key, msg.Key("gamefile.example").Str("Said", pairText(*said)).Str("Found", pairText(found)))
	}
}

func pairText(p [2]int) string { return fmt.Sprintf("[%d, %d]", p[rules.A], p[rules.B]) }

// pairs reads words of the form KEY=VALUE. A word without a value gets one that nothing takes.
func pairs[M ~map[K]string, K ~string](words string) M {
	values := M{}
	for word := range strings.FieldsSeq(words) {
		key, value, _ := strings.Cut(word, "=")
		values[K(key)] = cmp.Or(value, "?")
	}
	return values
}
