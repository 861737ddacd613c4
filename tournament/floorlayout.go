package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

func (f floor) setLayout(round, table int, layout rules.Layout) error {
	if err := f.checkChangeable(round, table); err != nil {
		return err
	}
	return f.layByHand(round, table, layout)
}

func (f floor) layByHand(round, table int, layout rules.Layout) error {
	if err := f.checkDeployment(layout.Scenario, layout.Deployment); err != nil {
		return err
	}
	if err := checkPieces(f.terrain, layout); err != nil {
		return err
	}
	layout.Pieces = slices.Clone(layout.Pieces)
	// The count of redraws goes on, so that the next draw does not bring back an earlier one.
	f.replaceSetup(Setup{Round: f.setupRound(round), Table: table, Layout: layout, Redraws: f.current(round, table).Redraws})
	return nil
}

func (f floor) layoutAt(round, table int) (rules.Layout, error) {
	err := f.checkRound(round)
	if err == nil {
		err = f.checkTable(table)
	}
	return f.current(round, table).Layout, err
}

func (f floor) layouts(round int) []rules.Layout {
	layouts := make([]rules.Layout, f.TableCount())
	for i := range layouts {
		layouts[i] = f.current(round, i+1).Layout
	}
	return layouts
}

// current returns the setup that a change to a table in a round would replace.
func (f floor) current(round, table int) Setup {
	if !f.settings.PerRound {
		round = 0
		if g, seated := find(f.state.Games, Key{first: f.LastRound(), second: table}); seated && !g.Finished() {
			round = g.Round
		}
	}
	setup, _ := f.SetupAt(round, table)
	return setup
}

func (f floor) checkRound(round int) error {
	switch {
	case f.terrain == nil:
		return msg.Conflict(msg.Key("table.no_terrain"))
	case round < 1 || round > max(1, f.PlannedRounds()):
		return msg.NotFound(msg.Key("round.not_planned").Int("Round", round).Count(f.PlannedRounds()))
	}
	return nil
}

// isPlayed reports whether a table's terrain for a round is a matter of record.
func (f floor) isPlayed(round, table int) bool {
	g, _ := find(f.state.Games, Key{first: round, second: table})
	return g.Finished() && f.settings.PerRound
}

// checkChangeable makes sure that a table's terrain can be changed in a round.
func (f floor) checkChangeable(round, table int) error {
	if err := f.checkRound(round); err != nil {
		return err
	}
	if f.isPlayed(round, table) {
		return msg.Conflict(msg.Key("table.played").Int("Round", round).Int("Table", table))
	}
	return f.checkTable(table)
}

func (f floor) checkDeployment(id rules.ScenarioID, deployment rules.Deployment) error {
	scenario, err := rules.FindScenario(f.rules, id)
	if err == nil && !slices.Contains(scenario.Deployments, deployment) {
		return msg.Invalid(msg.Key("table.deployment").With("Scenario", scenario.Name).
			Str("Value", string(deployment)).With("Choices", msg.AnyOf(scenario.Deployments)))
	}
	return err
}

// mostPieces is far more than a table can hold, and keeps a mistaken file from swelling the event.
const mostPieces = 200

func checkPieces(terrain rules.Terrain, layout rules.Layout) error {
	if len(layout.Pieces) > mostPieces {
		return msg.Invalid(msg.Key("table.too_many_pieces").Int("Limit", mostPieces))
	}
	var kinds []rules.KindID
	for _, kind := range terrain.Kinds() {
		kinds = append(kinds, kind.ID)
	}
	table := terrain.Plan(rules.Layout{Scenario: layout.Scenario, Deployment: layout.Deployment})
	for i, p := range layout.Pieces {
		if !slices.Contains(kinds, p.Kind) {
			return msg.Invalid(msg.Key("table.kind").Str("Value", string(p.Kind)).With("Choices", msg.AnyOf(kinds)))
		}
		// Written so that a figure that is not a number fails too.
		if onTable := p.W > 0 && p.H > 0 && p.X >= 0 && p.Y >= 0 && p.X+p.W <= table.W && p.Y+p.H <= table.H; !onTable {
			return msg.Invalid(msg.Key("table.off_table").Int("Piece", i+1).Int("W", int(table.W)).Int("H", int(table.H)))
		}
	}
	return nil
}

// setupRound returns the round under which the setups for a round are kept.
func (f floor) setupRound(round int) int {
	if f.settings.PerRound {
		return round
	}
	return 0
}

// replaceSetup changes a table's terrain. Games that have been played on it keep the old one, and a
// game that is waiting there follows the new.
func (f floor) replaceSetup(setup Setup) {
	var redealt []Game
	for round := 1; round <= f.LastRound(); round++ {
		g, seated := find(f.state.Games, Key{first: round, second: setup.Table})
		old, laid := f.SetupAt(round, setup.Table)
		switch {
		case !seated || (setup.Round != 0 && setup.Round != round):
		case !g.Finished():
			remove(&f.state.Setups, g.Key())
			if old.Scenario != setup.Scenario || old.Deployment != setup.Deployment {
				redealt = append(redealt, g)
			}
		case laid:
			old.Round = round
			put(&f.state.Setups, old)
		}
	}
	put(&f.state.Setups, setup)
	for _, g := range redealt {
		f.redealSides(g)
	}
}
