package importer

import (
	"arbitro/internal/listfile"
	"arbitro/tournament"
)

// The columns of a team event's roster.
const (
	roleTeam     Role = listfile.Team
	rolePosition Role = listfile.TeamPosition
	roleCaptain  Role = listfile.Captain
)

// teamHeadings name a club, unless the event has teams.
const teamHeadings phrases = "team,team name,name team,squadra,nome squadra,nome team"

func (v *vocabulary) offerTeams() {
	if v.event.Teams().Size() == 0 {
		return
	}
	v.offerOwn(roleTeam, teamHeadings+",teams,squadre")
	v.offerOwn(rolePosition, "board,board order,team order,scacchiera")
	v.offerOwn(roleCaptain, "team captain,is captain,capitana,capitano squadra")
}

// readTeam gives an entrant what a row says of their team. The captain's column may tick them, or name
// the captain on every row.
func (l *List) readTeam(r record, entrant *tournament.Entrant) (err error) {
	if team := r.values[roleTeam]; !isNothing(team) {
		entrant.Team = team
	}
	captain := tournament.NameKey(r.values[roleCaptain])
	entrant.Captain = yes.has(r.values[roleCaptain]) || captain == "c" || captain != "" && captain == tournament.NameKey(entrant.Name)
	entrant.Position, err = l.number(r, rolePosition)
	return err
}
