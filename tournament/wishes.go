package tournament

import "arbitro/internal/msg"

// GrantLeave keeps a player out of a round that is still to be paired, with or without a bye.
func (e *Event) GrantLeave(leave Leave) error {
	if leave.Bye && e.hasTeams() {
		return msg.Conflict(msg.Key("teams.no_own_bye"))
	}
	if _, err := e.existing(leave.Player); err != nil {
		return err
	}
	if err := e.checkComing(leave.Round); err != nil {
		return err
	}
	put(&e.state.Leaves, leave)
	return nil
}

// CancelLeave puts a player back into a round that is still to be paired.
func (e *Event) CancelLeave(round int, id PlayerID) error {
	if err := e.checkComing(round); err != nil {
		return err
	}
	if !remove(&e.state.Leaves, Leave{Round: round, Player: id}.Key()) {
		return msg.NotFound(msg.Key("leave.none").With("Name", e.nameOf(id)).Int("Round", round))
	}
	return nil
}

func (e *Event) checkComing(round int) error {
	switch {
	case e.isLeague():
		return e.NeedsRounds()
	case round < 1 || round > e.PlannedMainRounds():
		return msg.NotFound(msg.Key("round.not_planned").Int("Round", round).Count(e.PlannedMainRounds()))
	case round <= e.LastRound():
		return msg.Conflict(msg.Key("leave.paired").Int("Round", round))
	}
	return nil
}

// KeepApart asks the pairing to keep two players from meeting, or stops asking.
func (e *Event) KeepApart(a, b PlayerID, apart bool) error {
	if err := e.checkTwo(a, b); err != nil {
		return err
	}
	pair := pairOf(a, b)
	if apart {
		put(&e.state.Aparts, pair)
	} else if !remove(&e.state.Aparts, pair.Key()) {
		return msg.NotFound(msg.Key("apart.none").With("A", e.nameOf(a)).With("B", e.nameOf(b)))
	}
	return nil
}

func (e *Event) checkTwo(a, b PlayerID) error {
	for _, id := range []PlayerID{a, b} {
		if _, err := e.existing(id); err != nil {
			return err
		}
	}
	if a == b {
		return msg.Invalid(msg.Key("player.twice").With("Name", e.nameOf(a)))
	}
	return nil
}

func (e *Event) onLeave(round int, id PlayerID) bool {
	_, away := search(e.state.Leaves, Leave{Round: round, Player: id}.Key())
	return away
}
