package web

import (
	"slices"

	"arbitro/internal/view"
)

// mostTiesOnScreen is the height of the bracket that the projector has room for.
const mostTiesOnScreen = 8

// addBracket adds a screen with as much of the cut as fits, from the final backwards. It adds none while
// the standings are held back, or no round that fits has anybody in it.
func (model *displayView) addBracket(v *visit) error {
	if v.controls.RankingHeld || !model.HasBracket {
		return nil
	}
	bracket, err := v.public.Bracket()
	if err != nil {
		return err
	}
	bracket.Rounds = slices.DeleteFunc(bracket.Rounds, func(r view.BracketRound) bool { return len(r.Ties) > mostTiesOnScreen })
	if slices.ContainsFunc(bracket.Rounds[0].Ties, func(t view.Tie) bool { return t.Players[0].Player+t.Players[1].Player != "" }) {
		model.Screens = append(model.Screens, screen{Bracket: &bracket})
	}
	return nil
}

// addAround adds the bracket and the timetable where they were asked for. Left to itself the projector
// shows the bracket beside every list of a cut, and the timetable whenever no round is being played.
func (model *displayView) addAround(v *visit, showing programme) error {
	unasked := model.Show == showAuto && showing != showPrizes && v.waiting == 0
	if showing == showBracket || unasked {
		if err := model.addBracket(v); err != nil {
			return err
		}
	}
	idle := showing == showStandings || showing == showClock
	if lines := v.public.Timetable(); len(lines) > 0 && (showing == showTimetable || unasked && idle && !v.event.Over()) {
		model.Screens = append(model.Screens, screen{Caption: v.say.Key("setting.timetable"), Timetable: lines})
	}
	return nil
}
