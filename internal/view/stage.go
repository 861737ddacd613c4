package view

import (
	"cmp"
	"slices"

	"arbitro/tournament"
)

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

func (r *Presenter) forThirdPlace(g tournament.Game) bool {
	if g.Slot == 0 || r.event.CutSize() == 0 || g.Round != r.event.PlannedRounds() {
		return false
	}
	bracket := r.event.Bracket()
	return slices.ContainsFunc(bracket[len(bracket)-1], func(tie tournament.Tie) bool { return tie.ThirdPlace && tie.Table == g.Table })
}

// SitsOut reports whether a player is among those who sit a round out.
func (r *Presenter) SitsOut(round int, id tournament.PlayerID) bool {
	return slices.ContainsFunc(r.sittingOut(round), func(p tournament.Player) bool { return p.ID == id })
}
