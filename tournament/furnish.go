package tournament

import (
	"slices"

	"arbitro/rules"
)

// furnish draws a layout for every table that lacks one.
func (e *Event) furnish() error {
	terrain, ok := e.rules.(rules.Terrain)
	if !ok {
		return nil
	}
	rounds := []int{0}
	if e.settings.PerRound {
		rounds = nil
		for round := max(1, e.LastRound()); round <= min(max(1, e.PlannedRounds()), MaxRounds); round++ {
			rounds = append(rounds, round)
		}
	}
	count := e.TableCount()
	var drawn []Setup
	for _, round := range rounds {
		var bare []int
		for table := 1; table <= count; table++ {
			setup, laid := e.SetupAt(round, table)
			if !laid || (setup.Round != round && round > e.LastRound()) {
				bare = append(bare, table)
			}
		}
		setups, err := e.lay(terrain, round, bare)
		if err != nil {
			return err
		}
		drawn = append(drawn, setups...)
	}
	if len(drawn) > 0 {
		e.state.Setups = append(e.state.Setups, drawn...)
		sortRecords(e.state.Setups)
	}
	return nil
}

// lay draws the layouts of some tables, sharing between them what the others leave of the stock.
func (e *Event) lay(terrain rules.Terrain, round int, tables []int) ([]Setup, error) {
	if len(tables) == 0 {
		return nil, nil
	}
	left := e.stockLeft(terrain, round, tables)
	setups := make([]Setup, len(tables))
	for i, table := range tables {
		setups[i] = Setup{Round: round, Table: table, Layout: rules.Layout{Scenario: e.scenarioFor(round, table)}}
		if err := e.drawLayout(terrain, &setups[i], left.share(len(tables)-i)); err != nil {
			return nil, err
		}
		left.take(setups[i].Pieces)
	}
	return setups, nil
}

// drawLayout draws the pieces of a setup that has its scenario, and the deployment if it has none.
func (e *Event) drawLayout(terrain rules.Terrain, setup *Setup, allowance map[rules.KindID]int) (err error) {
	rng := e.stream("layout", setup.Round, setup.Table, setup.Redraws)
	order := rules.Order{Scenario: setup.Scenario, Deployment: setup.Deployment, Allowance: allowance}
	deployments := e.Scenario(setup.Scenario).Deployments
	if drawn := deployments[rng.IntN(len(deployments))]; order.Deployment == "" {
		order.Deployment = drawn
	}
	setup.Method = method
	setup.Layout, err = terrain.Lay(order, rng)
	return err
}

// scenarioFor cycles through the chosen scenarios, by table or by round.
func (e *Event) scenarioFor(round, table int) rules.ScenarioID {
	turn := table
	if round > 0 {
		turn = round
	}
	return e.settings.Scenarios[(turn-1)%len(e.settings.Scenarios)]
}

// refurnish draws again the layouts that a change of settings has outdated. It never touches one
// that the organiser made or chose, or on which a game was seated.
func (e *Event) refurnish(before *Event) error {
	terrain, ok := e.rules.(rules.Terrain)
	if !ok {
		return nil
	}
	// A scenario that cannot be laid is refused now, and not when the player who needs it is entered.
	for _, id := range e.settings.Scenarios {
		for _, deployment := range e.Scenario(id).Deployments {
			if _, err := terrain.Lay(rules.Order{Scenario: id, Deployment: deployment}, e.stream("trial")); err != nil {
				return err
			}
		}
	}
	old, _ := before.rules.(rules.Terrain)
	limited := len(stockOf(terrain)) > 0
	otherPieces := kindsDiffer(old.Kinds(), terrain.Kinds()) || (limited && e.settings.Tables != before.settings.Tables)
	seated := map[Key]bool{}
	for _, g := range e.state.Games {
		setup, _ := e.SetupAt(g.Round, g.Table)
		seated[setup.Key()] = true
	}
	e.state.Setups = slices.DeleteFunc(e.state.Setups, func(s Setup) bool {
		switch {
		case seated[s.Key()]:
			return false
		case e.Scenario(s.Scenario).ID == "", s.Round > e.LastRound() && !e.settings.PerRound:
			return true
		case s.Method == 0 || s.Redraws > 0:
			return false
		}
		return otherPieces || s.Scenario != e.scenarioFor(s.Round, s.Table) ||
			len(terrain.Review(s.Layout).Breaches) > len(old.Review(s.Layout).Breaches)
	})
	return e.furnish()
}

// kindsDiffer reports whether a kind that is in both lists has another size or stock.
func kindsDiffer(old, current []rules.Kind) bool {
	return slices.ContainsFunc(current, func(a rules.Kind) bool {
		return slices.ContainsFunc(old, func(b rules.Kind) bool {
			return a.ID == b.ID && (a.W != b.W || a.H != b.H || a.Stock != b.Stock)
		})
	})
}
