package view

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// RoundTitle names a round: "Round 2 of 4", "Semi-finals", "Final and third place".
func (r *Presenter) RoundTitle(number int) string {
	if r.event.CutSize() > 0 && r.decidesThirdPlace(number) {
		return r.say.Key("report.final_and_third")
	}
	return r.stageTitle(number)
}

// stageTitle is RoundTitle without a word of third place.
func (r *Presenter) stageTitle(number int) string {
	var text msg.Text
	switch left := r.event.PlannedRounds() - number; {
	case r.InLeague():
		text = msg.Key("setting.format.league")
	case r.event.OpenEnded():
		text = msg.Key("report.round_number").Int("Round", number)
	case number <= r.event.PlannedMainRounds():
		text = msg.Key("report.round_of").Int("Round", number).Int("Rounds", r.event.PlannedMainRounds())
	case left == 0:
		text = msg.Key("report.final")
	case left == 1:
		text = msg.Key("report.semi_finals")
	case left == 2:
		text = msg.Key("report.quarter_finals")
	default:
		text = msg.Key("report.last_n").Count(2 << max(0, left))
	}
	return r.say.Text(text)
}

// GameTitle names a game's stage: its round's title, unless it is played for third place.
func (r *Presenter) GameTitle(g tournament.Game) string {
	if r.forThirdPlace(g) {
		return r.say.Key("setting.third_place")
	}
	return cmp.Or(r.when(g), Join(r.stageTitle(g.Round), r.groupName(g)))
}

// thirdPlaceLabel tells the game for third place from the final beside it, and is empty for any other.
func (r *Presenter) thirdPlaceLabel(g tournament.Game) string {
	if r.forThirdPlace(g) {
		return r.say.Key("paper.for_third")
	}
	return ""
}

// finalSlot is the final's place in the last round of a cut. The tie after it is for third place.
const finalSlot = 1

// forThirdPlace reports whether a game is played for third place, or is a board of the match that is.
func (r *Presenter) forThirdPlace(g tournament.Game) bool {
	if round, _ := r.event.Round(g.Round); round.Stage != tournament.Knockout || g.Round != r.event.PlannedRounds() {
		return false
	}
	if match, isBoard := r.matchOf(g); isBoard {
		return match.Slot > finalSlot
	}
	return g.Slot > finalSlot
}

// decidesThirdPlace reports whether a round has a game or a match for third place, even one without boards yet.
func (r *Presenter) decidesThirdPlace(round int) bool {
	if round != r.event.PlannedRounds() {
		return false
	}
	return slices.ContainsFunc(r.event.Games(round), func(g tournament.Game) bool { return g.Slot > finalSlot }) ||
		slices.ContainsFunc(r.event.Teams().Fixtures(round), func(f tournament.Fixture) bool { return f.Slot > finalSlot })
}

// SitsOut reports whether a player is among those who sit a round out.
func (r *Presenter) SitsOut(round int, id tournament.PlayerID) bool {
	return slices.ContainsFunc(r.sittingOut(round), func(p tournament.Player) bool { return p.ID == id })
}
