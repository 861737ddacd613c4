package tournament

import (
	"slices"

	"arbitro/rules"
)

// auditLayouts replays the layouts that a change drew.
func (a *Audit) auditLayouts(after floor, before State) {
	was := &Event{state: before}
	var drawn []Setup
	for _, setup := range after.state.Setups {
		old, _ := was.SetupAt(setup.Round, setup.Table)
		old.Round = setup.Round
		switch {
		case old.Equal(setup): // untouched, or kept for a round that was played on it
		case setup.Method == 0:
			a.ByHand = true
		case setup.Method > layoutMethod:
			a.OtherMethod = true
		default:
			a.ByHand = a.ByHand || setup.Redraws > 0
			drawn = append(drawn, setup)
		}
	}
	if len(drawn) == 0 {
		return
	}
	// One change is made by one release, and so by one method.
	event := *after.Event
	event.replayedLayouts = drawn[0].Method
	replay := floorReplay{after: event.floor(), before: before, unexplained: slices.Clone(drawn)}
	replay.explain()
	a.Layouts += len(drawn) - len(replay.unexplained)
	for _, setup := range replay.unexplained {
		a.WrongTables = append(a.WrongTables, setup.Table)
	}
}

// floorReplay looks for the way in which a change drew its layouts.
//
// With pieces to spare, a layout depends only on the seed and its table. With a limited stock it also
// depends on the tables that were drawn with it and on those that stood meanwhile, which the history
// does not say. So each thing that the change could have been is done again, until the seed has given
// every layout. One that was made up is given by none of them.
type floorReplay struct {
	after       floor
	before      State
	unexplained []Setup
}

func (r *floorReplay) explain() {
	if len(stockOf(r.after.terrain)) == 0 {
		r.eachAlone(func(Setup) stock { return nil })
		return
	}
	r.try(r.after.Event, r.furnishMissing)
	r.eachAlone(func(s Setup) stock { return r.after.stockLeft(s.Round, []int{s.Table}) })
	was, err := Restore(r.after.game, r.before)
	if err != nil || len(r.unexplained) == 0 {
		return
	}
	was.replayedLayouts = r.after.replayedLayouts
	r.try(was, func(e *Event) error { return e.DrawHall(max(1, r.unexplained[0].Round)) })
	r.try(was, r.addScenario)
	// Rounds may have been added or taken back before the terrain was drawn, or after.
	for rounds := r.after.Clone(); len(r.unexplained) > 0; rounds.forgetLastRound() {
		r.try(rounds, func(e *Event) error {
			e.state.Setups = slices.Clone(r.before.Setups)
			return e.floor().refurnish(was)
		})
		r.try(rounds, r.furnishMissing)
		if rounds.LastRound() < max(1, was.LastRound()) {
			break
		}
	}
}

// eachAlone draws each layout by itself, from the pieces that it is allowed.
func (r *floorReplay) eachAlone(allowance func(Setup) stock) {
	r.unexplained = slices.DeleteFunc(r.unexplained, func(setup Setup) bool {
		again := setup
		if setup.Redraws == 0 { // nobody has chosen anything
			again.Layout = rules.Layout{Scenario: r.after.scenarioFor(setup.Round, setup.Table)}
		}
		return r.after.Scenario(again.Scenario).ID != "" && r.after.drawLayout(&again, allowance(setup)) == nil && again.Equal(setup)
	})
}

// try makes a change to a copy of an event, and strikes out the layouts that this gives.
func (r *floorReplay) try(from *Event, change func(*Event) error) {
	if len(r.unexplained) == 0 {
		return
	}
	e := from.Clone()
	if change(e) != nil {
		return
	}
	r.unexplained = slices.DeleteFunc(r.unexplained, func(setup Setup) bool {
		again, _ := find(e.state.Setups, setup.Key())
		return again.Equal(setup)
	})
}

// furnishMissing draws the unexplained layouts together, as for tables that had none.
func (r *floorReplay) furnishMissing(e *Event) error {
	e.state.Setups = slices.DeleteFunc(e.state.Setups, func(s Setup) bool {
		_, missing := search(r.unexplained, s.Key())
		return missing && s.Redraws == 0
	})
	return e.floor().furnish()
}

// addScenario adds the scenario file that the change brought, if it brought one.
func (r *floorReplay) addScenario(e *Event) (err error) {
	for _, file := range r.after.scenarioSources() {
		if err == nil && !slices.Contains(e.scenarioSources(), file) {
			_, err = e.AddScenario(file)
		}
	}
	return err
}
