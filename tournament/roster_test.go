package tournament

import (
	"strings"
	"testing"

	"arbitro/rules"
)

func TestNamesAreTidiedAndComparedWithoutRegardToCase(t *testing.T) {
	d := newDay(t, 0)
	id := d.add(Profile{Name: "\ufeff Niccolo\u0300\u00a0 \tSample\u200b "})
	want(t, "the name", d.Player(id).Name, "Niccolò Sample")
	want(t, "found in capitals", d.id("NICCOLÒ SAMPLE"), id)
	_, err := d.FindPlayer("nicco")
	d.refuses("player.unknown_similar", err)
}

func TestImpossiblePlayersAreRefused(t *testing.T) {
	d := newWarDay(t, 1)
	for key, profile := range map[string]Profile{
		"player.name_taken": {Name: "a"},
		"player.no_name":    {Name: " \u200b"},
		"text.too_long":     {Name: strings.Repeat("é", MaxNameLength+1)},
		"text.encoding":     {Name: "Ni\xf2"},
		"player.faction":    {Name: "B", Faction: "martians"},
		"player.units":      {Name: "B", Units: 13},
		"table.unknown":     {Name: "B", Pin: -1},
	} {
		_, err := d.AddPlayer(profile)
		d.refuses(key, err)
	}
	want(t, "players", len(d.Players()), 1)
}

func TestAListAddsNobodyTwiceAndNeverMergesItsOwnLines(t *testing.T) {
	d := newDay(t, 1)
	known, err := d.AddPlayers([]Entrant{{Line: 2, Profile: Profile{Name: "a"}}, {Line: 3, Profile: Profile{Name: "B"}}})
	d.must(err)
	want(t, "known and entered", [2]int{len(known), len(d.Players())}, [2]int{1, 2})
	_, err = d.AddPlayers([]Entrant{{Line: 2, Profile: Profile{Name: "C"}}, {Line: 5, Profile: Profile{Name: "c"}}})
	d.refuses("import.line(Line=5, Cause=player.listed_twice(Name=c, Line=2))", err)
}

func TestImpossibleSettingsAreRefused(t *testing.T) {
	d := newDay(t, 4)
	d.playRounds(2)
	for setting, key := range map[string]string{
		"colour=red":          "value.no_setting",
		"unit_cap=8":          "value.no_setting",
		"rounds=65":           "value.number",
		"rounds=1":            "settings.rounds_paired",
		"tiebreaks=wins,wins": "value.repeated",
		"tiebreaks=luck":      "value.choice",
		"bands=3-0":           "bands.form",
		"bands=1:3-0":         "bands.first",
		"bands=0:1-1,0:3-0":   "bands.order",
		"bands=0:1-1,1:0-3":   "bands.loser",
		"date=30/02/2027":     "settings.bad_date",
		"format=round-robin":  "settings.format_fixed",
		"cut=1":               "cut.too_small",
	} {
		d.refuses(key, d.Clone().Set(pairsOf[string](setting)))
	}
}

func TestAnImportedRowMayNameThePlayersTheOtherWayRound(t *testing.T) {
	d := newWarDay(t, 2)
	g := d.pairNext()[0]
	names := [2]string{d.Player(g.Seats[1].Player).Name, d.Player(g.Seats[0].Player).Name}
	_, err := d.Import([]Entry{{Round: 1, Names: names, Answers: rules.Answers{"objective1": "a", "objective2.a": "3", "kills_b": "2"}}})
	d.must(err)
	want(t, "VP", d.Outcome(d.Games(1)[0]).VP, [2]int{2, 24})
}

func TestTheSuggestedRoundsLeaveOneUnbeatenPlayer(t *testing.T) {
	for players, rounds := range map[int]int{0: 3, 8: 3, 9: 4, 16: 4, 17: 5, 10_000: 14} {
		want(t, "rounds", SuggestedRounds(players), rounds)
	}
}
