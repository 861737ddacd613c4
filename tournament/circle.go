package tournament

import "arbitro/internal/msg"

// A round robin is paired by the circle method. The players' places in the circle are drawn with
// round 1. An odd field leaves one place empty, and whoever faces it has the bye.

// circle returns who is in each place. Before the draw, only its length means anything.
func (e *Event) circle() []PlayerID {
	size := 0
	for _, p := range e.state.Players {
		size = max(size, p.Slot)
	}
	if size == 0 {
		size = len(e.circleMembers())
	}
	circle := make([]PlayerID, size+size%2)
	for _, p := range e.state.Players {
		if p.Slot > 0 {
			circle[p.Slot-1] = p.ID
		}
	}
	return circle
}

// circleMembers lists those who would be drawn into the circle: leave from one round is no bar.
func (e *Event) circleMembers() []Player { return e.entrants(0) }

func (e *Event) circleRounds() int {
	rounds := max(1, len(e.circle())-1)
	if e.settings.Format == DoubleRoundRobin {
		return 2 * rounds
	}
	return rounds
}

// joinCircle gives a late player the empty place, if there is one.
func (e *Event) joinCircle(p *Player) error {
	if e.settings.Format == Swiss || e.LastRound() == 0 || p.Slot > 0 {
		return nil
	}
	for i, id := range e.circle() {
		if id == 0 {
			p.Slot = i + 1
			return nil
		}
	}
	return msg.Conflict(msg.Key("circle.full").Str("Name", p.Name))
}

func (e *Event) pairCircle(round Round) (p pairing, err error) {
	if round.Number == 1 {
		members := e.circleMembers()
		shuffle(members, e.stream("circle", round.Redraws))
		for i, member := range members {
			member.Slot = i + 1
			put(&e.state.Players, member)
		}
	}
	circle := e.circle()
	if circle[0] == 0 {
		return p, msg.Conflict(msg.Key("circle.paired_elsewhere"))
	}
	playing := func(place int) PlayerID {
		id := circle[place]
		if _, away := find(e.state.Leaves, Leave{Round: round.Number, Player: id}.Key()); away || e.Player(id).Dropped {
			return 0
		}
		return id
	}
	// The last place stands still while the others turn.
	turning := len(circle) - 1
	turn := (round.Number - 1) % turning
	for i := range len(circle) / 2 {
		a, b := playing((turn+i)%turning), playing((turn+turning-i)%turning)
		if i == 0 {
			b = playing(turning)
		}
		switch {
		case a != 0 && b != 0:
			p.games = append(p.games, meeting(a, b))
		case a != 0 || b != 0:
			p.byes = append(p.byes, Bye{Round: round.Number, Player: max(a, b)})
		}
	}
	return p, nil
}
