package view

import (
	"cmp"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// FirstGroup is the first group's table among Rankings.
const FirstGroup RankingID = "group-a"

// GroupStandings is one group's table. A row's place is that in the group.
type GroupStandings struct {
	Group string `json:"group"`
	Standings
}

// offerGroups offers each group's table, which the hall follows until the cut.
func (r *Presenter) offerGroups() (choices []RankingChoice) {
	for group := 1; group <= r.event.Settings().Groups() && r.event.LastRound() > 0; group++ {
		letter := plaintext.GroupLetter(group)
		choices = append(choices, RankingChoice{
			ID: RankingID("group-" + strings.ToLower(letter)), Name: r.say.Text(msg.Key("groups.name").Str("Group", letter)), Main: r.event.CutSize() == 0,
		})
	}
	return choices
}

// Groups returns each group's table after a round. Round 0 is the latest.
func (r *Presenter) Groups(round int) (groups []Ranking, err error) {
	choices := r.offerGroups()
	if len(choices) == 0 {
		return nil, msg.NotFound(msg.Key("groups.none"))
	}
	standings, err := r.groupStage(round)
	for _, choice := range choices {
		groups = append(groups, r.groupOf(standings, choice))
	}
	return groups, err
}

func (r *Presenter) groupRanking(choice RankingChoice, round int) (Ranking, error) {
	standings, err := r.groupStage(round)
	return r.groupOf(standings, choice), err
}

// groupStage returns the standings after a round, or as they were at the cut if that is earlier.
func (r *Presenter) groupStage(round int) (Standings, error) {
	if _, err := r.event.Round(cmp.Or(round, 1)); err != nil {
		return Standings{}, err
	}
	return r.Standings(min(cmp.Or(round, r.event.LastRound()), r.event.PlannedMainRounds()))
}

func (r *Presenter) groupOf(all Standings, choice RankingChoice) Ranking {
	group := GroupStandings{Group: strings.ToUpper(strings.TrimPrefix(string(choice.ID), "group-")), Standings: all}
	group.Rows = slices.DeleteFunc(slices.Clone(all.Rows), func(row Standing) bool { return row.Group != group.Group })
	for i := range group.Rows {
		row := &group.Rows[i]
		row.Place, row.Measures = row.GroupPlace, Measures{}
	}
	group.Factions = r.factionColumns(group.Rows)
	return Ranking{
		RankingChoice: choice, Title: Join(choice.Name, all.Title), Table: r.StandingsTable(group.Standings), OfPlayers: true, Document: group,
	}
}

// groupName names the group in which a game is played, if there is one.
func (r *Presenter) groupName(g tournament.Game) string {
	if group := r.event.GroupOf(g.Seats[0].Player); group > 0 && g.Slot == 0 {
		return r.say.Text(msg.Key("groups.name").Str("Group", plaintext.GroupLetter(group)))
	}
	return ""
}

// rivalsOf returns the rows that one is compared with, and its own place among them: until the cut
// those of its group, if it has one.
func (r *Presenter) rivalsOf(rows []tournament.Standing, at int) ([]tournament.Standing, int) {
	id := rows[at].Player
	group := r.event.GroupOf(id)
	if group == 0 || r.event.CutSize() > 0 {
		return rows, at
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(row tournament.Standing) bool { return r.event.GroupOf(row.Player) != group })
	return rows, slices.IndexFunc(rows, func(row tournament.Standing) bool { return row.Player == id })
}

// PlaceLine says where a player stands: "Place 4", or until the cut "Group A · Place 1".
func (r *Presenter) PlaceLine(s Standing) string {
	place := msg.Key("standings.place")
	if s.Group == "" || r.event.CutSize() > 0 {
		return r.say.Text(place.Int("Place", s.Place))
	}
	return Join(r.say.Text(msg.Key("groups.name").Str("Group", s.Group)), r.say.Text(place.Int("Place", s.GroupPlace)))
}
