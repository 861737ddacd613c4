package importer

import (
	"cmp"
	"strconv"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

var roundTitle = pattern(`(?i)^[*_# ]*(?:(?:results|risultati|pairings|abbinamenti)(?: of| del)? )?` +
	`(?:(?:round|turno|giornata|r) *(\d{1,2})|(\d{1,2})(?:[°ºª^a]|st|nd|rd|th)? *(?:round|turno|giornata))(?: results)?(?:(?:: | [-–—] | \()\D.*)?[*_: ]*$`)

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
	if len(cells) != 1 || len(cells[0]) > longestCompared {
		return 0
	}
	if match := roundTitle().FindStringSubmatch(cells[0]); match != nil {
		round, _ = strconv.Atoi(match[1] + match[2]) // the pattern takes only digits
	}
	return round
}

// place fills in where in the event an entry belongs.
func (l *List) place(e *tournament.Entry, r record) (err error) {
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
		{seated(listfile.CirclePlace, rules.A), &e.Places[rules.A]},
		{seated(listfile.CirclePlace, rules.B), &e.Places[rules.B]},
	} {
		*figure.value, err = l.number(r, figure.role)
		if err != nil && (figure.role != roleTable || !noOpponent.has(r.values[roleTable])) {
			return err
		}
	}
	if cell := r.values[roleRound]; e.Round == 0 && !isNothing(cell) {
		return msg.Invalid(msg.Key("value.number").Str("Value", plaintext.Excerpt(cell)).Int("Min", 1).Int("Max", tournament.MaxRounds))
	}
	return nil
}

// describe fills in what was played, and how it went.
func (l *List) describe(e *tournament.Entry, r record) (err error) {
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
	return rules.ScenarioID(plaintext.Excerpt(cell))
}
