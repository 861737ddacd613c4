package tournament

import (
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// MoveGame moves a game to another table, in exchange for any game that is there.
func (e *Event) MoveGame(round, from, to int) error {
	g, err := e.GameAt(round, from)
	if err != nil {
		return err
	}
	if err := e.checkTable(to); err != nil || from == to {
		return err
	}
	other, taken := find(e.state.Games, Key{first: round, second: to})
	remove(&e.state.Games, g.Key())
	e.moveTo(g, to)
	if taken {
		e.moveTo(other, from)
	}
	return nil
}

// moveTo keeps what it can: the sides on a table deployed alike, and the result in the same scenario.
func (e *Event) moveTo(g Game, table int) {
	old, _ := e.SetupAt(g.Round, g.Table)
	setup, laid := e.SetupAt(g.Round, table)
	g.Table = table
	g.Notes = slices.DeleteFunc(slices.Clone(g.Notes), func(n Note) bool { return n == notePinClash })
	switch {
	case !laid, g.Scenario == "" && g.Finished(), setup.Scenario == g.Scenario && (g.Finished() || setup.Deployment == old.Deployment):
		put(&e.state.Games, g)
	default:
		e.redealSides(g.unplayed())
	}
}

// SwapSides exchanges a game's deployment sides, or its attacker and defender where it has only those.
func (e *Event) SwapSides(round, table int) error {
	g, err := e.GameAt(round, table)
	if err != nil {
		return err
	}
	a, b := &g.Seats[rules.A], &g.Seats[rules.B]
	switch attacker, _ := g.Attacker.Seat(); {
	case a.Side != "":
		a.Side, b.Side = b.Side, a.Side
	case e.Role(g, attacker) != "":
		g.Attacker, g.Answers = attacker.Other().Who(), maps.Clone(g.Answers)
		delete(g.Answers, rules.FieldAttacker)
	default:
		return msg.Conflict(msg.Key("rearrange.no_sides").Int("Table", table))
	}
	put(&e.state.Games, g)
	return nil
}

// SwapFactions exchanges a game's factions.
func (e *Event) SwapFactions(round, table int) error {
	g, err := e.GameAt(round, table)
	if err != nil {
		return err
	}
	a, b := &g.Seats[rules.A], &g.Seats[rules.B]
	switch {
	case a.Faction == b.Faction:
		return msg.Conflict(msg.Key("rearrange.no_factions").Int("Table", table))
	case g.Finished() && e.Outcome(g).Factions[rules.A] != "":
		return msg.Conflict(msg.Key("rearrange.factions_in_result").Int("Table", table))
	}
	a.Faction, b.Faction = b.Faction, a.Faction
	put(&e.state.Games, g)
	return nil
}
