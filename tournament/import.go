package tournament

import (
	"cmp"
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Entry is one row of a list of results: a game, or a bye if it has no second name.
type Entry struct {
	Line     int // where the list has it
	Round    int
	Table    int // 0 if the list does not say
	Names    [2]string
	Factions [2]rules.Faction
	Scenario rules.ScenarioID
	Answers  rules.Answers // empty for a game that is not over

	// In a knock-out round only.
	Seeds [2]int // each player's seed in the cut
	Slot  int    // see Game
}

// importer records one round of a list.
type importer struct {
	*Event
	ids    map[string]PlayerID
	round  int
	lines  map[PlayerID]int // the line on which each player was seen
	tables map[PlayerID]int // where each player sits; 0 for a bye
}

// Import fills in the results of rounds that are paired, and adds rounds that were paired elsewhere.
func (e *Event) Import(entries []Entry) (warnings []msg.Text, err error) {
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Round, b.Round) })
	ids := e.idsByName()
	for len(entries) > 0 {
		round := entries[0].Round
		count := slices.IndexFunc(entries, func(entry Entry) bool { return entry.Round != round })
		if count < 0 {
			count = len(entries)
		}
		im := &importer{Event: e, ids: ids, round: round}
		more, err := im.importRound(entries[:count])
		if err != nil {
			return nil, err
		}
		warnings, entries = append(warnings, more...), entries[count:]
	}
	return warnings, e.floor().furnish()
}

func (im *importer) importRound(entries []Entry) (warnings []msg.Text, err error) {
	if im.round < 1 || im.round > im.LastRound() {
		if err := im.addRound(entries); err != nil {
			return nil, err
		}
	}
	im.lines, im.tables = map[PlayerID]int{}, map[PlayerID]int{}
	for _, bye := range im.Byes(im.round) {
		im.tables[bye.Player] = 0
	}
	for _, g := range im.Games(im.round) {
		im.tables[g.Seats[rules.A].Player], im.tables[g.Seats[rules.B].Player] = g.Table, g.Table
	}
	for _, entry := range entries {
		more, err := im.fillIn(entry)
		if err != nil {
			return nil, atLine(entry.Line, err)
		}
		for _, warning := range more {
			warnings = append(warnings, msg.Key("import.line").Int("Line", entry.Line).With("Cause", warning))
		}
	}
	return warnings, nil
}

// players finds a row's players, who must be on no other row of the round.
func (im *importer) players(entry Entry) (ids [2]PlayerID, err error) {
	for s, name := range entry.Names {
		key := NameKey(name)
		if key == "" && s == 1 {
			break
		}
		ids[s] = im.ids[key]
		if ids[s] == 0 {
			_, err := im.FindPlayer(name)
			return ids, err
		}
		if line, twice := im.lines[ids[s]]; twice {
			return ids, msg.Invalid(msg.Key("import.twice").Str("Name", name).Int("Round", im.round).Int("Line", line))
		}
		im.lines[ids[s]] = entry.Line
	}
	return ids, nil
}

// addRound pairs a round as the list has it.
func (im *importer) addRound(entries []Entry) error {
	stage, err := im.openRound(entries)
	if err != nil {
		return err
	}
	im.lines = map[PlayerID]int{}
	taken := map[int]bool{}
	for _, entry := range entries {
		if entry.Table != 0 && NameKey(entry.Names[rules.B]) != "" {
			if taken[entry.Table] || entry.Table < 0 || entry.Table > maxTables {
				return atLine(entry.Line, msg.Invalid(msg.Key("import.table").Int("Table", entry.Table).Int("Limit", maxTables)))
			}
			taken[entry.Table] = true
		}
	}
	s, free := &im.state, 1
	for _, entry := range entries {
		ids, err := im.players(entry)
		if err != nil {
			return atLine(entry.Line, err)
		}
		if ids[rules.B] == 0 {
			s.Byes = append(s.Byes, Bye{Round: im.round, Player: ids[rules.A]})
			continue
		}
		for taken[free] {
			free++
		}
		g := meeting(ids[rules.A], ids[rules.B])
		g.Round, g.Table, g.Slot = im.round, cmp.Or(entry.Table, free), entry.Slot
		taken[g.Table] = true
		for seat, id := range ids {
			g.Seats[seat].Faction = im.Player(id).Faction
		}
		s.Games = append(s.Games, g)
	}
	s.Rounds = append(s.Rounds, Round{Number: im.round, Stage: stage})
	sortRecords(s.Games)
	sortRecords(s.Byes)
	return nil
}

