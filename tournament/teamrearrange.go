package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Changes by hand to a round of a team event. A player moves only within their own team's match, and a
// match whose teams change gets its boards afresh.

// Swap exchanges two teams' places in a round, be they in a match, on a bye, or nowhere.
func (t Teams) Swap(round int, a, b TeamID) error {
	if _, err := t.existing(b); err != nil {
		return err
	}
	return t.rearrange(round, a, func(entrants *Event) error { return entrants.Swap(round, PlayerID(a), PlayerID(b)) })
}

// SeatLate finds a place for a team that is not in a round: against the team with the bye, or on a bye.
func (t Teams) SeatLate(round int, id TeamID) error {
	return t.rearrange(round, id, func(entrants *Event) error { return entrants.SeatLate(round, PlayerID(id)) })
}

// Unseat takes a team out of a round. Its opponent is then seated as a late team would be.
func (t Teams) Unseat(round int, id TeamID) error {
	return t.rearrange(round, id, func(entrants *Event) error { return entrants.Unseat(round, PlayerID(id)) })
}

// rearrange changes a round of the teams' own event, and brings the matches into line with it.
func (t Teams) rearrange(number int, id TeamID, change func(entrants *Event) error) error {
	if _, err := t.existing(id); err != nil {
		return err
	}
	entrants := t.asEvent()
	if err := change(entrants); err != nil {
		return err
	}
	fresh := matchesOf(number, entrants.Games(number), entrants.Byes(number))
	if len(fresh) == 0 {
		return msg.Conflict(msg.Key("teams.last_in_round"))
	}
	for _, f := range t.Fixtures(number) {
		if at := slices.IndexFunc(fresh, func(m TeamMatch) bool { return m.Teams == f.Teams }); at >= 0 {
			fresh = slices.Delete(fresh, at, at+1)
		} else {
			t.clear(f)
		}
	}
	if err := t.admitThoseIn(fresh); err != nil {
		return err
	}
	d := t.newDraw(t.e.state.Rounds[number-1], t.e.stream("boards by hand", number, int(id)))
	for _, m := range fresh {
		if err := d.add(m); err != nil {
			return err
		}
	}
	return nil
}

// add puts one more match in a round, on the first run of tables that is free.
func (d *boardDraw) add(m TeamMatch) error {
	plans := []matchPlan{d.plan(m)}
	if !m.IsBye() {
		m.Table = d.freeRun()
		last := m.Table + d.Size() - 1
		put(&d.e.state.Matches, m) // which makes room for it on the floor
		if err := d.e.floor().furnish(); err != nil {
			return err
		}
		remove(&d.e.state.Matches, m.Key())
		if err := d.seat(plans, m.Table, min(last, cmp.Or(d.e.settings.Tables, maxTables))); err != nil {
			return err
		}
	}
	d.enter(plans)
	return nil
}

func (d *boardDraw) freeRun() int {
	var taken []int
	for _, f := range d.Fixtures(d.round) {
		taken = append(append(taken, f.Table), d.Tables(f)...)
	}
	slices.Sort(taken)
	first := 1
	for _, table := range taken {
		if table >= first && table < first+d.Size() {
			first = table + 1
		}
	}
	return first
}

// checkSwap lets only team-mates change places: two boards, or a board and the bench.
func (t Teams) checkSwap(round int, a, b PlayerID) error {
	if _, err := t.e.Round(round); err != nil {
		return err
	}
	if t.idOf(a) != t.idOf(b) {
		return msg.Conflict(msg.Key("teams.not_mates").With("A", t.e.nameOf(a)).With("B", t.e.nameOf(b)))
	}
	return nil
}

// fixtureOfPlayer returns the match of a player's team, once it has boards.
func (t Teams) fixtureOfPlayer(round int, id PlayerID) (Fixture, rules.Seat, error) {
	team, err := t.teamOf(id)
	if err != nil {
		return Fixture{}, 0, err
	}
	f, err := t.FixtureOf(round, team)
	if err == nil && f.AwaitsBoards() {
		err = msg.Conflict(msg.Key("teams.awaiting").Count(1).Int("Round", round).With("Matches", t.title(f)))
	}
	side, _ := f.SideOf(team)
	return f, side, err
}

// meetPlayers makes two players of the teams in one match play each other.
func (t Teams) meetPlayers(round int, a, b PlayerID) error {
	if err := t.e.checkTwo(a, b); err != nil {
		return err
	}
	if !t.e.placeOf(round, a).seated {
		a, b = b, a
	}
	switch p := t.e.placeOf(round, a); {
	case !p.seated || t.idOf(p.opponent()) != t.idOf(b):
		return msg.Conflict(msg.Key("teams.not_opponents").With("A", t.e.nameOf(a)).With("B", t.e.nameOf(b)))
	case p.opponent() != b:
		return t.e.Swap(round, p.opponent(), b)
	}
	return nil
}

