package tournament

import (
	"arbitro/internal/msg"
	"arbitro/rules"
)

// roundRobin pairs by the circle method. The players' places in the circle are drawn with round 1. An
// odd field leaves one place empty, and whoever faces it has the bye.
type roundRobin struct {
	*Event
	legs int // how often everyone meets
}

// circle is who is in each place, or 0.
type circle []PlayerID

// facing returns the two places that meet in one of a round's games. The last place stands still
// while the others turn.
func (c circle) facing(round, game int) (a, b PlayerID) {
	turning := len(c) - 1
	turn := (round - 1) % turning
	if game == 0 {
		return c[turn], c[turning]
	}
	return c[(turn+game)%turning], c[(turn+turning-game)%turning]
}

// circle returns the places as they are drawn. Before the draw, only their number means anything.
func (r roundRobin) circle() circle {
	size := 0
	for _, p := range r.state.Players {
		size = max(size, p.Slot)
	}
	if size == 0 {
		size = len(r.members()) + r.leavers()
	}
	places := make(circle, size+size%2)
	for _, p := range r.state.Players {
		if p.Slot > 0 {
			places[p.Slot-1] = p.ID
		}
	}
	return places
}

// members lists those who would be drawn into the circle: leave from one round is no bar.
func (r roundRobin) members() []Player { return r.entrants(0) }

// leavers counts those who have left a round robin that was begun elsewhere. They keep their places.
func (r roundRobin) leavers() (count int) {
	for _, p := range r.state.Players {
		if !p.Active() && r.hasBeenInARound(p.ID) {
			count++
		}
	}
	return count
}

func (r roundRobin) plannedRounds() int { return r.legs * max(1, len(r.circle())-1) }

func (roundRobin) allMeetAll() bool { return true }

func (roundRobin) pairsByResults() bool { return false }

func (r roundRobin) swapsFactions() bool { return r.legs > 1 }

func (r roundRobin) checkSettings(before Settings) error {
	if r.settings.Format != before.Format && r.LastRound() > 0 {
		return msg.Conflict(msg.Key("settings.format_fixed"))
	}
	return nil
}

func (r roundRobin) endingNow() (rules.Values, error) { return r.endAfterCircle(r.plannedRounds()) }

// endAfterCircle is the ending of a format in which all meet all, which cannot come before its last round.
func (e *Event) endAfterCircle(rounds int) (rules.Values, error) {
	if e.LastRound() != rounds {
		return nil, msg.Conflict(msg.Key("cut.circle_unfinished").Count(rounds))
	}
	return rules.Values{}, nil
}

// admit gives a late player the empty place, if there is one.
func (r roundRobin) admit(p *Player) error {
	if r.LastRound() == 0 || p.Slot > 0 {
		return nil
	}
	for i, id := range r.circle() {
		if id == 0 {
			p.Slot = i + 1
			return nil
		}
	}
	return msg.Conflict(msg.Key("circle.full").Str("Name", p.Name))
}

// canForget lets only the last place become empty: the others hold the schedule together.
func (r roundRobin) canForget(p Player) bool { return p.Slot == 0 || p.Slot == len(r.circle()) }

func (r roundRobin) draw(round Round, _ placing) (p pairing, err error) {
	if round.Number == 1 {
		members := r.members()
		shuffle(members, r.stream("circle", round.Redraws))
		for i, member := range members {
			member.Slot = i + 1
			put(&r.state.Players, member)
		}
	}
	places := r.circle()
	if places[0] == 0 {
		return p, msg.Conflict(msg.Key("circle.paired_elsewhere"))
	}
	r.addMeetings(&p, places, round.Number)
	return p, nil
}

// addMeetings adds a circle's games and byes of one round.
func (r roundRobin) addMeetings(p *pairing, places circle, round int) {
	playing := func(id PlayerID) bool { return id != 0 && r.Player(id).Active() && !r.onLeave(round, id) }
	for game := range len(places) / 2 {
		switch a, b := places.facing(round, game); {
		case playing(a) && playing(b):
			p.games = append(p.games, meeting(a, b))
		case playing(a):
			p.byes = append(p.byes, Bye{Round: round, Player: a})
		case playing(b):
			p.byes = append(p.byes, Bye{Round: round, Player: b})
		}
	}
}

func (r roundRobin) scheduledOpponent(round int, id PlayerID) PlayerID {
	return r.circle().opponent(round, id)
}

func (c circle) opponent(round int, id PlayerID) PlayerID {
	for game := range len(c) / 2 {
		if a, b := c.facing(round, game); a == id || b == id {
			return a + b - id
		}
	}
	return 0
}

func (roundRobin) explain(Round, PlayerID) []msg.Text { return []msg.Text{msg.Key("why.circle")} }
