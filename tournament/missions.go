package tournament

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

// Missions are the scenarios of a game without terrain. Nothing is laid for them, so nothing is stored
// but each game's own: the rest follows from the list of scenarios in play.

// HasMissions reports whether the game has scenarios, but no terrain to go with them.
func (e *Event) HasMissions() bool {
	_, terrain := e.rules.(rules.Terrain)
	return !terrain && len(e.settings.Scenarios) > 0
}

// missionAt returns what is played at a table in a round: what a game there was given, or else what the
// list has for it.
func (e *Event) missionAt(round, table int) rules.ScenarioID {
	if g, _ := find(e.state.Games, Key{first: round, second: table}); g.Scenario != "" {
		return g.Scenario
	}
	if !e.settings.PerRound {
		return e.floor().scenarioFor(0, max(1, table))
	}
	if games := e.Games(round); len(games) > 0 && games[0].Scenario != "" {
		return games[0].Scenario
	}
	return e.floor().scenarioFor(max(1, round), table)
}

// SetMission gives another mission to a game that has no result yet, or with table 0 to every such game
// of a round. Whoever was drawn to attack still does.
func (e *Event) SetMission(round, table int, id rules.ScenarioID) error {
	if !e.HasMissions() {
		return msg.Conflict(msg.Key("mission.none"))
	}
	if _, err := rules.FindScenario(e.rules, id); err != nil {
		return err
	}
	if _, err := e.Round(round); err != nil {
		return err
	}
	tables := []int{table}
	if table == 0 {
		tables = e.OpenTables(round)
	}
	for _, table := range tables {
		g, err := e.GameAt(round, table)
		if err != nil {
			return err
		}
		if g.Finished() {
			return msg.Conflict(msg.Key("mission.played").Int("Table", table))
		}
		g.Scenario = id
		put(&e.state.Games, g)
	}
	return nil
}
