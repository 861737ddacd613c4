package tournament

import (
	"cmp"
	"slices"
)

// Squad is a team with its players.
type Squad struct {
	Team
	Players []Player // in the team's own order
	Captain PlayerID // the one who was named, or else the first, as long as they are in the event
}

// Active reports whether the team is to be paired, which it is while any of its players is.
func (s Squad) Active() bool { return slices.ContainsFunc(s.Players, Player.Active) }

// Club returns the club of more than half of the team's players, if there is one.
func (s Squad) Club() string {
	for _, p := range s.Players[:(len(s.Players)+1)/2] {
		mates, club := 0, fold(p.Club)
		for _, other := range s.Players {
			if other.Club == p.Club || fold(other.Club) == club {
				mates++
			}
		}
		if 2*mates > len(s.Players) {
			return p.Club
		}
	}
	return ""
}

// Squads lists the teams in order of entry.
func (t Teams) Squads() []Squad {
	if !t.e.hasTeams() {
		return nil
	}
	return t.squadsOf(t.e.state.Teams, slices.Clone(t.e.state.Members))
}

// Squad returns a team with its players, or the zero Squad.
func (t Teams) Squad(id TeamID) Squad {
	team := t.Team(id)
	if team.ID == 0 || !t.e.hasTeams() {
		return Squad{}
	}
	return t.squadsOf([]Team{team}, t.members(id))[0]
}

func (t Teams) members(id TeamID) (members []Member) {
	for _, m := range t.e.state.Members {
		if m.Team == id {
			members = append(members, m)
		}
	}
	return members
}

// squadsOf deals members, whom it may reorder, to their teams.
func (t Teams) squadsOf(teams []Team, members []Member) []Squad {
	slices.SortFunc(members, func(a, b Member) int {
		return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(a.Position, b.Position), cmp.Compare(a.Player, b.Player))
	})
	squads, room, index := make([]Squad, len(teams)), make([]Player, 0, len(members)), t.e.playerIndex()
	for i, team := range teams {
		squad, first := Squad{Team: team}, len(room)
		for ; len(members) > 0 && members[0].Team == team.ID; members = members[1:] {
			p := t.e.state.Players[index[members[0].Player]]
			room = append(room, p)
			if p.Active() && (squad.Captain == 0 || members[0].Captain) {
				squad.Captain = p.ID
			}
		}
		squad.Players = slices.Clip(room[first:])
		squads[i] = squad
	}
	return squads
}

// Lineup lists who plays for a team in a round unless somebody says otherwise: the first in its order
// who are in the event and do not sit out.
func (t Teams) Lineup(squad Squad, round int) []Player {
	lineup := make([]Player, 0, t.Size())
	for _, p := range squad.Players {
		if len(lineup) < t.Size() && p.Active() && !t.e.onLeave(round, p.ID) {
			lineup = append(lineup, p)
		}
	}
	return lineup
}
