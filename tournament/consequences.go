package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Consequences lists what an organiser should know before a change by hand takes the place of the
// event as it was: results that it removes or rescores, rematches, and second byes.
func (e *Event) Consequences(before *Event) []msg.Text {
	list := e.Teams().rematches(before)
	for round := 1; round <= before.LastRound(); round++ {
		list = append(list, e.resultsTouched(before, round)...)
		for _, g := range e.Games(round) {
			if was, _ := find(before.state.Games, g.Key()); !was.SameMeeting(g) {
				list = append(list, e.meetingTroubles(before, g)...)
			}
		}
		for _, bye := range e.Byes(round) {
			if _, had := find(before.state.Byes, bye.Key()); !had && !e.hasTeams() && e.byeCount(bye.Player) > 1 {
				list = append(list, msg.Key("consequence.second_bye").With("Name", e.nameOf(bye.Player)))
			}
		}
	}
	return list
}

func (e *Event) resultsTouched(before *Event, round int) []msg.Text {
	var list []msg.Text
	var lost []int
	for _, was := range before.Games(round) {
		if same, _ := find(e.state.Games, was.Key()); !was.Finished() || (same.Equal(was) && e.Match(same) == before.Match(was)) {
			continue
		}
		g, _ := e.GameOf(round, was.Seats[rules.A].Player)
		if !g.Finished() {
			lost = append(lost, was.Table)
		} else if old, now := before.Outcome(was).VP, e.Outcome(g).VP; old != now {
			list = append(list, msg.Key("consequence.rescored").Int("Round", round).Int("Table", was.Table).
				Int("A", old[rules.A]).Int("B", old[rules.B]).Int("NewA", now[rules.A]).Int("NewB", now[rules.B]))
		}
	}
	if len(lost) > 0 {
		list = append(list, msg.Key("consequence.results_lost").Int("Round", round).Count(len(lost)).With("Tables", msg.Few(lost, msg.Number)))
	}
	return list
}

// meetingTroubles says what is against a game that the event did not have before.
func (e *Event) meetingTroubles(before *Event, g Game) []msg.Text {
	a, b := g.Seats[rules.A].Player, g.Seats[rules.B].Player
	if was := before.placeOf(g.Round, a); g.Slot > 0 || (was.seated && was.opponent() == b) {
		return nil
	}
	var list []msg.Text
	if round, met := e.metIn(g); met {
		list = append(list, msg.Key("consequence.rematch").With("A", e.nameOf(a)).With("B", e.nameOf(b)).Int("Round", round))
	}
	if slices.Contains(e.state.Aparts, pairOf(a, b)) {
		list = append(list, msg.Key("consequence.apart").With("A", e.nameOf(a)).With("B", e.nameOf(b)))
	}
	return list
}

func (e *Event) byeCount(id PlayerID) int {
	count := 0
	for _, bye := range e.state.Byes {
		if bye.Player == id && e.state.Rounds[bye.Round-1].Stage == Main {
			count++
		}
	}
	return count
}