// seatPlayer gives a player a board that their team had left empty, or seats the team if it is late too.
func (t Teams) seatPlayer(round int, id PlayerID) error {
	e := t.e
	if team := t.idOf(id); team != 0 && !t.playsIn(team, round) {
		return t.SeatLate(round, team)
	}
	f, side, err := t.fixtureOfPlayer(round, id)
	switch {
	case err != nil:
		return err
	case e.IsIn(round, id):
		return msg.Conflict(msg.Key("rearrange.already_in").With("Name", e.nameOf(id)).Int("Round", round))
	case !t.hasEmptyBoard(f, side):
		return msg.Conflict(msg.Key("teams.full").With("Team", t.nameOf(f.Teams[side])).With("Name", e.nameOf(id)))
	case len(f.Unopposed[side.Other()]) == 0:
		put(&e.state.Byes, Bye{Round: round, Player: id})
		return e.admitThoseInRounds()
	}
	free := slices.DeleteFunc(t.Tables(f), func(table int) bool {
		return slices.ContainsFunc(f.Boards, func(g Game) bool { return g.Table == table })
	})
	if len(free) == 0 {
		return t.noTableLeft(f)
	}
	g := Game{Round: round, Table: free[0]}
	g.Seats[side].Player, g.Seats[side.Other()].Player = id, f.Unopposed[side.Other()][0]
	remove(&e.state.Byes, Bye{Round: round, Player: f.Unopposed[side.Other()][0]}.Key())
	l, rng := e.ledger(round-1), e.stream("table", round, g.Table)
	e.dealFactions(&g, l, rng)
	e.dealSides(&g, l, rng)
	e.putByHand(g)
	return e.admitThoseInRounds()
}

func (t Teams) hasEmptyBoard(f Fixture, side rules.Seat) bool {
	return !f.AwaitsBoards() && len(f.Boards)+len(f.Unopposed[side]) < t.Size()
}

// unseatPlayer leaves a player's board empty, and so forfeits it.
func (t Teams) unseatPlayer(round int, id PlayerID) error {
	f, side, err := t.fixtureOfPlayer(round, id)
	if err != nil {
		return err
	}
	p := t.e.placeOf(round, id)
	switch {
	case !p.seated && !remove(&t.e.state.Byes, p.bye.Key()):
		return msg.Conflict(msg.Key("rearrange.not_in").With("Name", t.e.nameOf(id)).Int("Round", round))
	case !p.seated:
		return nil
	}
	remove(&t.e.state.Games, p.game.Key())
	if len(f.Unopposed[side]) > 0 { // a team-mate has nobody to play either
		remove(&t.e.state.Byes, Bye{Round: round, Player: f.Unopposed[side][0]}.Key())
		put(&t.e.state.Byes, Bye{Round: round, Player: p.opponent()})
		return t.seatPlayer(round, f.Unopposed[side][0])
	}
	put(&t.e.state.Byes, Bye{Round: round, Player: p.opponent()})
	return nil
}

// unplaced lists those who could take an empty board in a round, and the players of teams that are not in it.
func (t Teams) unplaced(number int) (players []Player) {
	round, err := t.e.Round(number)
	if err != nil {
		return nil
	}
	in, full := map[PlayerID]bool{}, map[TeamID]bool{}
	for id := range t.e.entered(number) {
		in[id] = true
	}
	for _, f := range t.Fixtures(number) {
		for _, side := range rules.Seats() {
			full[f.Teams[side]] = !t.hasEmptyBoard(f, side)
		}
	}
	for _, squad := range t.Squads() {
		if isFull, paired := full[squad.ID]; !isFull && (paired || round.Stage == Main && !squad.asPlayer().StandIn) {
			players = append(players, slices.DeleteFunc(t.Lineup(squad, number), func(p Player) bool { return in[p.ID] })...)
		}
	}
	return players
}

// rematches says which of the matches that the event did not have before are between teams that have met.
func (t Teams) rematches(before *Event) (list []msg.Text) {
	for _, m := range t.e.state.Matches {
		if was, _ := find(before.state.Matches, m.Key()); was.Teams != m.Teams && slices.Contains(m.Notes, noteRematch) {
			list = append(list, msg.Key("teams.rematch").With("A", t.nameOf(m.Teams[rules.A])).With("B", t.nameOf(m.Teams[rules.B])))
		}
	}
	return list
}
