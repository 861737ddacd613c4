package board

import "arbitro/internal/msg"

// The ends of the tracks.
const (
	WinningVP    = 20
	LastTurn     = 10
	FirstLateWar = 8 // the turn
	NuclearWar   = 1 // the DEFCON at which the game ends
	Peace        = 5 // the highest DEFCON
	MostMilitary = 5
	LastBox      = len(spaceTrack)
)

// Box is one step of the space race.
type Box struct {
	Number        int
	Ops           int // the least that a card must have to try for it
	Roll          int // the highest roll that reaches it
	First, Second int // the VP for arriving
	Ability       msg.Text
}

// TwoAttemptsBox is the box whose ability is a second attempt each turn.
const TwoAttemptsBox = 2

var spaceTrack = [...]Box{
	{1, 2, 3, 2, 1, msg.Text{}},
	{2, 2, 4, 0, 0, msg.Key("twilight.ability.attempts")},
	{3, 2, 3, 2, 0, msg.Text{}},
	{4, 2, 4, 0, 0, msg.Key("twilight.ability.headline")},
	{5, 3, 3, 3, 1, msg.Text{}},
	{6, 3, 4, 0, 0, msg.Key("twilight.ability.discard")},
	{7, 3, 3, 4, 2, msg.Text{}},
	{8, 4, 2, 2, 0, msg.Key("twilight.ability.rounds")},
}

// SpaceTrack returns the boxes of the space race, in order.
func SpaceTrack() [LastBox]Box { return spaceTrack }
