package tournament

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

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

	Places [2]int // in a round robin, each player's Slot; 0 if the list does not say

	OfTeams bool // the names are teams', and the row is a match without a game

	// In a knock-out round only.
	Seeds [2]int // each player's seed in the cut
	Slot  int    // see Game

	Due, Played Day // in a league only, where the round means nothing and the table is the game's number
}

// importer records a list, a round at a time.
type importer struct {
	*Event
	all      []Entry // in the order of their rounds
	ids      map[string]PlayerID
	unknown  map[string]bool // the names that have been refused
	problems msg.Problems

	pairedBefore int // how many rounds the event had

	round  int
	lines  map[PlayerID]int // the line on which each player was seen
	tables map[PlayerID]int // where each player sits; 0 for a bye
}

// Import fills in the results of rounds that are paired, and adds rounds that were paired elsewhere.
// Its error names every row that is wrong.
func (e *Event) Import(entries []Entry) (warnings []msg.Text, err error) {
	entries = slices.Clone(entries)
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Round, b.Round) })
	im := &importer{Event: e, all: entries, ids: e.idsByName(), unknown: map[string]bool{}, pairedBefore: e.LastRound()}
	if e.isLeague() {
		return im.importLeague(entries)
	}
	for len(entries) > 0 && !im.problems.Full() {
		round := entries[0].Round
		count := slices.IndexFunc(entries, func(entry Entry) bool { return entry.Round != round })
		if count < 0 {
			count = len(entries)
		}
		im.round = round
		more, err := im.importRound(entries[:count])
		if err != nil { // the later rounds have nothing to stand on
			im.problems.Add(err)
			break
		}
		warnings, entries = append(warnings, more...), entries[count:]
	}
	if len(im.problems) > 0 {
		return nil, im.problems.Err()
	}
	if err := e.admitThoseInRounds(); err != nil {
		return nil, err
	}
	return warnings, e.floor().furnish()
}

func (im *importer) importRound(entries []Entry) (warnings []msg.Text, err error) {
	wrong := make([]bool, len(entries))
	if im.round < 1 || im.round > im.LastRound() {
		wrong, err = im.addRound(entries)
		if err != nil {
			return nil, err
		}
	}
	im.setListedBoards(entries)
	im.lines, im.tables = map[PlayerID]int{}, map[PlayerID]int{}
	for _, bye := range im.Byes(im.round) {
		im.tables[bye.Player] = 0
	}
	for _, g := range im.Games(im.round) {
		im.tables[g.Seats[rules.A].Player], im.tables[g.Seats[rules.B].Player] = g.Table, g.Table
	}
	for i, entry := range entries {
		if wrong[i] {
			continue
		}
		more, err := im.fillIn(entry)
		im.problems.Add(msg.AtLine(entry.Line, err))
		for _, warning := range more {
			warnings = append(warnings, msg.Key("import.line").Int("Line", entry.Line).With("Cause", warning))
		}
	}
	return warnings, nil
}

// players finds a row's players, who must be on no other row of the round. It notes what is wrong,
// and an unknown name only once.
func (im *importer) players(entry Entry) (ids [2]PlayerID, ok bool) {
	ok = true
	for s, name := range entry.Names {
		key := NameKey(name)
		if key == "" && s == 1 || im.problems.Full() {
			break
		}
		ids[s] = im.ids[key]
		line, twice := im.lines[ids[s]]
		switch {
		case ids[s] == 0 && !im.unknown[key]:
			_, err := im.FindPlayer(name)
			im.problems.Add(msg.AtLine(entry.Line, msg.Within(msg.Key("import.stranger"), err)))
			im.unknown[key] = true
		case ids[s] == 0:
		case twice:
			im.problems.Add(msg.AtLine(entry.Line, msg.Invalid(msg.Key("import.twice").Str("Name", name).Int("Round", im.round).Int("Line", line))))
		default:
			im.lines[ids[s]] = entry.Line
			continue
		}
		ok = false
	}
	return ids, ok && !im.problems.Full()
}

// fillIn records a row in the game that the round has for it.
func (im *importer) fillIn(entry Entry) ([]msg.Text, error) {
	if entry.OfTeams {
		return nil, im.checkMatch(entry)
	}
	ids, ok := im.players(entry)
	if !ok {
		return nil, nil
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
	return im.recordEntry(g, entry, ids[rules.A])
}

// recordEntry gives a game what a row says of it. The row may name its players the other way round.
func (im *importer) recordEntry(g Game, entry Entry, first PlayerID) ([]msg.Text, error) {
	if g.Seats[rules.A].Player != first {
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
	if totals, bare := im.winnerAlone(g, entry.Answers); bare {
		if isWithin(entry.Answers, im.FullAnswers(g)) {
			return nil, nil // the event knows as much, or more
		}
		entry.Answers = maps.Clone(entry.Answers)
		maps.Copy(entry.Answers, totals)
	}
	return im.Record(g.Round, g.Table, Result{Answers: entry.Answers})
}

// winnerAlone reports whether answers say who won, but not all that the sheet asks about how. It
// returns the totals that they come to, with which they make a result.
func (im *importer) winnerAlone(g Game, answers rules.Answers) (totals rules.Answers, is bool) {
	a, b := rules.Total(rules.A), rules.Total(rules.B)
	if answers[a] != "" || answers[b] != "" {
		return nil, false
	}
	assessed := im.Assess(g, answers)
	if assessed.Score.Named == rules.Nobody || !slices.ContainsFunc(assessed.Problems, func(p rules.Problem) bool { return p.Missing }) {
		return nil, false
	}
	vp := assessed.Score.VP()
	return rules.Answers{a: strconv.Itoa(vp[rules.A]), b: strconv.Itoa(vp[rules.B])}, true
}

func isWithin(some, all rules.Answers) bool {
	for id, answer := range some {
		if all[id] != answer {
			return false
		}
	}
	return true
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
