package gamefile

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"arbitro/rules"
)

// TypicalResult fills in a sheet at random, with numbers of the size that the examples have. A file
// whose checks refuse nearly every sheet gets the last one tried, for the event to refuse in its turn.
func (g *played) TypicalResult(match rules.Match, rng *rand.Rand) (answers rules.Answers) {
	const tries = 1000
	s := g.sheet(match.Scenario)
	for range tries {
		answers = rules.Answers{}
		for _, q := range s.questions {
			for _, id := range q.ids {
				answers[id] = g.typicalAnswer(q, rng)
			}
		}
		if s.hasRoles() && match.Attacker == rules.Nobody {
			answers[rules.FieldAttacker] = anySeat(rng)
		}
		if len(s.questions) == 0 {
			answers = rules.Answers{rules.Total(rules.A): "1", rules.Total(rules.B): "0"}
		}
		if match.Knockout {
			answers[rules.FieldThrough] = anySeat(rng)
		}
		if _, problems := g.Score(match, answers); len(problems) == 0 {
			break
		}
	}
	return answers
}

func anySeat(rng *rand.Rand) string { return string(rules.Seat(rng.IntN(2)).Who()) }

func (g *played) typicalAnswer(q question, rng *rand.Rand) string {
	const withoutExamples = 12
	if q.Kind == Who && rng.IntN(2) == 0 {
		return anySeat(rng) // more often than both, or neither
	}
	if q.Kind != Number {
		return q.options[rng.IntN(len(q.options))]
	}
	least, most := min(max(q.Min, 0), q.Max), 0
	for _, x := range g.Examples {
		answers := pairs[rules.Answers](x.Answers)
		most = max(most, answers.Number(q.ids[rules.A], 0), answers.Number(q.ids[rules.B], 0))
	}
	most = min(q.Max, max(least, cmp.Or(most, least+withoutExamples)))
	return strconv.Itoa(least + rng.IntN(most-least+1))
}
