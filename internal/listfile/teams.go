package listfile

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// The headings that the roster of a team event has besides.
const (
	Team         = "team"
	TeamPosition = "team_position"
	Captain      = "captain"
)

// The kinds of Decision that are about a team, which stands in the place of the player.
const (
	TeamAdjustment Kind = "team_adjustment"
	TeamPlayoff    Kind = "team_playoff"
)

// teamDecisions lists those that count in the teams' ranking now.
func teamDecisions(e *tournament.Event) (all []Decision) {
	teams := e.Teams()
	if teams.Size() == 0 {
		return nil
	}
	for _, a := range e.State().TeamAdjustments {
		all = append(all, Decision{Kind: TeamAdjustment, Player: teams.Team(a.Team).Name, Figure: a.Points, Reason: a.Reason})
	}
	for _, order := range teamPlayoffs(e) {
		for i, id := range order {
			all = append(all, Decision{Kind: TeamPlayoff, Player: teams.Team(id).Name, Figure: i + 1})
		}
	}
	return all
}

// teamPlayoffs lists those that follow the latest main round, and whose teams are still equal.
func teamPlayoffs(e *tournament.Event) (orders [][]tournament.TeamID) {
	for _, p := range e.State().TeamPlayoffs {
		if p.Round != latestMainRound(e) {
			continue
		}
		if p.Position == 1 || len(orders) == 0 {
			orders = append(orders, nil)
		}
		orders[len(orders)-1] = append(orders[len(orders)-1], p.Team)
	}
	if len(orders) == 0 {
		return nil
	}
	replay := beforePlayoffs(e).Teams()
	return slices.DeleteFunc(orders, func(order []tournament.TeamID) bool { return replay.RecordPlayoff(order) != nil })
}

// decideForTeams is decide for the rows of a decision about teams.
func (d *decider) decideForTeams(rows []Decision) error {
	ids, row := make([]tournament.TeamID, len(rows)), rows[0]
	for i, row := range rows {
		team, err := d.Teams().Find(row.Player)
		if err != nil {
			return err
		}
		ids[i] = team.ID
	}
	known := slices.IndexFunc(d.teamAdjustments, func(a tournament.TeamAdjustment) bool {
		return a.Team == ids[0] && a.Points == row.Figure && tournament.NameKey(a.Reason) == tournament.NameKey(row.Reason)
	})
	switch {
	case row.Kind == TeamAdjustment && known >= 0:
		d.teamAdjustments = slices.Delete(d.teamAdjustments, known, known+1)
		return nil
	case row.Kind == TeamAdjustment:
		d.made++
		return d.Teams().Adjust(ids[0], row.Figure, row.Reason)
	case row.Figure != 1:
		return msg.Invalid(msg.Key("import.playoff"))
	case slices.ContainsFunc(teamPlayoffs(d.Event), func(order []tournament.TeamID) bool { return slices.Equal(order, ids) }):
		return nil
	}
	d.made++
	return d.Teams().RecordPlayoff(ids)
}
