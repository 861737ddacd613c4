// Package listfile holds what an export and an import must agree on: the headings of the columns,
// the guard that keeps text from being run as a formula, and T3's record of a player.
package listfile

import "arbitro/rules"

// The headings of a list of results, besides the fields of the game's score sheets.
const (
	Round       = "round"
	Table       = "table"
	Scenario    = "scenario"
	BracketSlot = "bracket_slot"

	// In a league, in the place of the round and the table.
	GameNumber = "game_number"
	Date       = "date"
	Due        = "due"
)

// Each of these is the stem of two headings, one for each seat. A roster has Faction as it is.
const (
	Player      = "player"
	Faction     = "faction"
	CutSeed     = "cut_seed"
	CirclePlace = "circle_place"

	// In the roster of a doubles event, for the two people of a pair.
	Person     = "person"
	PersonClub = "person_club"
	PersonArmy = "person_army"
)

// The headings of a roster.
const (
	Name        = "name"
	Club        = "club"
	Army        = "army"
	Units       = "units"
	Rating      = "rating"
	Active      = "active"
	CheckedIn   = "checked_in"
	StandIn     = "stand_in"
	PinnedTable = "pinned_table"
	T3Ref       = "t3"
)

// Seated returns one seat's heading: "player_a".
func Seated(stem string, s rules.Seat) string { return string(s.Field(stem)) }
