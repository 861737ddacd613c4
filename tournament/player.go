package tournament

import (
	"arbitro/internal/msg"
	"arbitro/internal/record"
)

// changePlayer changes one line of the roster, and sees that the hall still has enough tables.
func (e *Event) changePlayer(id PlayerID, change func(*Player) error) error {
	p, err := e.existing(id)
	if err != nil {
		return err
	}
	if err := change(&p); err != nil {
		return err
	}
	put(&e.state.Players, p)
	return e.furnish()
}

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

// Return brings a dropped player back for the rounds to come.
func (e *Event) Return(id PlayerID) error {
	return e.changePlayer(id, func(p *Player) error {
		if !p.Dropped {
			return msg.Conflict(msg.Key("player.not_dropped").Str("Name", p.Name))
		}
		p.Dropped = false
		return e.joinCircle(p)
	})
}

// CheckIn records whether a player has come to the desk.
func (e *Event) CheckIn(id PlayerID, present bool) error {
	return e.changePlayer(id, func(p *Player) error {
		p.CheckedIn = present
		return nil
	})
}

// RemovePlayer takes off the roster a player who has been in no round.
func (e *Event) RemovePlayer(id PlayerID) error {
	p, err := e.existing(id)
	if err != nil {
		return err
	}
	for round := 1; round <= e.LastRound(); round++ {
		if e.IsIn(round, id) {
			return msg.Conflict(msg.Key("player.has_played").Str("Name", p.Name))
		}
	}
	record.Forget(&e.state, id)
	return nil
}
