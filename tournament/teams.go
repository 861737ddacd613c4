package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	namesearch "arbitro/internal/search"
)

// Teams is the teams of an event, their matches and their ranking. It reads and changes that event.
type Teams struct {
	e *Event
}

// Teams returns the event's teams. Unless it is a team event their Size is 0, and there are none.
func (e *Event) Teams() Teams { return Teams{e} }

func (e *Event) hasTeams() bool { return e.settings.teams.size > 0 }

// Size returns how many boards a match has, or 0 if this is not a team event.
func (t Teams) Size() int { return t.e.settings.teams.size }

// HaveCaptainsChoose reports whether a round is paired as matches alone, whose boards come later.
func (t Teams) HaveCaptainsChoose() bool {
	return t.e.hasTeams() && t.e.settings.teams.boards == boardsByCaptains
}

// Require returns an error unless this is a team event.
func (t Teams) Require() error {
	if !t.e.hasTeams() {
		return msg.Conflict(msg.Key("teams.none"))
	}
	return nil
}

// Team returns a team, or the zero Team if there is none with that id.
func (t Teams) Team(id TeamID) Team {
	team, _ := find(t.e.state.Teams, Key{first: int(id)})
	return team
}

// Of returns a player's team, or the zero Team.
func (t Teams) Of(id PlayerID) Team {
	if !t.e.hasTeams() {
		return Team{}
	}
	return t.Team(t.idOf(id))
}

func (t Teams) idOf(id PlayerID) TeamID {
	members := t.e.state.Members
	if at := int(id) - 1; at >= 0 && at < len(members) && members[at].Player == id { // as it is until a player is removed
		return members[at].Team
	}
	member, _ := find(members, Key{first: int(id)})
	return member.Team
}

func (t Teams) nameOf(id TeamID) msg.Text { return msg.Raw(t.Team(id).Name) }

// Find returns the team with a name. Its error suggests those whose names are like it.
func (t Teams) Find(name string) (Team, error) {
	if err := t.Require(); err != nil {
		return Team{}, err
	}
	if team := t.named(name); team.ID != 0 {
		return team, nil
	}
	if similar := namesearch.Suggest(t.e.state.Teams, name, func(team Team) string { return team.Name }); len(similar) > 0 {
		return Team{}, msg.NotFound(msg.Key("teams.unknown_similar").Str("Name", name).With("Similar", msg.AnyOf(similar)))
	}
	return Team{}, msg.NotFound(msg.Key("teams.unknown").Str("Name", name))
}

func (t Teams) named(name string) Team {
	key := NameKey(name)
	for _, team := range slices.Backward(t.e.state.Teams) { // a list names the latest again and again
		if fold(team.Name) == key {
			return team
		}
	}
	return Team{}
}

func (t Teams) existing(id TeamID) (Squad, error) {
	squad := t.Squad(id)
	if squad.ID == 0 {
		return squad, cmp.Or(t.Require(), msg.NotFound(msg.Key("teams.gone")))
	}
	return squad, nil
}

// Warnings names the teams that have too few players for a round, and the players who have no team.
func (t Teams) Warnings(round int) (warnings []msg.Text) {
	if !t.e.hasTeams() || round > t.e.PlannedRounds() {
		return nil
	}
	cut := t.e.CutSize() > 0
	short := slices.DeleteFunc(t.Squads(), func(s Squad) bool {
		count := len(t.Lineup(s, round))
		return count == 0 || count == t.Size() || cut && !t.playsIn(s.ID, t.e.LastRound())
	})
	if len(short) > 0 {
		warnings = append(warnings, msg.Key("teams.short").Count(len(short)).With("Teams", msg.Few(short, func(s Squad) msg.Text {
			return msg.Key("teams.short.team").Str("Name", s.Name).Count(len(t.Lineup(s, round))).Int("Size", t.Size())
		})))
	}
	var alone []PlayerID
	for _, p := range t.e.state.Players {
		if p.Active() && t.idOf(p.ID) == 0 {
			alone = append(alone, p.ID)
		}
	}
	if len(alone) > 0 {
		warnings = append(warnings, msg.Key("teams.without").Count(len(alone)).With("Names", msg.Few(alone, t.e.nameOf)))
	}
	return warnings
}

func (t Teams) playsIn(id TeamID, round int) bool {
	return slices.ContainsFunc(within(t.e.state.Matches, round), func(m TeamMatch) bool { return slices.Contains(m.Teams[:], id) })
}

// Unseated returns a player's team if it has neither a match nor the bye in a round, or else the zero Team.
func (t Teams) Unseated(round int, id PlayerID) Team {
	if team := t.Of(id); team.ID != 0 && !t.playsIn(team.ID, round) {
		return team
	}
	return Team{}
}

// WithBye returns a player's team if it has the bye in a round, or else the zero Team.
func (t Teams) WithBye(round int, id PlayerID) Team {
	team := t.Of(id)
	if slices.ContainsFunc(within(t.e.state.Matches, round), func(m TeamMatch) bool { return m.Teams == [2]TeamID{team.ID} }) {
		return team
	}
	return Team{}
}
