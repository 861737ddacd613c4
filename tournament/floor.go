package tournament

import (
	"slices"

	"arbitro/rules"
)

// floor is the terrain on an event's tables, and the scenarios in play. It reads the rounds, to know
// which tables are in use, and changes only the setups and what is dealt from them.
type floor struct {
	*Event
	terrain rules.Terrain // nil if the game has none
}

// floor returns the floor under the rules in force. It is not to be kept across a change of settings.
func (e *Event) floor() floor {
	if e.isLeague() {
		return floor{Event: e}
	}
	terrain, _ := e.rules.(rules.Terrain)
	return floor{e, terrain}
}

// furnish draws a layout for every table that lacks one.
func (f floor) furnish() error {
	if f.terrain == nil {
		return nil
	}
	rounds := []int{0}
	if f.settings.PerRound {
		rounds = nil
		for round := max(1, f.LastRound()); round <= min(max(1, f.PlannedRounds()), MaxRounds); round++ {
			rounds = append(rounds, round)
		}
	}
	count := f.TableCount()
	var drawn []Setup
	for _, round := range rounds {
		var bare []int
		for table := 1; table <= count; table++ {
			setup, laid := f.SetupAt(round, table)
			if !laid || (setup.Round != round && round > f.LastRound()) {
				bare = append(bare, table)
			}
		}
		setups, err := f.lay(round, bare)
		if err != nil {
			return err
		}
		drawn = append(drawn, setups...)
	}
	if len(drawn) > 0 {
		f.state.Setups = append(f.state.Setups, drawn...)
		sortRecords(f.state.Setups)
	}
	return nil
}

// lay draws the layouts of some tables, sharing between them what the others leave of the stock.
func (f floor) lay(round int, tables []int) ([]Setup, error) {
	if len(tables) == 0 {
		return nil, nil
	}
	left := f.stockLeft(round, tables)
	setups := make([]Setup, len(tables))
	for i, table := range tables {
		setups[i] = Setup{Round: round, Table: table, Layout: rules.Layout{Scenario: f.scenarioFor(round, table)}}
		if err := f.drawLayout(&setups[i], left.share(len(tables)-i)); err != nil {
			return nil, err
		}
		left.take(setups[i].Pieces)
	}
	return setups, nil
}

// drawLayout draws the pieces of a setup that has its scenario, and the deployment if it has none.
func (f floor) drawLayout(setup *Setup, allowance map[rules.KindID]int) (err error) {
	rng := f.stream("layout", setup.Round, setup.Table, setup.Redraws)
	order := rules.Order{Scenario: setup.Scenario, Deployment: setup.Deployment, Allowance: allowance, Inland: f.method() > 1}
	deployments := f.Scenario(setup.Scenario).Deployments
	if drawn := deployments[rng.IntN(len(deployments))]; order.Deployment == "" {
		order.Deployment = f.variedDeployment(*setup, drawn)
	}
	setup.Method = f.method()
	setup.Layout, err = f.terrain.Lay(order, rng)
	return err
}

// scenarioFor cycles through the chosen scenarios, by table or by round.
func (f floor) scenarioFor(round, table int) rules.ScenarioID {
	turn := table
	if round > 0 {
		turn = round
	}
	return f.settings.Scenarios[(turn-1)%len(f.settings.Scenarios)]
}

// refurnish draws again the layouts that a change of settings has outdated. It never touches one
// that the organiser made or chose, or on which a game was seated.
func (f floor) refurnish(before *Event) error {
	if f.terrain == nil {
		return nil
	}
	// A scenario that cannot be laid is refused now, and not when the player who needs it is entered.
	for _, id := range f.settings.Scenarios {
		for _, deployment := range f.Scenario(id).Deployments {
			if _, err := f.terrain.Lay(rules.Order{Scenario: id, Deployment: deployment}, f.stream("trial")); err != nil {
				return err
			}
		}
	}
	old, _ := before.rules.(rules.Terrain)
	limited := len(stockOf(f.terrain)) > 0
	otherPieces := kindsDiffer(old.Kinds(), f.terrain.Kinds()) || (limited && f.settings.Tables != before.settings.Tables)
	seated := map[Key]bool{}
	for _, g := range f.state.Games {
		setup, _ := f.SetupAt(g.Round, g.Table)
		seated[setup.Key()] = true
	}
	f.state.Setups = slices.DeleteFunc(f.state.Setups, func(s Setup) bool {
		switch {
		case seated[s.Key()]:
			return false
		case f.Scenario(s.Scenario).ID == "", s.Round > f.LastRound() && !f.settings.PerRound:
			return true
		case s.Method == 0 || s.Redraws > 0:
			return false
		}
		return otherPieces || s.Scenario != f.scenarioFor(s.Round, s.Table) ||
			len(f.terrain.Review(s.Layout).Breaches) > len(old.Review(s.Layout).Breaches)
	})
	return f.furnish()
}

// kindsDiffer reports whether a kind that is in both lists has another size or stock.
func kindsDiffer(old, current []rules.Kind) bool {
	return slices.ContainsFunc(current, func(a rules.Kind) bool {
		return slices.ContainsFunc(old, func(b rules.Kind) bool {
			return a.ID == b.ID && (a.W != b.W || a.H != b.H || a.Stock != b.Stock)
		})
	})
}
