package tournament

import "arbitro/internal/msg"

// Become gives the event a state that was made by taking one old change out of its history, unless
// what came later depends on that change, or the state breaks a rule of Check.
func (e *Event) Become(state State) error {
	before, candidate := *e, &Event{state: state}
	if err := candidate.checkReferences(); err != nil {
		return msg.Conflict(msg.Key("revert.in_a_round"))
	}
	for round := 1; round < candidate.LastRound() && !e.isLeague(); round++ {
		open := len(candidate.OpenTables(round))
		if open > len(before.OpenTables(round)) || (open > 0 && round >= before.LastRound()) {
			return msg.Conflict(msg.Key("revert.round_built_on").Int("Round", round+1))
		}
	}
	for _, g := range state.Games {
		if was, _ := find(before.state.Games, g.Key()); candidate.onOtherTerrain(g) && !before.onOtherTerrain(was) {
			return msg.Conflict(msg.Key("revert.other_terrain").Int("Round", g.Round).Int("Table", g.Table))
		}
	}
	if err := e.reconfigure(func() { e.state = state.Clone() }); err != nil {
		return err
	}
	if err := e.Check(); err != nil {
		return msg.Within(msg.Key("revert.breaks_a_rule"), err)
	}
	for round := 1; round < e.LastRound(); round++ {
		if len(e.Teams().Awaiting(round)) > len(before.Teams().Awaiting(round)) {
			return msg.Conflict(msg.Key("revert.boards_built_on").Int("Round", round+1))
		}
	}
	for i := range e.state.Players {
		if p := &e.state.Players[i]; joins(before.Player(p.ID), *p) || (before.Player(p.ID).ID == 0 && p.Active()) {
			if err := e.format().admit(p); err != nil {
				return err
			}
		}
	}
	return nil
}

// onOtherTerrain reports whether a game's table is set up for another scenario than its own.
func (e *Event) onOtherTerrain(g Game) bool {
	setup, laid := e.SetupAt(g.Round, g.Table)
	return laid && g.Scenario != "" && g.Scenario != setup.Scenario
}
