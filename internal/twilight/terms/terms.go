// Package terms holds the words in which a Twilight Struggle event is written down. The game's rules
// and its referee's tools must agree on them.
package terms

import "arbitro/rules"

// The game.
const (
	GameID = "twilight-struggle"
	Title  = "Twilight Struggle"
)

// The game's settings.
const (
	Handicap      = "handicap"
	OptionalCards = "optional_cards"
	Bidding       = "bidding"
	ChinaCardVP   = "china_card_vp"
)

// The fields of a result.
const (
	Winner   rules.FieldID = "winner"
	Ending   rules.FieldID = "ending"
	Turn     rules.FieldID = "turn"
	Lead     rules.FieldID = "vp"
	PlayedUS rules.FieldID = "us"
	Bid      rules.FieldID = "bid"
)

// Draw is the answer to Winner that names nobody.
const Draw = "draw"

// The answers to Ending.
const (
	TwentyVP      = "vp"
	EuropeControl = "europe"
	NuclearWar    = "defcon"
	FinalScoring  = "final-scoring"
	Wargames      = "wargames"
	HeldCard      = "held-card"
	MissileCrisis = "missile-crisis"
	Concession    = "concession"
	OutOfTime     = "time"
	Adjudicated   = "adjudicated"
)
