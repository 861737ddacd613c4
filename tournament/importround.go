package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// addRound pairs a round as the list has it, but for the rows that are wrong, which it returns.
func (im *importer) addRound(entries []Entry) (wrong []bool, err error) {
	stage, err := im.openRound(entries)
	if err != nil {
		return nil, err
	}
	im.lines, wrong = map[PlayerID]int{}, make([]bool, len(entries))
	taken := map[int]bool{}
	for i, entry := range entries {
		if (entry.OfTeams || entry.Table != 0) && NameKey(entry.Names[rules.B]) != "" {
			wrong[i] = taken[entry.Table] || entry.Table < 1 || entry.Table > maxTables
			if wrong[i] {
				im.problems.Add(msg.AtLine(entry.Line, msg.Invalid(msg.Key("import.table").Int("Table", entry.Table).Int("Limit", maxTables))))
			}
			taken[entry.Table] = true
		}
	}
	s, free := &im.state, 1
	for i, entry := range entries {
		if entry.OfTeams {
			continue
		}
		ids, ok := im.players(entry)
		wrong[i] = wrong[i] || !ok
		if wrong[i] {
			continue
		}
		if ids[rules.B] == 0 {
			s.Byes = append(s.Byes, Bye{Round: im.round, Player: ids[rules.A]})
			continue
		}
		for taken[free] {
			free++
		}
		g := meeting(ids[rules.A], ids[rules.B])
		g.Round, g.Table, g.Slot = im.round, cmp.Or(entry.Table, free), entry.Slot
		if im.hasTeams() {
			g.Slot = 0 // it is the match's
		}
		taken[g.Table] = true
		for seat, id := range ids {
			g.Seats[seat].Faction = im.Player(id).Faction
		}
		s.Games = append(s.Games, g)
	}
	s.Rounds = append(s.Rounds, Round{Number: im.round, Stage: stage})
	sortRecords(s.Games)
	sortRecords(s.Byes)
	if im.hasTeams() {
		return wrong, im.addMatches(entries, wrong)
	}
	return wrong, nil
}

// openRound makes sure that the round can be added, and returns its stage.
func (im *importer) openRound(entries []Entry) (stage Stage, err error) {
	switch {
	case im.round != im.LastRound()+1:
		err = msg.Invalid(msg.Key("import.round_gap").Int("Round", im.round).Int("Next", im.LastRound()+1))
	case slices.ContainsFunc(entries, Entry.inKnockout) && im.hasTeams():
		return Knockout, im.openTeamKnockout(entries)
	case slices.ContainsFunc(entries, Entry.inKnockout):
		return Knockout, im.openKnockout(entries)
	case im.round > im.PlannedMainRounds() && !im.playsOn():
		err = msg.Conflict(im.beyondThePlan())
	case im.round == 1 && im.format().allMeetAll():
		return Main, im.takePlaces()
	}
	return Main, msg.AtLine(entries[0].Line, err)
}

// playsOn reports whether the list has brought the round before, in an event that ends by itself. Only the
// list then knows how long it went on, since the drops and corrections that end it may have come later.
func (im *importer) playsOn() bool {
	return im.OpenEnded() && im.LastRound() > im.pairedBefore && im.round <= MaxRounds
}

func (entry Entry) inKnockout() bool { return entry.Slot != 0 || entry.Seeds != [2]int{} }

// beyondThePlan says what to do about a main round for which the event has no room.
func (im *importer) beyondThePlan() msg.Text {
	last := im.round
	for _, entry := range im.all {
		if entry.Round == last+1 && !entry.inKnockout() {
			last++
		}
	}
	switch {
	case im.round <= im.PlannedRounds():
		return msg.Key("import.cut_first").Int("Round", im.round)
	case im.OpenEnded():
		return msg.Key("pair.over")
	case im.CanAddRound():
		return msg.Key("import.more_rounds").Int("Round", last).Int("Planned", im.PlannedMainRounds())
	case im.CutSize() == 0:
		return msg.Key("import.circle_over").Int("Round", im.round).Int("Planned", im.PlannedMainRounds())
	}
	return msg.Key("round.not_planned").Int("Round", im.round).Count(im.PlannedRounds())
}

// takePlaces gives a round robin the schedule that the list has, if it has one, so that it can go on here.
func (im *importer) takePlaces() error {
	if im.hasTeams() {
		return im.takeTeamPlaces()
	}
	places, holders := map[PlayerID]int{}, map[int]PlayerID{}
	for _, entry := range im.all {
		for s, place := range entry.Places {
			id := im.ids[NameKey(entry.Names[s])]
			if id == 0 || place == 0 {
				continue
			}
			if place < 0 || place > MaxPlayers || cmp.Or(places[id], place) != place || cmp.Or(holders[place], id) != id {
				return msg.AtLine(entry.Line, msg.Invalid(msg.Key("import.circle_place").With("Name", im.nameOf(id)).Int("Place", place)))
			}
			places[id], holders[place] = place, id
		}
	}
	if len(places) == 0 && im.settings.Groups() > 0 {
		return msg.AtLine(im.all[0].Line, msg.Conflict(msg.Key("groups.unplaced")))
	}
	for i, p := range im.state.Players {
		im.state.Players[i].Slot = places[p.ID]
	}
	if len(places) > 0 {
		im.placeTheUnlisted(holders)
	}
	return nil
}

// placeTheUnlisted finds places for those who came late or have been on leave so far. In groups that is the
// place that a late player would be given.
func (im *importer) placeTheUnlisted(holders map[int]PlayerID) {
	groups, inGroups := im.format().(groupsFormat)
	free := 1
	for i, p := range im.state.Players {
		if p.Slot != 0 || !p.Active() || p.StandIn || im.isListed(p) {
			continue
		}
		for holders[free] != 0 {
			free++
		}
		slot := free
		if inGroups {
			slot = cmp.Or(groups.emptyPlace(p), free)
		}
		im.state.Players[i].Slot, holders[slot] = slot, p.ID
	}
}
