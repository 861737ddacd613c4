package ww2

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
)

func (f *friendly) roll(n int) (dice []int, sum int) {
	for range n {
		die := 1 + f.rng.IntN(6)
		dice, sum = append(dice, die), sum+die
	}
	return dice, sum
}

// rollHigh rolls one die, and reports whether it shows 4 to 6.
func (f *friendly) rollHigh() ([]int, bool) {
	dice, face := f.roll(1)
	return dice, face >= 4
}

// rollOff has both players roll 2d6 and add their VT. The pack has no rule for a tie: they roll again.
func (f *friendly) rollOff() (rules.Seat, []rules.Step) {
	var steps []rules.Step
	for {
		var totals [2]int
		for _, s := range rules.Seats() {
			dice, sum := f.roll(2)
			totals[s] = sum + f.Tactics[s]
			text := msg.Key("ww2.friendly.roll").Int("Roll", sum).Int("VT", f.Tactics[s]).Int("Total", totals[s])
			steps = append(steps, rules.Step{Text: f.by(s, text), Dice: dice})
		}
		if totals[rules.A] != totals[rules.B] {
			winner := either(totals[rules.A] > totals[rules.B], rules.A, rules.B)
			return winner, append(steps, rules.Step{Text: f.by(winner, msg.Key("ww2.friendly.wins"))})
		}
		steps = append(steps, rules.Step{Text: msg.Key("ww2.friendly.tie")})
	}
}

// rollScenario rolls 3d6 until it names a scenario that is at hand. An organiser's own scenario
// takes its rolls from the pack's. If none at hand has any rolls, one is drawn by lot.
func (f *friendly) rollScenario(atHand []*mission) (*mission, []rules.Step) {
	if !slices.ContainsFunc(atHand, func(m *mission) bool { return m.Rolls != [2]int{} }) || len(atHand) == 1 {
		m := atHand[f.rng.IntN(len(atHand))]
		return m, []rules.Step{{Text: msg.Key("ww2.friendly.unrolled").With("Scenario", m.Name)}}
	}
	var steps []rules.Step
	for {
		dice, sum := f.roll(3)
		for _, m := range slices.Backward(atHand) {
			if sum >= m.Rolls[0] && sum <= m.Rolls[1] {
				return m, append(steps, rules.Step{Text: msg.Key("ww2.friendly.rolled").Int("Roll", sum).With("Scenario", m.Name), Dice: dice})
			}
		}
		steps = append(steps, rules.Step{Text: msg.Key("ww2.friendly.again").Int("Roll", sum), Dice: dice})
	}
}

func (f *friendly) rollDeployment(m *mission) (field.Sketch, []rules.Step) {
	sketch := field.Sketch{Deployment: m.Deployments[0]}
	var steps []rules.Step
	if len(m.Deployments) > 1 {
		dice, high := f.rollHigh()
		sketch.Deployment = either(high, rules.Vertical, rules.Horizontal)
		steps = append(steps, rules.Step{Text: msg.Key("ww2.friendly.deploy."+string(sketch.Deployment)).Int("Roll", dice[0]), Dice: dice})
	}
	if m.Placing.Kind == field.Bridge {
		dice, high := f.rollHigh()
		sketch.RiverNorthSouth = high
		text := either(high, msg.Key("ww2.friendly.river_vertical"), msg.Key("ww2.friendly.river_horizontal"))
		steps = append(steps, rules.Step{Text: text.Int("Roll", dice[0]), Dice: dice})
	}
	return sketch, steps
}
