package tournament

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// DrawLayout draws a new layout for a table. An empty scenario keeps the table's own, and an empty
// deployment is drawn.
func (e *Event) DrawLayout(round, table int, scenario rules.ScenarioID, deployment rules.Deployment) error {
	terrain, err := e.terrainAt(round, table)
	if err != nil {
		return err
	}
	scenario = cmp.Or(scenario, e.standing(round, table).Scenario, e.scenarioFor(e.setupRound(round), table))
	if _, err := rules.FindScenario(e.rules, scenario); err != nil {
		return err
	}
	if deployment != "" {
		if err := e.checkDeployment(scenario, deployment); err != nil {
			return err
		}
	}
	order := rules.Order{Scenario: scenario, Deployment: deployment, Allowance: e.stockLeft(terrain, round, []int{table})}
	return e.redraw(terrain, round, table, order)
}

func (e *Event) redraw(terrain rules.Terrain, round, table int, order rules.Order) error {
	setup := Setup{Round: e.setupRound(round), Table: table, Redraws: e.standing(round, table).Redraws + 1}
	setup.Scenario, setup.Deployment = order.Scenario, order.Deployment
	if err := e.drawLayout(terrain, &setup, order.Allowance); err != nil {
		return err
	}
	e.replaceSetup(setup)
	return nil
}

// DrawHall draws a new layout for every table that can be changed, and shares the stock out afresh
// between them. Each keeps its scenario and its deployment.
func (e *Event) DrawHall(round int) error {
	terrain, err := e.hallAt(round)
	if err != nil {
		return err
	}
	var tables []int
	for table := range e.TableCount() {
		if !e.played(round, table+1) {
			tables = append(tables, table+1)
		}
	}
	left := e.stockLeft(terrain, round, tables)
	for i, table := range tables {
		old := e.standing(round, table)
		order := rules.Order{Scenario: cmp.Or(old.Scenario, e.scenarioFor(e.setupRound(round), table)), Deployment: old.Deployment, Allowance: left.share(len(tables) - i)}
		if err := e.redraw(terrain, round, table, order); err != nil {
			return err
		}
		left.take(e.standing(round, table).Pieces)
	}
	return nil
}

// TurnLayout draws a table's scenario the other way for the same deployment, as rules.Plan.Turn
// describes. The result counts as the organiser's own layout.
func (e *Event) TurnLayout(round, table int) error {
	terrain, err := e.terrainAt(round, table)
	if err != nil {
		return err
	}
	old := e.standing(round, table)
	plan := terrain.Plan(old.Layout)
	if plan.Turn.IsZero() {
		return msg.Conflict(msg.Key("tables.no_turn").With("Scenario", e.Scenario(old.Scenario).Name))
	}
	setup := Setup{Round: e.setupRound(round), Table: table, Redraws: old.Redraws + 1}
	order := rules.Order{Scenario: old.Scenario, Deployment: old.Deployment, Turned: !plan.Turned, Allowance: e.stockLeft(terrain, round, []int{table})}
	if setup.Layout, err = terrain.Lay(order, e.stream("layout", setup.Round, table, setup.Redraws)); err != nil {
		return err
	}
	e.replaceSetup(setup)
	return nil
}
