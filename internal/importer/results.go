package importer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

var roundTitle = pattern(`(?i)^[*_# ]*(?:(?:results|risultati|pairings|abbinamenti)(?: of| del)? )?` +
	`(?:(?:round|turno|giornata|r) *(\d{1,2})|(\d{1,2})(?:[°ºª^a]|st|nd|rd|th)? *(?:round|turno|giornata))(?: results)?(?:(?:: | [-–—] | \()\D.*)?[*_: ]*$`)

// meeting is who plays whom, and when.
type meeting struct {
	round int
	names [2]string
}

// Entries returns the games of a list of results, and a summary of what was passed over. They are
// of the given round unless the list says otherwise; with 0, the rounds are worked out.
func (l *List) Entries(round int) (list []tournament.Entry, summary []msg.Text, err error) {
	players, factions, ok := l.playerColumns()
	if !ok {
		return nil, nil, l.lacking("read.no_players")
	}
	round = cmp.Or(round, l.titledRound())
	var scoredByes []int
	seen := map[meeting]rules.Answers{}
	summary, err = l.walk(func(r record) (bool, error) {
		if titled := roundOf(r.filled()...); titled > 0 {
			round = titled
			return true, nil
		}
		entry := tournament.Entry{Line: r.Line, Names: [2]string{r.oneLine(players[rules.A]), r.oneLine(players[rules.B])}, Factions: factions}
		l.dropNobody(&entry)
		bye := (entry.Names[rules.A] == "") != (entry.Names[rules.B] == "")
		if bye && l.dropResult(r) {
			scoredByes = append(scoredByes, r.Line)
		}
		switch err := l.describe(&entry, r); {
		case err != nil, entry.Names == [2]string{} && len(entry.Answers) == 0:
			return false, err
		case entry.Names == [2]string{}:
			return false, msg.Invalid(msg.Key("read.nameless"))
		case entry.Names[rules.A] == "":
			slices.Reverse(entry.Names[:])
			slices.Reverse(entry.Seeds[:])
		}
		// Merged cells, and people, give the round only on its first row.
		entry.Round = cmp.Or(entry.Round, round)
		round = entry.Round
		// Some programs list each game twice, once for each player.
		if first, ok := seen[meeting{round, [2]string{entry.Names[rules.B], entry.Names[rules.A]}}]; ok && maps.Equal(first, entry.Answers.Mirrored()) {
			return false, nil
		} else if round > 0 {
			seen[meeting{round, entry.Names}] = entry.Answers
		}
		list = append(list, entry)
		return true, nil
	})
	if err != nil {
		return nil, nil, err
	}
	if len(list) == 0 {
		return nil, nil, l.lacking("read.no_rows")
	}
	if round != 0 && list[0].Round == 0 {
		return nil, nil, atLine(list[0].Line, msg.Invalid(msg.Key("read.no_round")))
	}
	if len(scoredByes) > 0 {
		summary = append(summary, msg.Key("summary.scored_byes").Count(len(scoredByes)).With("Lines", msg.Few(scoredByes, msg.Number)))
	}
	if open := slices.DeleteFunc(slices.Clone(list), func(e tournament.Entry) bool { return len(e.Answers) > 0 || isBye(e) }); len(open) > 0 {
		summary = append(summary, msg.Key("summary.open").Count(len(open)).With("Lines", msg.Few(open, func(e tournament.Entry) msg.Text { return msg.Number(e.Line) })))
	}
	if round == 0 {
		return list, append(summary, msg.Key("summary.rounds")), placeInRounds(l.event, list)
	}
	return list, summary, nil
}

// playerColumns returns the two columns of names, and the factions if that is how they go.
func (l *List) playerColumns() (players [2]Role, factions [2]rules.Faction, ok bool) {
	if len(l.factions) > 0 && l.has(playing(l.factions[rules.A])) && l.has(playing(l.factions[rules.B])) {
		return [2]Role{playing(l.factions[rules.A]), playing(l.factions[rules.B])}, [2]rules.Faction(l.event.Game().Factions), true
	}
	players = [2]Role{seated(listfile.Player, rules.A), seated(listfile.Player, rules.B)}
	return players, factions, l.has(players[rules.A]) && l.has(players[rules.B])
}

// titledRound returns the round that a title above the header names, or else the sheet's name.
func (l *List) titledRound() int {
	round := roundOf(l.Sheet)
	for _, row := range l.Rows[:max(l.Header, 0)] {
		round = cmp.Or(roundOf(row.filled()...), round)
	}
	return round
}

// roundOf returns the round that cells name, if they are a title like "Round 2" and nothing else.
func roundOf(cells ...string) (round int) {
	if len(cells) != 1 {
		return 0
	}
	if match := roundTitle().FindStringSubmatch(cells[0]); match != nil {
		round, _ = strconv.Atoi(match[1] + match[2]) // the pattern takes only digits
	}
	return round
}

// describe fills in all of an entry but its names.
func (l *List) describe(e *tournament.Entry, r record) (err error) {
	if round := roundOf(r.values[roleRound]); round > 0 {
		r.values[roleRound] = strconv.Itoa(round)
	}
	for _, figure := range []struct {
		role  Role
		value *int
	}{
		{roleRound, &e.Round},
		{roleTable, &e.Table},
		{roleSlot, &e.Slot},
		{seated(listfile.CutSeed, rules.A), &e.Seeds[rules.A]},
		{seated(listfile.CutSeed, rules.B), &e.Seeds[rules.B]},
	} {
		if *figure.value, err = l.number(r, figure.role); err != nil && (figure.role != roleTable || !noOpponent.has(r.values[roleTable])) {
			return err
		}
	}
	if cell := r.values[roleRound]; e.Round == 0 && !isNothing(cell) {
		return msg.Invalid(msg.Key("value.number").Str("Value", Excerpt(cell)).Int("Min", 1).Int("Max", tournament.MaxRounds))
	}
	for _, s := range rules.Seats() {
		faction, err := l.faction(r.values[seated(listfile.Faction, s)])
		if err != nil {
			return l.about(seated(listfile.Faction, s), err)
		}
		e.Factions[s] = cmp.Or(e.Factions[s], faction)
	}
	if err := l.seatByFaction(*e, r); err != nil {
		return err
	}
	e.Scenario = l.scenario(r.values[roleScenario])
	e.Answers, err = l.answers(*e, r)
	return err
}

// scenario reads a scenario's id or name. The event refuses any other, and lists those that it has.
func (l *List) scenario(cell string) rules.ScenarioID {
	if cell == "" {
		return ""
	}
	if id, ok := choose(cell, l.scenarios); ok || isNothing(cell) {
		return rules.ScenarioID(id)
	}
	return rules.ScenarioID(Excerpt(cell))
}
