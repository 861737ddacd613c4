package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// addMatches makes the matches of a round whose games and byes have just been taken from a list. A team
// that has only byes in it has the bye.
func (im *importer) addMatches(all []Entry, wrong []bool) error {
	var entries []Entry
	for i, entry := range all {
		if !wrong[i] {
			entries = append(entries, entry)
		}
	}
	t, of := im.Teams(), map[TeamID]*TeamMatch{}
	var problems msg.Problems
	boards := map[TeamID]int{}
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), gamesFirst) {
		sides, err := im.teamsOf(entry)
		if err == nil {
			err = im.addBoard(of, sides, entry)
		}
		for _, id := range sides {
			if entry.OfTeams {
				break
			}
			boards[id]++
			if err == nil && id != 0 && boards[id] == t.Size()+1 {
				err = msg.Invalid(msg.Key("teams.import.too_many").With("Name", t.nameOf(id)).Int("Round", im.round).Int("Size", t.Size()))
			}
		}
		problems.Add(msg.AtLine(entry.Line, err))
	}
	for _, team := range im.state.Teams {
		if m := of[team.ID]; m != nil && m.Teams[rules.A] == team.ID {
			put(&im.state.Matches, *m)
		}
	}
	return problems.Err()
}

func gamesFirst(a, b Entry) int {
	return cmp.Compare(min(1, len(NameKey(b.Names[rules.B]))), min(1, len(NameKey(a.Names[rules.B]))))
}

// teamsOf returns the teams that a row names, or those of its players.
func (im *importer) teamsOf(entry Entry) (sides [2]TeamID, err error) {
	for s, name := range entry.Names {
		var team Team
		switch id := im.ids[NameKey(name)]; {
		case err != nil || name == "":
		case entry.OfTeams:
			team, err = im.Teams().Find(name)
			sides[s] = team.ID
		case id != 0:
			sides[s], err = im.Teams().teamOf(id)
		}
	}
	return sides, err
}

// checkMatch makes sure that the round has the match that a row names.
func (im *importer) checkMatch(entry Entry) error {
	sides, err := im.teamsOf(entry)
	if err != nil {
		return err
	}
	for _, m := range within(im.state.Matches, im.round) {
		if m.Teams == sides || m.Teams == [2]TeamID{sides[rules.B], sides[rules.A]} {
			return nil
		}
	}
	return msg.Conflict(msg.Key("import.not_paired").Str("A", entry.Names[rules.A]).Str("B", entry.Names[rules.B]).Int("Round", im.round))
}

// addBoard makes a row part of its teams' match, which it begins if they have none.
func (im *importer) addBoard(of map[TeamID]*TeamMatch, sides [2]TeamID, entry Entry) error {
	t, a, b := im.Teams(), sides[rules.A], sides[rules.B]
	g, _ := im.GameOf(im.round, im.ids[NameKey(entry.Names[rules.A])])
	if entry.OfTeams {
		g.Table = entry.Table
	}
	switch m := cmp.Or(of[a], of[b]); {
	case a == b:
		return msg.Invalid(msg.Key("teams.import.mates").Str("A", entry.Names[rules.A]).Str("B", entry.Names[rules.B]).With("Team", t.nameOf(a)))
	case m == nil:
		of[a] = &TeamMatch{Round: im.round, Teams: sides, Table: g.Table, Slot: entry.Slot}
		if b != 0 {
			of[b] = of[a]
		}
	case b == 0:
	case of[a] != of[b]:
		return msg.Invalid(msg.Key("teams.import.two_matches").With("Match", t.title(Fixture{TeamMatch: *m})).Int("Round", im.round))
	default:
		m.Table = min(m.Table, g.Table)
	}
	return nil
}

