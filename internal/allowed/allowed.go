// Package allowed says which of the day's actions an event is open to, so that a front end can offer
// them or say why not. Each function returns nil, or the reason. The change itself is still checked when
// it is made, since the event may have moved on.
package allowed

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// ReplaceRound is for drawing a round afresh, and for removing it.
func ReplaceRound(e *tournament.Event, round int) error {
	if _, err := e.Round(round); err != nil || e.NeedsRounds() != nil {
		return cmp.Or(e.NeedsRounds(), err)
	}
	if round < e.LastRound() {
		return msg.Conflict(msg.Key("allowed.not_latest").Int("Round", e.LastRound()))
	}
	return nil
}

// AddRound is for planning one more main round.
func AddRound(e *tournament.Event) error {
	if e.CanAddRound() {
		return nil
	}
	if e.OpenEnded() {
		return cmp.Or(e.NeedsRounds(), msg.Conflict(msg.Key("clash.lives_cut")))
	}
	return cmp.Or(beforeTheCut(e), msg.Conflict(msg.Key("allowed.rounds_fixed")))
}

// OfferCut is for asking about a cut, which may still be refused for its size or for missing results.
func OfferCut(e *tournament.Event) error {
	if _, err := e.Round(e.LastRound()); err != nil {
		return err
	}
	if e.OpenEnded() {
		return Cut(e) // which says why not
	}
	return beforeTheCut(e)
}

// Cut is for making a cut of some size now. It tries the smallest on a copy.
func Cut(e *tournament.Event) error {
	err := e.Clone().Cut(max(2, e.Settings().Groups()), false)
	if err != nil && slices.Contains([]string{"cut.tied", "groups.cut_tied"}, msg.TextOf(err).Key) { // which another size may avoid
		return nil
	}
	return err
}

func beforeTheCut(e *tournament.Event) error {
	if e.CutSize() > 0 {
		return msg.Conflict(msg.Key("settings.cut_made"))
	}
	return nil
}

// Rearrange is for changing by hand who meets whom in a round.
func Rearrange(e *tournament.Event, round int) error {
	r, err := e.Round(round)
	if err == nil && r.Stage == tournament.Knockout && e.Teams().Size() == 0 { // a team can still field a reserve
		return msg.Conflict(msg.Key("rearrange.knockout"))
	}
	return cmp.Or(e.NeedsRounds(), err)
}

// SeatLate is for finding a place in a round for a player who has none.
func SeatLate(e *tournament.Event, round int, p tournament.Player) error {
	if !p.Active() {
		return msg.Conflict(msg.Key("allowed.out").Str("Name", p.Name))
	}
	return Rearrange(e, round)
}

// GrantLeave is for letting a player sit out a round to come, or giving them a bye in it.
func GrantLeave(e *tournament.Event) error {
	if e.LastRound() >= e.PlannedMainRounds() {
		return cmp.Or(e.NeedsRounds(), msg.Conflict(msg.Key("allowed.no_round_to_come")))
	}
	return e.NeedsRounds()
}

// ClearResult is for taking a game's result away.
func ClearResult(g tournament.Game) error {
	if !g.Finished() {
		return msg.Conflict(msg.Key("round.no_result").Int("Table", g.Table))
	}
	return nil
}

// Playoff is for ordering the players who have one place.
func Playoff(tied []tournament.Player) error {
	if len(tied) < 2 {
		return msg.Conflict(msg.Key("allowed.not_tied"))
	}
	return nil
}
