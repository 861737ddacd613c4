package exporter

import (
	"slices"

	"arbitro/internal/listfile"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// The contents of a team event.
const (
	Teams     = Content(view.TeamRanking)
	TeamCross = Content(view.TeamCross)
)

// membership is what a roster says of a player's place in their team.
type membership struct {
	Position int  `json:"team_position,omitempty"`
	Captain  bool `json:"captain,omitempty"`
}

func memberships(event *tournament.Event) map[tournament.PlayerID]membership {
	all := map[tournament.PlayerID]membership{}
	for _, squad := range event.Teams().Squads() {
		for i, p := range squad.Players {
			all[p.ID] = membership{i + 1, p.ID == squad.Captain}
		}
	}
	return all
}

// addTeams adds a team event's columns to a table with a row for each player.
func (t *table) addTeams(r *view.Presenter) {
	if !r.HasTeams() {
		return
	}
	t.headings = append(t.headings, listfile.Team, listfile.TeamPosition, listfile.Captain)
	places := memberships(r.Event())
	for row, p := range r.Roster().Players {
		place := places[p.Player.ID]
		t.rows[row] = append(t.rows[row], text(p.Team), optional(place.Position), truth(place.Captain))
	}
}

// placesOf returns the place in a round robin and the seed in the cut that go with a player: in a team
// event, the team's.
func placesOf(event *tournament.Event, id tournament.PlayerID) (slot, seed int) {
	if team := event.Teams().Of(id); team.ID != 0 {
		return team.Slot, team.CutSeed
	}
	return event.Player(id).Slot, event.Player(id).CutSeed
}

// slotOf returns a game's place in a knock-out round: in a team event, its match's.
func slotOf(event *tournament.Event, g tournament.Game) int {
	team, matches := event.Teams().Of(g.Seats[0].Player), event.State().Matches
	if team.CutSeed == 0 {
		return g.Slot
	}
	return matches[slices.IndexFunc(matches, func(m tournament.TeamMatch) bool { return m.Round == g.Round && slices.Contains(m.Teams[:], team.ID) })].Slot
}

// matchRow is the results' row of a match without a game, which awaits its boards or had nobody on one side,
// and of the bye of a team that had nobody. It names the teams, and no player.
func matchRow(event *tournament.Event, f tournament.Fixture) map[string]cell {
	row := map[string]cell{listfile.Round: figure(f.Round), listfile.Table: optional(f.Table), listfile.BracketSlot: optional(f.Slot)}
	for _, s := range rules.Seats() {
		team := event.Teams().Team(f.Teams[s])
		row[listfile.Seated(listfile.Team, s)] = text(team.Name)
		row[listfile.Seated(listfile.CirclePlace, s)] = optional(team.Slot)
		if f.Round > event.PlannedMainRounds() {
			row[listfile.Seated(listfile.CutSeed, s)] = optional(team.CutSeed)
		}
	}
	return row
}

// boardsToFillIn returns a game without players for each table of the matches that await their boards.
func boardsToFillIn(event *tournament.Event, round int) (games []view.Game) {
	teams := event.Teams()
	for _, f := range teams.Awaiting(round) {
		for _, table := range teams.Tables(f) {
			g := view.Game{Table: table}
			g.A.Team, g.B.Team = teams.Team(f.Teams[rules.A]).Name, teams.Team(f.Teams[rules.B]).Name
			games = append(games, g)
		}
	}
	return games
}
