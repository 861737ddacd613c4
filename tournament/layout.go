package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// SetLayout puts the organiser's own layout on a table: for one round if the scenarios go by round,
// and otherwise from now on. It may break the game's distances, which is the organiser's right.
func (e *Event) SetLayout(round, table int, layout rules.Layout) error {
	terrain, err := e.terrainAt(round, table)
	if err != nil {
		return err
	}
	return e.layByHand(terrain, round, table, layout)
}

func (e *Event) layByHand(terrain rules.Terrain, round, table int, layout rules.Layout) error {
	if err := e.checkDeployment(layout.Scenario, layout.Deployment); err != nil {
		return err
	}
	if err := checkPieces(terrain, layout); err != nil {
		return err
	}
	layout.Pieces = slices.Clone(layout.Pieces)
	// The count of redraws goes on, so that the next draw does not bring back an earlier one.
	e.replaceSetup(Setup{Round: e.setupRound(round), Table: table, Layout: layout, Redraws: e.standing(round, table).Redraws})
	return nil
}

// LayoutAt returns the layout that a change to a table in a round would replace. It differs from
// SetupAt where a table that keeps its terrain all day has been changed since that round's game.
func (e *Event) LayoutAt(round, table int) (rules.Layout, error) {
	_, err := e.hallAt(round)
	if err == nil {
		err = e.checkTable(table)
	}
	return e.standing(round, table).Layout, err
}

// Layouts returns LayoutAt for every table, in order.
func (e *Event) Layouts(round int) []rules.Layout {
	layouts := make([]rules.Layout, e.TableCount())
	for i := range layouts {
		layouts[i] = e.standing(round, i+1).Layout
	}
	return layouts
}

func (e *Event) standing(round, table int) Setup {
	if !e.settings.PerRound {
		round = 0
		if g, seated := find(e.state.Games, Key{first: e.LastRound(), second: table}); seated && !g.Finished() {
			round = g.Round
		}
	}
	setup, _ := e.SetupAt(round, table)
	return setup
}

func (e *Event) hallAt(round int) (rules.Terrain, error) {
	terrain, ok := e.rules.(rules.Terrain)
	switch {
	case !ok:
		return nil, msg.Conflict(msg.Key("table.no_terrain"))
	case round < 1 || round > max(1, e.PlannedRounds()):
		return nil, msg.NotFound(msg.Key("round.not_planned").Int("Round", round).Count(e.PlannedRounds()))
	}
	return terrain, nil
}

// played reports whether a table's terrain for a round is a matter of record.
func (e *Event) played(round, table int) bool {
	g, _ := find(e.state.Games, Key{first: round, second: table})
	return g.Finished() && e.settings.PerRound
}

// CanLay says why a table's terrain for a round cannot be changed, if it cannot.
func (e *Event) CanLay(round, table int) error {
	_, err := e.terrainAt(round, table)
	return err
}

// terrainAt returns the game's terrain, if a table can be changed in a round.
func (e *Event) terrainAt(round, table int) (rules.Terrain, error) {
	terrain, err := e.hallAt(round)
	if err != nil {
		return nil, err
	}
	if e.played(round, table) {
		return nil, msg.Conflict(msg.Key("table.played").Int("Round", round).Int("Table", table))
	}
	return terrain, e.checkTable(table)
}

func (e *Event) checkDeployment(id rules.ScenarioID, deployment rules.Deployment) error {
	scenario, err := rules.FindScenario(e.rules, id)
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
func (e *Event) setupRound(round int) int {
	if e.settings.PerRound {
		return round
	}
	return 0
}

// replaceSetup changes a table's terrain. Games that have been played on it keep the old one, and a
// game that is waiting there follows the new.
func (e *Event) replaceSetup(setup Setup) {
	var redealt []Game
	for round := 1; round <= e.LastRound(); round++ {
		g, seated := find(e.state.Games, Key{first: round, second: setup.Table})
		old, laid := e.SetupAt(round, setup.Table)
		switch {
		case !seated || (setup.Round != 0 && setup.Round != round):
		case !g.Finished():
			remove(&e.state.Setups, g.Key())
			if old.Scenario != setup.Scenario || old.Deployment != setup.Deployment {
				redealt = append(redealt, g)
			}
		case laid:
			old.Round = round
			put(&e.state.Setups, old)
		}
	}
	put(&e.state.Setups, setup)
	for _, g := range redealt {
		e.redealSides(g)
	}
}

// redealSides draws the sides of a game whose table, or whose table's scenario, has changed.
func (e *Event) redealSides(g Game) {
	e.dealSides(&g, e.ledger(g.Round-1), e.stream("table", g.Round, g.Table))
	put(&e.state.Games, g)
}
