package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// asEvent returns the teams as an event of their own, in which a team is a player and a match is a game.
// Every format, the cut, the changes by hand and their explanations then serve teams as they are. It is a
// copy: whoever changes it brings back what has changed.
func (t Teams) asEvent() *Event {
	e := t.e
	book := &matchBook{Teams: t, scores: map[Key]MatchScore{}, linesOf: e.Lines}
	entrants := &Event{rules: rules.TotalsOnly{}, settings: e.settings, matches: book}
	entrants.settings.teams, entrants.settings.Tables = teamSettings{}, 0
	if e.hasTeams() {
		entrants.settings.byePoints, entrants.settings.byeVP = e.settings.teams.ranking[0].Of(t.byeTally()), t.byeTally().GamePoints
	}
	s := &entrants.state
	s.Seed, s.Rounds = e.state.Seed, slices.Clone(e.state.Rounds)
	t.enterSquads(s)
	for round := 1; round <= e.LastRound(); round++ {
		book.fixtures = append(book.fixtures, t.Fixtures(round))
		enterFixtures(s, book.fixtures[round-1])
	}
	for _, a := range e.state.TeamAdjustments {
		s.Adjustments = append(s.Adjustments, Adjustment{ID: a.ID, Player: PlayerID(a.Team), Points: a.Points, Reason: a.Reason})
	}
	for _, place := range e.state.TeamPlayoffs {
		playoff, _ := find(s.Playoffs, Key{first: place.ID})
		put(&s.Playoffs, Playoff{ID: place.ID, Round: place.Round, Order: append(playoff.Order, PlayerID(place.Team))})
	}
	return entrants
}

// enterSquads makes a player of each team. It sits out a round in which all of its players do.
func (t Teams) enterSquads(s *State) {
	for _, squad := range t.Squads() {
		s.Players = append(s.Players, squad.asPlayer())
		for _, leave := range t.e.state.Leaves {
			if leave.Player == squad.Captain && len(t.Lineup(squad, leave.Round)) == 0 {
				put(&s.Leaves, Leave{Round: leave.Round, Player: PlayerID(squad.ID)})
			}
		}
	}
}

// asPlayer describes a team by what all of its players have in common, and by their mean rating.
func (s Squad) asPlayer() Player {
	team := Player{ID: PlayerID(s.ID), Profile: Profile{Name: s.Name, Club: s.Club()}, Dropped: !s.Active(), Slot: s.Slot, CutSeed: s.CutSeed}
	team.StandIn, team.Disqualified = len(s.Players) > 0, len(s.Players) > 0
	rated := 0
	for _, p := range s.Players {
		team.StandIn, team.Disqualified = team.StandIn && p.StandIn, team.Disqualified && p.Disqualified
		if p.Rating != 0 {
			team.Rating, rated = team.Rating+p.Rating, rated+1
		}
	}
	team.Rating /= max(1, rated)
	return team
}

// finishedMatch stands for the result of a match, which is in its boards.
var finishedMatch = rules.Answers{"boards": "played"}

func enterFixtures(s *State, fixtures []Fixture) {
	for _, f := range fixtures {
		g := meeting(PlayerID(f.Teams[rules.A]), PlayerID(f.Teams[rules.B]))
		g.Round, g.Table, g.Slot, g.Notes = f.Round, f.Table, f.Slot, f.Notes
		if f.Finished() {
			g.Answers = finishedMatch
		}
		if f.IsBye() {
			put(&s.Byes, Bye{Round: f.Round, Player: g.Seats[rules.A].Player})
		} else {
			s.Games = append(s.Games, g)
		}
	}
}

// matchesOf turns games and byes between teams back into matches.
func matchesOf(round int, games []Game, byes []Bye) (matches []TeamMatch) {
	for _, g := range games {
		sides := [2]TeamID{TeamID(g.Seats[rules.A].Player), TeamID(g.Seats[rules.B].Player)}
		matches = append(matches, TeamMatch{Round: round, Teams: sides, Table: g.Table, Slot: g.Slot, Notes: g.Notes})
	}
	for _, bye := range byes {
		matches = append(matches, TeamMatch{Round: round, Teams: [2]TeamID{TeamID(bye.Player)}})
	}
	return matches
}

// takePlaces brings back the teams' places in a round robin, and their seeds in the cut.
func (t Teams) takePlaces(entrants *Event) {
	for i, p := range entrants.state.Players {
		t.e.state.Teams[i].Slot, t.e.state.Teams[i].CutSeed = p.Slot, p.CutSeed
	}
}

