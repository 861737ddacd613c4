package desk

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// sideEffects warns of what a change has done beyond what was asked, whichever change it was.
func sideEffects(before, after *tournament.Event, told []msg.Text) (warnings []msg.Text) {
	if fault := after.CutFault(); fault.Round > 0 {
		warnings = appendNew(warnings, []msg.Text{fault.Text}, append(slices.Clone(told), before.CutFault().Text))
	}
	if others := reorderedByAdjustments(before, after); len(others) > 0 {
		names := msg.Few(others, func(id tournament.PlayerID) msg.Text { return msg.Raw(after.Player(id).Name) })
		warnings = append(warnings, msg.Key("change.others_reordered").With("Names", names))
	}
	return append(warnings, queueNews(before, after)...)
}

// appendNew adds the texts that are not known already.
func appendNew(list, texts, known []msg.Text) []msg.Text {
	for _, text := range texts {
		if !slices.ContainsFunc(known, func(old msg.Text) bool { return old.String() == text.String() }) {
			list = append(list, text)
		}
	}
	return list
}

// reorderedByAdjustments lists the players who change places with each other because somebody else's
// bonus or penalty is in their tie-breaks.
func reorderedByAdjustments(before, after *tournament.Event) (moved []tournament.PlayerID) {
	was, is := before.State().Adjustments, after.State().Adjustments
	if slices.Equal(was, is) {
		return nil
	}
	adjusted := map[tournament.PlayerID]bool{}
	for _, a := range slices.Concat(was, is) {
		if slices.Contains(was, a) != slices.Contains(is, a) {
			adjusted[a.Player] = true
		}
	}
	_, old := placesWithout(before, adjusted)
	order, places := placesWithout(after, adjusted)
	return slices.DeleteFunc(order, func(id tournament.PlayerID) bool { return places[id] == old[id] })
}

// placesWithout ranks the players as if some of them were not in the list.
func placesWithout(e *tournament.Event, leftOut map[tournament.PlayerID]bool) (order []tournament.PlayerID, places map[tournament.PlayerID]int) {
	places = map[tournament.PlayerID]int{}
	shared, place := 0, 0
	for _, row := range e.Standings(e.LastRound()).Rows {
		if leftOut[row.Player] {
			continue
		}
		if row.Place != shared {
			shared, place = row.Place, len(order)+1
		}
		order, places[row.Player] = append(order, row.Player), place
	}
	return order, places
}
