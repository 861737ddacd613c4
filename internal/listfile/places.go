package listfile

import (
	"arbitro/tournament"
)

// Place is the decision that gives a player's place in the schedule, where no game's row can.
const Place Kind = "circle_place"

// places lists those who have been in no round yet, in an event whose ranking rests on where they
// stand in the schedule: in which group, or whose byes are in their place.
func places(e *tournament.Event) (all []Decision) {
	if s := e.Settings(); e.LastRound() == 0 || (s.Groups() == 0 && s.Values["early_leavers"] != "annul") {
		return nil
	}
	onARow := map[tournament.PlayerID]bool{}
	for _, g := range e.State().Games {
		onARow[g.Seats[0].Player], onARow[g.Seats[1].Player] = true, true
	}
	for _, bye := range e.State().Byes {
		onARow[bye.Player] = true
	}
	for _, p := range e.Players() {
		if !onARow[p.ID] && (p.Slot > 0 || p.Active()) {
			all = append(all, Decision{Kind: Place, Player: p.Name, Figure: p.Slot})
		}
	}
	return all
}

func (d *decider) place(id tournament.PlayerID, slot int) error {
	if d.Player(id).Slot == slot {
		return nil
	}
	d.made++
	return d.PlaceInSchedule(id, slot)
}
