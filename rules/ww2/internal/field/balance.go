package field

import (
	"math"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// gauge is one respect in which the two sides are compared.
type gauge struct {
	name msg.Text
	unit Length // how many of the measure's units make one of those shown
	// Two values are fair if they differ by no more than slack, or by no more than percent of the
	// greater.
	slack, percent Length
}

var (
	coverGauge   = gauge{name: msg.Key("ww2.balance.cover"), unit: cm * cm, slack: 120 * cm * cm, percent: 15}
	linesGauge   = gauge{name: msg.Key("ww2.balance.lines"), unit: cm, slack: 10 * cm, percent: 15}
	meanGauge    = gauge{name: msg.Key("ww2.balance.mean"), unit: cm, slack: 5 * cm}
	nearestGauge = gauge{name: msg.Key("ww2.balance.nearest"), unit: cm, slack: 5 * cm}
)

func (g gauge) fair(a, b Length) bool { return abs(a-b) <= max(g.slack, max(a, b)*g.percent/100) }

func (g gauge) compare(sides [2]rules.Side, measure func(rules.Side) Length) rules.Measure {
	a, b := measure(sides[0]), measure(sides[1])
	shown := func(v Length) float64 { return math.Round(float64(v) / float64(g.unit)) }
	return rules.Measure{Name: g.name, Sides: sides, Values: [2]float64{shown(a), shown(b)}, Fair: g.fair(a, b)}
}

// balance compares the two halves of the table. Where the attacker comes from both flanks, it
// compares those.
func (b *Brief) balance(pieces []piece, d rules.Deployment) []rules.Measure {
	sides, half := b.sides(d), wholeTable.transposedIf(b.eastWest(d)).h/2
	measures := []rules.Measure{
		coverGauge.compare(sides, func(s rules.Side) Length { return coverIn(pieces, band(s, half)) }),
		linesGauge.compare(sides, func(s rules.Side) Length { return linesIn(pieces, band(s, half)) }),
	}
	var goals []box
	for _, p := range pieces {
		if p.kind == b.Kind {
			goals = append(goals, p.centre())
		}
	}
	if len(goals) > 0 {
		measures = append(measures, meanGauge.compare(sides, func(s rules.Side) Length { return meanDistance(goals, s) }))
	}
	if len(goals) > 1 {
		measures = append(measures, nearestGauge.compare(sides, func(s rules.Side) Length { return leastDistance(goals, s) }))
	}
	return measures
}

// coverIn returns the ground that woods, hills and ruins take up in an area.
func coverIn(pieces []piece, area box) (sum Length) {
	for _, p := range pieces {
		if p.kind == wood || p.kind == hill || p.kind == ruin {
			part := p.within(area)
			sum += part.w * part.h
		}
	}
	return sum
}

// linesIn returns the length of the walls and hedges in an area.
func linesIn(pieces []piece, area box) (sum Length) {
	for _, p := range pieces {
		if part := p.within(area); (p.kind == wall || p.kind == hedge) && part.w > 0 && part.h > 0 {
			sum += part.w * part.h / min(p.w, p.h)
		}
	}
	return sum
}

func meanDistance(goals []box, edge rules.Side) (sum Length) {
	for _, goal := range goals {
		sum += fromEdge(goal, edge)
	}
	return sum / Length(len(goals))
}

func leastDistance(goals []box, edge rules.Side) Length {
	least := fromEdge(goals[0], edge)
	for _, goal := range goals {
		least = min(least, fromEdge(goal, edge))
	}
	return least
}
