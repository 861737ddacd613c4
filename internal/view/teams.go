package view

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Team is one team of a team event.
type Team struct {
	Name    string       `json:"team"`
	Club    string       `json:"club"`
	Captain string       `json:"captain"`
	Active  bool         `json:"active"`
	Players []TeamPlayer `json:"players"` // in the team's own order

	// CaptainPath is a secret. The presenter never sets it: only a command that is asked for it does.
	CaptainPath string `json:"captain_path,omitempty"`

	Status string           `json:"-"` // that it waits, has dropped, or is short of players
	Squad  tournament.Squad `json:"-"`
}

// TeamPlayer is one of a team's players.
type TeamPlayer struct {
	Name    string `json:"name"`
	Active  bool   `json:"active"`
	Reserve bool   `json:"reserve"` // in the event, but not in the line-up of the next round

	Status string `json:"-"`
}

// HasTeams reports whether it is a team event.
func (r *Presenter) HasTeams() bool { return r.event.Teams().Size() > 0 }

// Teams lists the teams in order of name.
func (r *Presenter) Teams() []Team {
	teams, collator := []Team{}, r.Collator()
	for _, squad := range r.event.Teams().Squads() {
		teams = append(teams, r.Team(squad))
	}
	slices.SortFunc(teams, func(a, b Team) int { return collator.CompareString(a.Name, b.Name) })
	return teams
}

// Team shows one team.
func (r *Presenter) Team(squad tournament.Squad) Team {
	lineup, size := r.event.Teams().Lineup(squad, r.event.HallRound()), r.event.Teams().Size()
	team := Team{Name: squad.Name, Club: squad.Club(), Captain: r.name(squad.Captain), Active: squad.Active(), Players: []TeamPlayer{}, Squad: squad}
	switch {
	case squad.Waits():
		team.Status = r.say.Key("waiting.status")
	case !team.Active:
		team.Status = r.say.Key("teams.status.dropped")
	case len(lineup) < size:
		team.Status = r.say.Text(msg.Key("teams.status.short").Count(len(lineup)).Int("Size", size))
	}
	for _, p := range squad.Players {
		player := TeamPlayer{Name: p.Name, Active: p.Active(), Reserve: p.Active() && !slices.Contains(lineup, p)}
		var roles []msg.Text
		if p.ID == squad.Captain {
			roles = append(roles, msg.Key("teams.captain"))
		}
		if player.Reserve {
			roles = append(roles, msg.Key("teams.reserve"))
		}
		player.Status = r.status(p, roles)
		team.Players = append(team.Players, player)
	}
	return team
}

// ByeHolder is a player who has a bye, or a whole team.
type ByeHolder struct {
	Name   string
	IsTeam bool
	Player tournament.Player // of a team, one of its players
}

// ByeHolders lists who has a bye in a round, with a team's named once.
func (r *Presenter) ByeHolders(round int) (holders []ByeHolder) {
	named := map[tournament.TeamID]bool{}
	for _, bye := range r.event.Byes(round) {
		p, team := r.event.Player(bye.Player), r.event.Teams().WithBye(round, bye.Player)
		if team.ID == 0 || !named[team.ID] {
			holders = append(holders, ByeHolder{cmp.Or(team.Name, p.Name), team.ID != 0, p})
		}
		named[team.ID] = true
	}
	return holders
}

// TeamWhy explains a team's match or bye in a round.
func (r *Presenter) TeamWhy(round int, id tournament.TeamID) (Reasons, error) {
	reasons, err := r.event.Teams().Why(round, id)
	return Reasons{r.say.Texts(reasons)}, err
}
