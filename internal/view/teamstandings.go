package view

import (
	"cmp"
	"slices"

	"arbitro/tournament"
)

// The tables of a team event among Rankings.
const (
	TeamRanking RankingID = "teams"
	TeamCross   RankingID = "team-cross"
)

// TeamStandings ranks the teams.
type TeamStandings struct {
	Round int            `json:"round"`
	Final bool           `json:"final"`
	Rows  []TeamStanding `json:"standings"`

	Title string `json:"-"`
}

// TeamStanding is one team's row.
type TeamStanding struct {
	Place       int            `json:"place"`
	Team        string         `json:"team"`
	MatchPoints int            `json:"match_points"`
	GamePoints  int            `json:"game_points"`
	Wins        int            `json:"wins"` // a bye among them
	Draws       int            `json:"draws"`
	Losses      int            `json:"losses"`
	Club        string         `json:"club"`
	Active      bool           `json:"active"`
	Figures     map[string]int `json:"figures"` // those of the setting "team_ranking"
	Matches     []TeamRound    `json:"matches"`

	Squad tournament.Squad `json:"-"`
}

// TeamRound is a match or a bye as one team lived it.
type TeamRound struct {
	Round      int                `json:"round"`
	Opponent   string             `json:"opponent"`          // empty for a bye
	Verdict    tournament.Verdict `json:"verdict,omitempty"` // empty until the match is finished
	GamePoints [2]int             `json:"game_points"`       // its own, and its opponent's

	opponent tournament.TeamID
}

// Record writes wins, draws and losses as "2–0–1".
func (s TeamStanding) Record() string {
	return Standing{Wins: s.Wins, Draws: s.Draws, Losses: s.Losses}.Record()
}

// teamStandings ranks the teams after a round, as far as it is played. Round 0 is the latest. Teams that
// share a place are in order of name.
func (r *Presenter) teamStandings(round int) (TeamStandings, error) {
	e := r.event
	if err := e.Teams().Require(); err != nil {
		return TeamStandings{}, err
	}
	if _, err := e.Round(round); round != 0 && err != nil {
		return TeamStandings{}, err
	}
	round = cmp.Or(round, e.LastRound())
	out := TeamStandings{Final: round == e.LastRound() && e.Over(), Rows: []TeamStanding{}}
	out.Round, out.Title = r.standingsTitle(round, out.Final)
	squads, rounds, order := map[tournament.TeamID]tournament.Squad{}, r.teamRounds(round), r.teamFigures()
	for _, squad := range e.Teams().Squads() {
		squads[squad.ID] = squad
	}
	for _, row := range e.Teams().Standings(round) {
		squad := squads[row.Team]
		shown := TeamStanding{
			Place: row.Place, Team: squad.Name, MatchPoints: row.MatchPoints, GamePoints: row.GamePoints, Wins: row.Wins, Draws: row.Draws, Losses: row.Losses,
			Club: squad.Club(), Active: squad.Active(), Figures: map[string]int{}, Matches: append([]TeamRound{}, rounds[row.Team]...), Squad: squad,
		}
		for i, figure := range order {
			shown.Figures[figure] = row.Figures[i]
		}
		out.Rows = append(out.Rows, shown)
	}
	collator := r.Collator()
	slices.SortFunc(out.Rows, func(a, b TeamStanding) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), collator.CompareString(a.Team, b.Team))
	})
	return out, nil
}

func (r *Presenter) teamFigures() []string { return r.event.Settings().Values.List("team_ranking") }

// teamRounds lists each team's matches up to and including a round.
func (r *Presenter) teamRounds(through int) map[tournament.TeamID][]TeamRound {
	teams, rounds := r.event.Teams(), map[tournament.TeamID][]TeamRound{}
	for round := 1; round <= through; round++ {
		for _, f := range teams.Fixtures(round) {
			score := teams.Score(f)
			for side, id := range f.Teams {
				other := f.Teams[1-side]
				lived := TeamRound{Round: round, Opponent: r.teamName(other), opponent: other, GamePoints: [2]int{score.GamePoints[side], score.GamePoints[1-side]}}
				lived.Verdict = teamVerdict(f, score, id)
				rounds[id] = append(rounds[id], lived)
			}
		}
	}
	return rounds
}
