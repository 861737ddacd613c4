package tournament

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/rules"
)

func (f floor) drawTable(round, table int, scenario rules.ScenarioID, deployment rules.Deployment) error {
	if err := f.checkChangeable(round, table); err != nil {
		return err
	}
	scenario = cmp.Or(scenario, f.current(round, table).Scenario, f.scenarioFor(f.setupRound(round), table))
	if _, err := rules.FindScenario(f.rules, scenario); err != nil {
		return err
	}
	if deployment != "" {
		if err := f.checkDeployment(scenario, deployment); err != nil {
			return err
		}
	}
	order := rules.Order{Scenario: scenario, Deployment: deployment, Allowance: f.stockLeft(round, []int{table})}
	return f.redraw(round, table, order)
}

func (f floor) redraw(round, table int, order rules.Order) error {
	setup := Setup{Round: f.setupRound(round), Table: table, Redraws: f.current(round, table).Redraws + 1}
	setup.Scenario, setup.Deployment = order.Scenario, order.Deployment
	if err := f.drawLayout(&setup, order.Allowance); err != nil {
		return err
	}
	f.replaceSetup(setup)
	return nil
}

func (f floor) drawAll(round int) error {
	if err := f.checkRound(round); err != nil {
		return err
	}
	var tables []int
	for table := range f.TableCount() {
		if !f.isPlayed(round, table+1) {
			tables = append(tables, table+1)
		}
	}
	left := f.stockLeft(round, tables)
	for i, table := range tables {
		old := f.current(round, table)
		order := rules.Order{Scenario: cmp.Or(old.Scenario, f.scenarioFor(f.setupRound(round), table)), Deployment: old.Deployment, Allowance: left.share(len(tables) - i)}
		if err := f.redraw(round, table, order); err != nil {
			return err
		}
		left.take(f.current(round, table).Pieces)
	}
	return nil
}

func (f floor) turn(round, table int) error {
	if err := f.checkChangeable(round, table); err != nil {
		return err
	}
	old := f.current(round, table)
	plan := f.terrain.Plan(old.Layout)
	if plan.Turn.IsZero() {
		return msg.Conflict(msg.Key("tables.no_turn").With("Scenario", f.Scenario(old.Scenario).Name))
	}
	setup := Setup{Round: f.setupRound(round), Table: table, Redraws: old.Redraws + 1}
	order := rules.Order{Scenario: old.Scenario, Deployment: old.Deployment, Turned: !plan.Turned, Inland: true, Allowance: f.stockLeft(round, []int{table})}
	layout, err := f.terrain.Lay(order, f.stream("layout", setup.Round, table, setup.Redraws))
	if err != nil {
		return err
	}
	setup.Layout = layout
	f.replaceSetup(setup)
	return nil
}