// teamsImporter returns an importer of the teams' own event, with a row for each match that some rows have.
func (im *importer) teamsImporter(entries []Entry) *importer {
	entrants := im.Teams().asEvent()
	other := &importer{Event: entrants, ids: entrants.idsByName(), unknown: map[string]bool{}, round: im.round}
	seen := map[Key]bool{}
	for _, entry := range slices.SortedStableFunc(slices.Values(entries), gamesFirst) {
		sides, _ := im.teamsOf(entry) // addMatches tells of a player who has no team
		if sides[rules.A] == 0 || seen[Key{first: entry.Round, second: int(sides[rules.A])}] {
			continue
		}
		for s, id := range sides {
			entry.Names[s], seen[Key{first: entry.Round, second: int(id)}] = im.Teams().Team(id).Name, true
		}
		entry.OfTeams = false // in that event they are players
		other.all = append(other.all, entry)
	}
	return other
}

// takeTeamPlaces is takePlaces for a list that gives each player their team's place.
func (im *importer) takeTeamPlaces() error {
	other := im.teamsImporter(im.all)
	err := other.takePlaces()
	im.Teams().takePlaces(other.Event)
	return err
}

// openTeamKnockout is openKnockout for a list that gives each player their team's seed.
func (im *importer) openTeamKnockout(entries []Entry) error {
	matches := im.teamsImporter(entries).all
	if len(matches) == 0 || im.LastRound() == 0 {
		return outOfBracket(entries[0])
	}
	if im.CutSize() == 0 {
		if err := im.makeTeamCut(matches); err != nil {
			return msg.AtLine(entries[0].Line, err)
		}
	}
	if err := im.planFor(matches); err != nil {
		return msg.AtLine(entries[0].Line, err)
	}
	return im.teamsImporter(entries).checkSlots(matches)
}

// makeTeamCut is makeCut for the teams of the first knock-out round.
func (im *importer) makeTeamCut(matches []Entry) error {
	var seeds []int
	for _, match := range matches {
		for s, name := range match.Names {
			if team := im.Teams().named(name); team.ID != 0 {
				team.CutSeed, seeds = match.Seeds[s], append(seeds, match.Seeds[s])
				put(&im.state.Teams, team)
			}
		}
	}
	slices.Sort(seeds)
	if len(seeds) < 2 || seeds[0] != 1 || seeds[len(seeds)-1] != len(seeds) || len(slices.Compact(slices.Clone(seeds))) < len(seeds) {
		return msg.Invalid(msg.Key("import.bracket"))
	}
	return im.cutNow(len(seeds))
}

// setListedBoards gives the matches that await their boards those that a list has for them.
func (im *importer) setListedBoards(entries []Entry) {
	t := im.Teams()
	for _, f := range t.Awaiting(im.round) {
		var chosen []Board
		line := 0
		for _, entry := range entries {
			sides, _ := im.teamsOf(entry) // fillIn tells of a row that fits no game
			board := Board{Players: [2]PlayerID{im.ids[NameKey(entry.Names[rules.A])], im.ids[NameKey(entry.Names[rules.B])]}, Table: entry.Table}
			if sides[rules.A] == f.Teams[rules.B] {
				slices.Reverse(sides[:])
				slices.Reverse(board.Players[:])
			}
			if sides == f.Teams && !entry.OfTeams {
				chosen, line = append(chosen, board), cmp.Or(line, entry.Line)
			}
		}
		if len(chosen) > 0 {
			im.problems.Add(msg.AtLine(line, t.SetBoards(im.round, f.Teams[rules.A], chosen)))
		}
	}
}

// joinListed puts those players of a list who have no team yet into the teams that it gives them.
func (t Teams) joinListed(list []Entrant, ids map[string]PlayerID) (problems msg.Problems) {
	list = slices.DeleteFunc(slices.Clone(list), func(entrant Entrant) bool { return entrant.Team == "" })
	slices.SortStableFunc(list, func(a, b Entrant) int {
		return cmp.Compare(cmp.Or(a.Position, MaxPlayers), cmp.Or(b.Position, MaxPlayers))
	})
	for _, entrant := range list {
		id := ids[NameKey(entrant.Name)]
		if t.Of(id).ID != 0 || problems.Full() {
			continue
		}
		err := t.join(id, entrant.Team, !entrant.Placed && !entrant.Waiting)
		if err == nil && entrant.Captain {
			err = t.NameCaptain(id)
		}
		problems.Add(msg.AtLine(entrant.Line, err))
	}
	return problems
}