// contestants returns the event whose players are paired: this one, or that of its teams.
func (e *Event) contestants() *Event {
	if e.hasTeams() {
		return e.Teams().asEvent()
	}
	return e
}

// tooFewFor reports whether a main round would have fewer than two players, or teams.
func (e *Event) tooFewFor(round int) bool {
	if !e.hasTeams() {
		return len(e.entrants(round)) < 2
	}
	entrants := &Event{}
	e.Teams().enterSquads(&entrants.state)
	return entrants.tooFewFor(round)
}

// teamFormat is another format, with teams as its entrants. Teams.pair has that one draw them.
type teamFormat struct {
	format // on the players, where they make no difference
	teams  Teams
}

func (f teamFormat) plannedRounds() int {
	if !f.allMeetAll() {
		return f.format.plannedRounds()
	}
	return f.teams.asEvent().format().plannedRounds()
}

func (f teamFormat) endingNow() (rules.Values, error) { return f.teams.asEvent().format().endingNow() }

func (f teamFormat) admit(p *Player) error { return f.teams.admit(f.teams.idOf(p.ID)) }

func (teamFormat) canForget(Player) bool { return true }

func (teamFormat) scheduledOpponent(int, PlayerID) PlayerID { return 0 }

// admit gives a team that comes late, or comes back, a place in the rounds to come.
func (t Teams) admit(id TeamID) error {
	team := t.Team(id)
	if team.ID == 0 || team.Slot > 0 || t.e.LastRound() == 0 {
		return nil
	}
	entrants := t.asEvent()
	p := entrants.Player(PlayerID(id))
	err := entrants.format().admit(&p)
	team.Slot = p.Slot
	put(&t.e.state.Teams, team)
	return err
}

// tablesNeeded returns how many tables seat every team that is in, and the matches that await their boards.
func (t Teams) tablesNeeded() int {
	active, index := map[TeamID]bool{}, t.e.playerIndex()
	for _, m := range t.e.state.Members {
		if t.e.state.Players[index[m.Player]].Active() {
			active[m.Team] = true
		}
	}
	count := len(active) / 2 * t.Size()
	for _, m := range t.e.state.Matches {
		if !m.IsBye() {
			count = max(count, min(m.Table+t.Size()-1, maxTables))
		}
	}
	return count
}

// forgetRound takes back the matches of a round that has been removed, and what was drawn with them.
func (t Teams) forgetRound(round int) {
	s := &t.e.state
	s.Matches = s.Matches[:len(s.Matches)-len(within(s.Matches, round))]
	for i := range s.Teams {
		if t.e.mainRounds() == t.e.LastRound() {
			s.Teams[i].CutSeed = 0
		}
		if t.e.LastRound() == 0 {
			s.Teams[i].Slot = 0
		}
	}
}

// Why explains a team's match or bye in a round.
func (t Teams) Why(round int, id TeamID) ([]msg.Text, error) {
	f, err := t.FixtureOf(round, id)
	if err != nil {
		return nil, err
	}
	reasons, err := t.asEvent().Why(round, PlayerID(id))
	for i, reason := range reasons {
		reasons[i] = t.Worded(reason)
	}
	intro := msg.Key("teams.why.match").With("Match", t.title(f))
	if f.IsBye() {
		intro = msg.Key("teams.why.bye").With("Name", t.nameOf(id))
	}
	return append([]msg.Text{intro}, reasons...), err
}

// whyPlayer explains a player's match, and then their board.
func (t Teams) whyPlayer(round Round, id PlayerID) ([]msg.Text, error) {
	team, err := t.teamOf(id)
	if err != nil {
		return nil, err
	}
	reasons, err := t.Why(round.Number, team)
	if err != nil || round.Method == 0 {
		return reasons, err
	}
	f, _ := t.FixtureOf(round.Number, team) // it has been explained
	switch p := t.e.placeOf(round.Number, id); {
	case p.seated && slices.Contains(p.game.Notes, noteByHand):
		return slices.Concat(reasons, []msg.Text{msg.Key("teams.why.by_hand")}, t.e.whyHere(p.game)), nil
	case p.seated:
		return slices.Concat(reasons, []msg.Text{msg.Key("teams.why.boards." + string(t.e.settings.teams.boards))}, t.e.whyHere(p.game)), nil
	case f.IsBye(), f.AwaitsBoards():
		return reasons, nil
	case p.bye.Player != 0:
		return append(reasons, msg.Key("teams.why.unopposed").With("Name", t.e.nameOf(id))), nil
	}
	return append(reasons, msg.Key("teams.why.reserve").With("Name", t.e.nameOf(id))), nil
}
