package judged

import (
	"strings"

	"arbitro/tournament"
)

// Placing is the final place of a player, or in a team event of a team.
type Placing struct {
	Winner
	Place, Points int
	Stayed        bool     // it has not dropped
	Members       []Winner // of a team, each with the team's name as their detail
}

// Placings lists the places that the event is played for, from the first.
func Placings(event *tournament.Event) (placings []Placing) {
	if event.Teams().Size() > 0 {
		return teamPlacings(event.Teams(), event.LastRound())
	}
	for _, row := range event.Standings(event.LastRound()).Rows {
		p := event.Player(row.Player)
		placings = append(placings, Placing{Winner: PlayerAsWinner(p), Place: row.Place, Points: row.Points, Stayed: !p.Dropped})
	}
	return placings
}

func teamPlacings(teams tournament.Teams, round int) (placings []Placing) {
	for _, row := range teams.Standings(round) {
		squad := teams.Squad(row.Team)
		placing := Placing{Place: row.Place, Points: row.Figures[0], Stayed: squad.Active()}
		var names []string
		for _, p := range squad.Players {
			if !p.Disqualified && !p.StandIn {
				names, placing.Members = append(names, p.Name), append(placing.Members, Winner{Name: p.Name, Detail: squad.Name, Player: p.ID})
			}
		}
		placing.Winner = Winner{Name: squad.Name, Detail: strings.Join(names, ", ")}
		placings = append(placings, placing)
	}
	return placings
}
