package ww2

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/rules/ww2/internal/field"
	"arbitro/rules/ww2/internal/scenario"
)

const mostTactics = 20

// friendly is a friendly game being set up.
type friendly struct {
	rules.Meeting
	rng   *rand.Rand
	first rules.Seat // the winner of the first roll-off
	setup rules.Setup
}

// SetUp rolls all the dice, in the pack's order, before it builds the table: only then is it known
// where the terrain has room.
func (g *game) SetUp(meeting rules.Meeting, rng *rand.Rand) (rules.Setup, error) {
	atHand, err := g.checkMeeting(meeting)
	if err != nil {
		return rules.Setup{}, err
	}
	f := &friendly{Meeting: meeting, rng: rng}
	var opening []rules.Step
	f.first, opening = f.rollOff()
	turns := f.takeTurns(cmp.Or(meeting.Pieces, field.MostPieces))
	m, choosing := f.rollScenario(atHand)
	sketch, deploying := f.rollDeployment(m)
	deploying = append(deploying, f.chooseSides(m, sketch.Deployment)...)
	sketch.Squares = squaresOf(turns)
	table, err := m.ground.Improvise(sketch, rng)
	if err != nil {
		return rules.Setup{}, err
	}
	f.setup.Layout = table.Layout
	f.setup.Stages = []rules.Stage{
		{Title: msg.Key("ww2.friendly.opening"), Steps: opening},
		{Title: msg.Key("ww2.friendly.terrain"), Steps: f.tellTurns(turns, table.Placed)},
		{Title: msg.Key("ww2.friendly.scenario"), Steps: choosing},
		{Title: msg.Key("ww2.friendly.roads"), Steps: f.tellRoads(table.Roads)},
		{Title: msg.Key("ww2.friendly.deployment"), Steps: deploying},
	}
	return f.setup, nil
}

// checkMeeting returns the scenarios whose pieces are at hand, in the game's order.
func (g *game) checkMeeting(meeting rules.Meeting) ([]*mission, error) {
	if n := meeting.Pieces; n != 0 && (n < field.FewestPieces || n > field.MostPieces) {
		return nil, msg.Invalid(msg.Key("ww2.friendly.pieces").Int("Value", n).Int("Min", field.FewestPieces).Int("Max", field.MostPieces))
	}
	for s, vt := range meeting.Tactics {
		if vt < 0 || vt > mostTactics {
			return nil, msg.Invalid(msg.Key("ww2.friendly.tactics").Str("Name", meeting.Names[s]).Int("Value", vt).Int("Max", mostTactics))
		}
	}
	for _, id := range meeting.Scenarios {
		if _, err := g.mission(id); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(slices.Clone(g.missions), func(m *mission) bool {
		return len(meeting.Scenarios) > 0 && !slices.Contains(meeting.Scenarios, m.ID)
	}), nil
}

func (f *friendly) by(s rules.Seat, text msg.Text) msg.Text { return text.Str("Name", f.Names[s]) }

// chooseSides rolls off for the sides or the roles, and says who places the scenario's pieces. The
// houses go down before that roll-off, and other pieces after it.
func (f *friendly) chooseSides(m *mission, d rules.Deployment) []rules.Step {
	winner, steps := f.rollOff()
	if m.HasRoles() {
		attacker := rules.Seat(f.rng.IntN(2))
		f.setup.Attacker = attacker.Who()
		f.setup.Sides[attacker], f.setup.Sides[attacker.Other()] = rules.Attacker, rules.Defender
		steps = append(steps, rules.Step{Text: f.by(winner, msg.Key("ww2.friendly.role."+string(f.setup.Sides[winner])))})
	}
	if !m.Flanks.InUse() {
		taken := f.rng.IntN(2)
		f.setup.Sides[winner], f.setup.Sides[winner.Other()] = d.Sides()[taken], d.Sides()[1-taken]
		steps = append(steps, rules.Step{Text: f.by(winner, msg.Key("ww2.friendly.side").With("Side", f.setup.Sides[winner].Name()))})
	}
	placing := func(s rules.Seat) rules.Step {
		return rules.Step{Text: f.by(s, msg.Key("ww2.friendly.own").Count(m.Placing.Count).With("Piece", m.PieceName))}
	}
	switch attacker, _ := f.setup.Attacker.Seat(); {
	case m.Placing.Count == 0, m.Placing.Kind == field.Bridge:
		return steps
	case m.ID == scenario.Village:
		return slices.Insert(steps, 0, placing(f.first))
	case m.Flanks.InUse():
		return append(steps, placing(attacker.Other()))
	default:
		return append(steps, placing(winner))
	}
}

func (f *friendly) tellRoads(roads [2]field.Road) []rules.Step {
	var steps []rules.Step
	for i, s := range [...]rules.Seat{f.first, f.first.Other()} {
		text := msg.Key("ww2.friendly.no_road")
		if road := roads[i]; road.Length > 0 {
			text = msg.Key("ww2.friendly.road").With("Length", road.Length.Text()).
				With("Walls", msg.Key("ww2.friendly.walls").Count(road.Walls)).With("Hedges", msg.Key("ww2.friendly.hedges").Count(road.Hedges))
		}
		steps = append(steps, rules.Step{Text: f.by(s, text)})
	}
	return steps
}
