package tournament

import "slices"

// Waits reports whether the team is on the waiting list.
func (s Squad) Waits() bool {
	return !s.Active() && slices.ContainsFunc(s.Players, func(p Player) bool { return p.waits() })
}

// placed returns the teams that take up a place.
func (t Teams) placed() map[TeamID]bool {
	return t.having(func(p *Player) bool { return p.contends() })
}

// having returns the teams of which some player passes a test.
func (t Teams) having(test func(*Player) bool) map[TeamID]bool {
	if !t.e.hasTeams() {
		return nil
	}
	teams, index := map[TeamID]bool{}, t.e.playerIndex()
	for _, m := range t.e.state.Members {
		if test(&t.e.state.Players[index[m.Player]]) {
			teams[m.Team] = true
		}
	}
	return teams
}

// queueWith has a player who is about to join a team share its lot: a place, or the waiting list. A new team
// waits if every place is taken, or due to another that waits.
func (t Teams) queueWith(p Player, id TeamID) {
	capacity := t.e.settings.Entry.Capacity
	if capacity == 0 || p.StandIn || p.Dropped || p.Disqualified {
		return
	}
	entered := t.having(func(p *Player) bool { return p.waits() || p.contends() })
	p.Waiting = len(entered) >= capacity
	if entered[id] {
		p.Waiting = !t.Squad(id).Active()
	}
	put(&t.e.state.Players, p)
}

// admitThoseIn takes off the waiting list the teams that the organiser has given a match or a bye.
func (t Teams) admitThoseIn(matches []TeamMatch) error {
	for _, party := range t.e.Queue().Waiting {
		seated := slices.ContainsFunc(matches, func(m TeamMatch) bool {
			_, in := m.SideOf(party.Team.ID)
			return in
		})
		if !seated {
			continue
		}
		if err := t.e.Admit(party.Players[0].ID); err != nil {
			return err
		}
	}
	return nil
}
