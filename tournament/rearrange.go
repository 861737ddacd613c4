package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Changes by hand to a round that is paired. Each touches as few games as it can, and a game whose
// players change loses its result. Consequences tells beforehand what a change would cost.

// place is where a player is in a round: at a table, on a bye, or nowhere.
type place struct {
	game   Game
	seat   rules.Seat
	seated bool
	bye    Bye // its Player is 0 if there is none
}

func (p place) opponent() PlayerID { return p.game.Seats[p.seat.Other()].Player }

func (e *Event) placeOf(round int, id PlayerID) (p place) {
	p.game, p.seated = e.GameOf(round, id)
	if p.seated {
		p.seat, _ = p.game.SeatOf(id)
	}
	p.bye, _ = find(e.state.Byes, Bye{Round: round, Player: id}.Key())
	return p
}

func (e *Event) checkRearrangeable(round int) error {
	r, err := e.Round(round)
	if err == nil && r.Stage == Knockout {
		return msg.Conflict(msg.Key("rearrange.knockout"))
	}
	return cmp.Or(e.NeedsRounds(), err)
}

// Swap exchanges two players' places in a round, be they seats, a bye, or no place at all.
func (e *Event) Swap(round int, a, b PlayerID) error {
	err := e.checkRearrangeable(round)
	if e.hasTeams() {
		err = e.Teams().checkSwap(round, a, b)
	}
	if err != nil {
		return err
	}
	if err := e.checkTwo(a, b); err != nil {
		return err
	}
	from, to := e.placeOf(round, a), e.placeOf(round, b)
	if from.seated && from.opponent() == b {
		return msg.Conflict(msg.Key("rearrange.opponents").With("A", e.nameOf(a)).With("B", e.nameOf(b)))
	}
	remove(&e.state.Byes, from.bye.Key())
	remove(&e.state.Byes, to.bye.Key())
	e.occupy(to, a)
	e.occupy(from, b)
	return e.admitThoseInRounds()
}

// occupy puts a player in a place that somebody else had.
func (e *Event) occupy(p place, id PlayerID) {
	switch {
	case p.seated:
		g := p.game.unplayed()
		g.Seats[p.seat].Player = id
		e.dealFactions(&g, e.ledger(g.Round-1), e.stream("factions", g.Round, g.Table))
		e.putByHand(g)
	case p.bye.Player != 0:
		p.bye.Player = id
		put(&e.state.Byes, p.bye)
	}
}

// putByHand stores a game with notes that are true of it now.
func (e *Event) putByHand(g Game) {
	g.Notes = []Note{noteByHand}
	if _, met := e.metIn(g); met {
		g.Notes = []Note{noteRematch, noteByHand}
	}
	put(&e.state.Games, g)
}

// metIn returns another round in which a game's players were paired, and did not forfeit.
func (e *Event) metIn(g Game) (int, bool) {
	for round := 1; round <= e.mainRounds(); round++ {
		if p := e.placeOf(round, g.Seats[rules.A].Player); round != g.Round && p.seated &&
			p.opponent() == g.Seats[rules.B].Player && p.game.Answers[rules.FieldForfeit] == "" {
			return round, true
		}
	}
	return 0, false
}

// Meet makes two players play each other. Their old opponents then play each other, or one takes the
// bye that is left.
func (e *Event) Meet(round int, a, b PlayerID) error {
	if e.hasTeams() {
		return e.Teams().meetPlayers(round, a, b)
	}
	if err := e.checkRearrangeable(round); err != nil {
		return err
	}
	if err := e.checkTwo(a, b); err != nil {
		return err
	}
	first, second := e.placeOf(round, a), e.placeOf(round, b)
	if !first.seated {
		a, b, first = b, a, second
	}
	switch {
	case !first.seated:
		return e.addGame(round, a, b)
	case first.opponent() == b:
		return nil
	}
	if err := e.Swap(round, first.opponent(), b); err != nil || e.IsIn(round, first.opponent()) {
		return err
	}
	return e.SeatLate(round, first.opponent())
}

// addGame seats two players at the first free table.
func (e *Event) addGame(round int, a, b PlayerID) error {
	g := meeting(a, b)
	g.Round, g.Table = round, 1
	for _, other := range e.Games(round) {
		if other.Table == g.Table {
			g.Table++
		}
	}
	if e.settings.Tables > 0 && g.Table > e.settings.Tables {
		return msg.Conflict(msg.Key("pair.too_few_tables").Int("Games", g.Table).Count(e.settings.Tables))
	}
	remove(&e.state.Byes, Bye{Round: round, Player: a}.Key())
	remove(&e.state.Byes, Bye{Round: round, Player: b}.Key())
	e.dealFactions(&g, e.ledger(round-1), e.stream("factions", round, g.Table))
	e.putByHand(g)
	if err := e.floor().furnish(); err != nil {
		return err
	}
	g, _ = find(e.state.Games, g.Key())
	e.redealSides(g)
	return e.admitThoseInRounds()
}

// SeatLate finds a place for a player who is not in a round, and changes no other table: against the
// player with the bye, or in the stand-in's seat, or else on a bye of their own.
func (e *Event) SeatLate(round int, id PlayerID) error {
	if e.hasTeams() {
		return e.Teams().seatPlayer(round, id)
	}
	if err := e.checkRearrangeable(round); err != nil {
		return err
	}
	if _, err := e.existing(id); err != nil {
		return err
	}
	if e.IsIn(round, id) {
		return msg.Conflict(msg.Key("rearrange.already_in").With("Name", e.nameOf(id)).Int("Round", round))
	}
	for _, bye := range e.Byes(round) {
		if !bye.Awarded && e.Player(bye.Player).Active() && e.GroupOf(bye.Player) == e.GroupOf(id) {
			return e.addGame(round, bye.Player, id)
		}
	}
	for other := range e.entered(round) {
		if e.Player(other).StandIn && e.GroupOf(other) == e.GroupOf(id) && !e.placeOf(round, other).game.Finished() {
			return e.Swap(round, id, other)
		}
	}
	put(&e.state.Byes, Bye{Round: round, Player: id})
	return e.admitThoseInRounds()
}

// Unseat takes a player out of a round. The opponent is then seated as a late player would be.
func (e *Event) Unseat(round int, id PlayerID) error {
	if e.hasTeams() {
		return e.Teams().unseatPlayer(round, id)
	}
	if err := e.checkRearrangeable(round); err != nil {
		return err
	}
	p := e.placeOf(round, id)
	if !p.seated {
		if !remove(&e.state.Byes, p.bye.Key()) {
			return msg.Conflict(msg.Key("rearrange.not_in").With("Name", e.nameOf(id)).Int("Round", round))
		}
		return nil
	}
	remove(&e.state.Games, p.game.Key())
	return e.SeatLate(round, p.opponent())
}

// Unplaced lists the active players who are not in a round, and were not meant to be out of it.
func (e *Event) Unplaced(round int) []Player {
	if e.hasTeams() {
		return e.Teams().unplaced(round)
	}
	if e.checkRearrangeable(round) != nil {
		return nil
	}
	in := map[PlayerID]bool{}
	for id := range e.entered(round) {
		in[id] = true
	}
	return slices.DeleteFunc(e.entrants(round), func(p Player) bool { return in[p.ID] || p.StandIn })
}
