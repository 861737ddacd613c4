package view

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// TeamWorkings is what lies behind one team's row in the standings. A round's VP are its game points, and
// its points are match points.
type TeamWorkings struct {
	Place int    `json:"place"`
	Team  string `json:"team"`
	Club  string `json:"club"`
	Account
}

// TeamWorkings explains a team's place in the current standings.
func (r *Presenter) TeamWorkings(id tournament.TeamID) (TeamWorkings, error) {
	rows := r.event.Teams().Standings(r.event.LastRound())
	at := slices.IndexFunc(rows, func(row tournament.TeamStanding) bool { return row.Team == id })
	if at < 0 {
		return TeamWorkings{}, msg.NotFound(msg.Key("teams.not_ranked").Str("Name", r.teamName(id)))
	}
	row := rows[at]
	w := TeamWorkings{row.Place, r.teamName(id), r.event.Teams().Squad(id).Club(), Account{Rounds: r.playedMatches(id), Adjustments: []Adjustment{}}}
	var bonuses []Part
	for _, a := range r.event.State().TeamAdjustments {
		if a.Team == id {
			w.Adjustments = append(w.Adjustments, Adjustment{Number: a.ID, Player: w.Team, Points: a.Points, Reason: a.Reason})
			bonuses = append(bonuses, Part{Value: float64(a.Points)})
		}
	}
	for k, figure := range r.teamFigures() {
		var parts []Part
		for _, part := range row.Parts(k) {
			parts = append(parts, Part{Round: part.Round, Value: part.Value.Float()})
		}
		if k == 0 {
			parts = append(parts, bonuses...)
		}
		w.Sums = append(w.Sums, r.sum(figure, msg.Key("team_figure."+figure), float64(row.Figures[k]), parts, false))
	}
	if at > 0 {
		w.Above = r.say.Text(r.teamDifference(rows[at-1], row))
	}
	if at+1 < len(rows) {
		w.Below = r.say.Text(r.teamDifference(row, rows[at+1]))
	}
	return w, nil
}

// playedMatches lists a team's byes, and its matches that have a result on some board.
func (r *Presenter) playedMatches(id tournament.TeamID) []PlayedRound {
	teams, rounds := r.event.Teams(), []PlayedRound{}
	for round := 1; round <= r.event.LastRound(); round++ {
		f, err := teams.FixtureOf(round, id)
		if counted, _ := r.standingsTitle(round, false); err != nil || counted < round || !f.Finished() && !slices.ContainsFunc(f.Boards, tournament.Game.Finished) {
			continue
		}
		side, _ := f.SideOf(id)
		score := teams.Score(f)
		played := PlayedRound{
			Round: round, Opponent: r.teamName(f.Teams[side.Other()]), VP: score.GamePoints[side], OpponentVP: score.GamePoints[side.Other()],
			Verdict: teamVerdict(f, score, id), VerdictName: r.say.Key("teams.under_way"), Knockout: round > r.event.PlannedMainRounds(),
		}
		if played.Verdict != "" {
			played.VerdictName = r.say.Key("verdict." + string(played.Verdict))
		}
		if !played.Knockout {
			played.Points = score.MatchPoints[side]
		}
		rounds = append(rounds, played)
	}
	return rounds
}

// teamVerdict returns how a match went for a team, or nothing until it is finished.
func teamVerdict(f tournament.Fixture, score tournament.MatchScore, id tournament.TeamID) tournament.Verdict {
	switch side, _ := f.SideOf(id); {
	case f.IsBye():
		return tournament.HadBye
	case f.Finished():
		return tournament.Outcome{Won: score.Won}.Verdict(side)
	}
	return ""
}

// teamDifference names the first thing in which two neighbours in the teams' standings differ.
func (r *Presenter) teamDifference(upper, lower tournament.TeamStanding) msg.Text {
	between := func(key string) msg.Text {
		return msg.Key(key).Str("Upper", r.teamName(upper.Team)).Str("Lower", r.teamName(lower.Team))
	}
	switch {
	case upper.Place == lower.Place:
		return between("report.level")
	case upper.Reached != lower.Reached:
		return between("report.above_by_cut")
	}
	for k, figure := range r.teamFigures() {
		if a, b := upper.Figures[k], lower.Figures[k]; a != b {
			return between("report.above_by").With("Figure", msg.Key("team_figure."+figure)).Int("A", a).Int("B", b)
		}
	}
	return between("report.above_by_playoff")
}

// TeamOfRow returns the team of a row in one of the teams' tables, or 0 if the row is no team's.
func (r Ranking) TeamOfRow(key int) tournament.TeamID {
	if r.ID != TeamRanking && r.ID != TeamCross {
		return 0
	}
	return tournament.TeamID(max(0, -key))
}
