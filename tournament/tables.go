package tournament

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

// TableCount returns how many tables the floor has. Unless the organiser has said, they are just
// enough for the players, but never fewer than have been played on, pinned, named or laid by hand.
func (e *Event) TableCount() int {
	if e.settings.Tables > 0 || e.isLeague() {
		return e.settings.Tables
	}
	active, count := 0, 0
	for _, p := range e.state.Players {
		if p.Active() {
			active++
			count = max(count, p.Pin)
		}
	}
	for round := 1; round <= e.LastRound(); round++ {
		if games := e.Games(round); len(games) > 0 {
			count = max(count, games[len(games)-1].Table)
		}
	}
	for _, setup := range e.state.Setups {
		if setup.Method == 0 {
			count = max(count, setup.Table)
		}
	}
	for _, name := range e.state.TableNames {
		count = max(count, name.Table)
	}
	if e.hasTeams() {
		return max(count, e.Teams().tablesNeeded())
	}
	return max(count, active/2)
}

// SetupAt returns the terrain on a table in a round, if the game has terrain. In a game with missions
// it holds just the scenario.
func (e *Event) SetupAt(round, table int) (Setup, bool) {
	if e.isLeague() { // what was laid before it became one stands nowhere
		return Setup{}, false
	}
	if e.HasMissions() {
		return Setup{Round: round, Table: table, Layout: rules.Layout{Scenario: e.missionAt(round, table)}}, true
	}
	if setup, ok := find(e.state.Setups, Key{first: round, second: table}); ok {
		return setup, true
	}
	return find(e.state.Setups, Key{second: table})
}

// TableName returns what the organiser calls a table, if anything.
func (e *Event) TableName(table int) string {
	name, _ := find(e.state.TableNames, Key{first: table})
	return name.Name
}

// NameTable names a table. An empty name leaves it just its number.
func (e *Event) NameTable(table int, name string) (err error) {
	if err := e.checkTable(table); err != nil {
		return err
	}
	name, err = cleanText(name)
	if err != nil {
		return err
	}
	remove(&e.state.TableNames, Key{first: table})
	if name != "" {
		put(&e.state.TableNames, TableName{table, name})
	}
	return nil
}

func (e *Event) checkTable(table int) error {
	if err := e.NeedsRounds(); err != nil {
		return err
	}
	if count := e.TableCount(); table < 1 || table > count {
		return msg.NotFound(msg.Key("table.unknown").Int("Table", table).Count(count))
	}
	return nil
}

// HallRound returns the round for which the floor is set up now: the one being played, or between
// rounds the next.
func (e *Event) HallRound() int {
	last := e.LastRound()
	if last == 0 || (len(e.OpenTables(last))+len(e.Teams().Awaiting(last)) == 0 && last < e.PlannedRounds()) {
		return last + 1
	}
	return last
}