// openRound makes sure that the round can be added, and returns its stage.
func (im *importer) openRound(entries []Entry) (stage Stage, err error) {
	switch {
	case im.round != im.LastRound()+1:
		err = msg.Invalid(msg.Key("import.round_gap").Int("Round", im.round).Int("Next", im.LastRound()+1))
	case slices.ContainsFunc(entries, func(entry Entry) bool { return entry.Slot != 0 || entry.Seeds != [2]int{} }):
		return Knockout, im.openKnockout(entries)
	case im.round > im.PlannedMainRounds():
		err = msg.Conflict(msg.Key("round.not_planned").Int("Round", im.round).Count(im.PlannedMainRounds()))
	}
	return Main, atLine(entries[0].Line, err)
}

// fillIn records a row in the game that the round has for it.
func (im *importer) fillIn(entry Entry) ([]msg.Text, error) {
	ids, err := im.players(entry)
	if err != nil {
		return nil, err
	}
	table, in := im.tables[ids[rules.A]]
	switch {
	case ids[rules.B] == 0 && in && table == 0:
		return nil, nil
	case ids[rules.B] == 0:
		return nil, msg.Conflict(msg.Key("import.no_bye").Str("Name", entry.Names[rules.A]).Int("Round", im.round))
	case table == 0 || im.tables[ids[rules.B]] != table:
		return nil, msg.Conflict(msg.Key("import.not_paired").Str("A", entry.Names[rules.A]).Str("B", entry.Names[rules.B]).Int("Round", im.round))
	case entry.Table != 0 && entry.Table != table:
		return nil, msg.Conflict(msg.Key("import.other_table").Int("Table", table).Int("Listed", entry.Table))
	}
	g, _ := find(im.state.Games, Key{first: im.round, second: table})
	if g.Seats[rules.A].Player != ids[rules.A] {
		entry.Answers = entry.Answers.Mirrored()
		slices.Reverse(entry.Factions[:])
	}
	if err := im.describeGame(&g, entry); err != nil {
		return nil, err
	}
	put(&im.state.Games, g)
	if len(entry.Answers) == 0 || maps.Equal(entry.Answers, im.FullAnswers(g)) {
		return nil, nil
	}
	return im.Record(im.round, table, Result{Answers: entry.Answers})
}

// describeGame takes from a row what was played.
func (im *importer) describeGame(g *Game, entry Entry) error {
	for s, faction := range entry.Factions {
		if err := im.checkFaction(faction); err != nil {
			return err
		}
		g.Seats[s].Faction = cmp.Or(faction, g.Seats[s].Faction)
	}
	// Only a scenario can make sense of more than totals, and the table's is the best guess.
	if entry.Scenario == "" && g.Scenario == "" && len(entry.Answers) > 0 && len(im.Assess(*g, entry.Answers).Problems) > 0 {
		setup, _ := im.SetupAt(g.Round, g.Table)
		entry.Scenario = setup.Scenario
	}
	if entry.Scenario == "" || entry.Scenario == g.Scenario {
		return nil
	}
	if _, err := rules.FindScenario(im.rules, entry.Scenario); err != nil {
		return err
	}
	if g.Scenario != "" {
		return msg.Conflict(msg.Key("import.other_scenario").With("Scenario", im.Scenario(g.Scenario).Name).Str("Listed", string(entry.Scenario)))
	}
	g.Scenario = entry.Scenario
	return nil
}
