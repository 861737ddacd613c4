package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/record"
)

// changePlayer changes one line of the roster, and sees that the floor still has enough tables.
func (e *Event) changePlayer(id PlayerID, change func(*Player) error) error {
	p, err := e.existing(id)
	if err != nil {
		return err
	}
	was := p
	if err := change(&p); err != nil {
		return err
	}
	if joins(was, p) {
		if err := e.requireFreePartners(id); err != nil {
			return err
		}
		if err := e.format().admit(&p); err != nil {
			return err
		}
	}
	put(&e.state.Players, p)
	return e.floor().furnish()
}

// joins reports whether a change to a player means that the rounds to come must have room for them.
func joins(was, is Player) bool { return is.Active() && (!was.Active() || was.StandIn && !is.StandIn) }

func (e *Event) existing(id PlayerID) (Player, error) {
	p := e.Player(id)
	if p.ID == 0 {
		return p, msg.NotFound(msg.Key("player.gone"))
	}
	return p, nil
}

// EditPlayer replaces what the roster says about a player. Rounds already paired stay as they are,
// but a result that left the army's size to the roster follows it, and must still be possible.
func (e *Event) EditPlayer(id PlayerID, profile Profile) error {
	before := e.Clone()
	err := e.changePlayer(id, func(p *Player) error { return e.describe(p, profile, e.idsByName()) })
	for round := 1; err == nil && round <= e.LastRound(); round++ {
		if g, seated := e.GameOf(round, id); seated {
			err = e.checkGame(g, before)
		}
	}
	return err
}

// Drop takes a player out of the rounds to come. A game in progress still needs a result or a
// forfeit, and the player stays in the standings.
func (e *Event) Drop(id PlayerID) error {
	return e.changePlayer(id, func(p *Player) error {
		if p.Dropped {
			return msg.Conflict(msg.Key("player.already_dropped").Str("Name", p.Name))
		}
		p.Dropped = true
		return nil
	})
}

// Return brings a dropped or disqualified player back for the rounds to come.
func (e *Event) Return(id PlayerID) error {
	return e.changePlayer(id, func(p *Player) error {
		switch {
		case p.Active():
			return msg.Conflict(msg.Key("player.not_dropped").Str("Name", p.Name))
		case !p.Dropped && !p.Disqualified:
			return msg.Conflict(msg.Key("waiting.still").Str("Name", p.Name))
		}
		p.Dropped, p.Disqualified = false, false
		return nil
	})
}

// Disqualify takes a player out of the ranking and the rounds to come, or takes that back. Everybody
// else keeps their results and their tie-breaks.
func (e *Event) Disqualify(id PlayerID, disqualified bool) error {
	return e.changePlayer(id, func(p *Player) error {
		switch {
		case p.Disqualified && disqualified:
			return msg.Conflict(msg.Key("player.already_disqualified").Str("Name", p.Name))
		case !p.Disqualified && !disqualified:
			return msg.Conflict(msg.Key("player.not_disqualified").Str("Name", p.Name))
		}
		p.Disqualified = disqualified
		return nil
	})
}

// CheckIn records whether a player has come to the desk. One who was left out for being absent, and
// so has been in no round, is back in the event.
func (e *Event) CheckIn(id PlayerID, present bool) error {
	return e.changePlayer(id, func(p *Player) error {
		p.CheckedIn = present
		if present && !e.hasBeenInARound(id) {
			p.Dropped = false
		}
		return nil
	})
}

// RemovePlayer takes off the roster a player who has been in no round.
func (e *Event) RemovePlayer(id PlayerID) error {
	p, err := e.existing(id)
	if err != nil {
		return err
	}
	if e.hasBeenInARound(id) || !e.format().canForget(p) {
		return msg.Conflict(msg.Key("player.has_played").Str("Name", p.Name))
	}
	e.Teams().leave(id)
	record.Forget(&e.state, id)
	return nil
}

func (e *Event) hasBeenInARound(id PlayerID) bool {
	return slices.ContainsFunc(e.state.Rounds, func(r Round) bool { return e.IsIn(r.Number, id) })
}
