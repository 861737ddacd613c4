package view

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Matches is what a round of a team event has beside its games.
type Matches struct {
	Matches  []Match  `json:"matches"`
	TeamByes []string `json:"team_byes"`
}

// Match is two teams in a round.
type Match struct {
	A      string `json:"a"`
	B      string `json:"b"`
	Tables []int  `json:"tables"`

	AwaitsBoards bool     `json:"awaits_boards"`
	GamePoints   [2]int   `json:"game_points"`      // so far
	MatchPoints  *[2]int  `json:"match_points"`     // nil until its last game
	Winner       string   `json:"winner,omitempty"` // "a", "b" or "draw", once it is finished
	Notes        []string `json:"notes"`

	Title     string             `json:"-"`
	TableSpan string             `json:"-"` // "5–8"
	Score     string             `json:"-"` // empty until a game is over
	State     string             `json:"-"` // how far it has got, or its match points
	Boards    []Game             `json:"-"` // each with the first team's player as A
	Unopposed [2][]string        `json:"-"` // those whose opponent's board is empty
	Fixture   tournament.Fixture `json:"-"`
}

// Names returns both teams' names.
func (m Match) Names() [2]string { return [2]string{m.A, m.B} }

// matches shows the matches of a round, or returns nil in an event without teams.
func (r *Presenter) matches(round int) *Matches {
	if !r.HasTeams() {
		return nil
	}
	out := &Matches{Matches: []Match{}, TeamByes: []string{}}
	for _, f := range r.event.Teams().Fixtures(round) {
		if f.IsBye() {
			out.TeamByes = append(out.TeamByes, r.teamName(f.Teams[0]))
		} else {
			out.Matches = append(out.Matches, r.Match(f))
		}
	}
	return out
}

func (r *Presenter) teamName(id tournament.TeamID) string { return r.event.Teams().Team(id).Name }

// Match shows one match, which is not a bye.
func (r *Presenter) Match(f tournament.Fixture) Match {
	teams := r.event.Teams()
	score := teams.Score(f)
	m := Match{
		A: r.teamName(f.Teams[0]), B: r.teamName(f.Teams[1]), Tables: []int{}, AwaitsBoards: f.AwaitsBoards(), GamePoints: score.GamePoints,
		Notes: r.say.Texts(tournament.Game{Notes: f.Notes}.NoteTexts()), Fixture: f,
	}
	m.Title = r.say.Text(msg.Key("teams.match").Str("A", m.A).Str("B", m.B))
	done := 0
	for _, g := range f.Boards {
		m.Tables, m.Boards = append(m.Tables, g.Table), append(m.Boards, r.board(f, g))
		if g.Finished() {
			done++
		}
	}
	for side, players := range f.Unopposed {
		for _, id := range players {
			m.Unopposed[side] = append(m.Unopposed[side], r.name(id))
		}
	}
	switch {
	case m.AwaitsBoards:
		m.Tables, m.State = append(m.Tables, teams.Tables(f)...), r.say.Key("teams.state.awaits")
	case f.Finished():
		m.MatchPoints, m.Winner = &score.MatchPoints, winner(score.Won)
		m.State = r.finishedState(m)
	default:
		m.State = r.say.Text(msg.Key("report.progress").Int("Done", done).Count(len(f.Boards)))
	}
	if done > 0 || f.Finished() {
		m.Score = Scoreline(score.GamePoints[0], score.GamePoints[1])
	}
	m.TableSpan = span(m.Tables)
	return m
}

func (r *Presenter) finishedState(m Match) string {
	switch m.Winner {
	case "a":
		return r.say.Text(msg.Key("teams.state.won").Str("Team", m.A))
	case "b":
		return r.say.Text(msg.Key("teams.state.won").Str("Team", m.B))
	}
	return r.say.Key("teams.state.drawn")
}

// board shows a game with its match's first team on the left.
func (r *Presenter) board(f tournament.Fixture, g tournament.Game) Game {
	board := r.Game(g)
	if r.event.Teams().Of(g.Seats[0].Player).ID != f.Teams[0] {
		board.A, board.B = board.B, board.A
		board.Winner = map[string]string{"a": "b", "b": "a", "draw": "draw"}[board.Winner]
	}
	return board
}

// span writes some tables as a range, or one by one if there are gaps between them.
func span(tables []int) string {
	switch count := len(tables); {
	case count == 0:
		return "–"
	case count > 1 && tables[count-1]-tables[0] == count-1:
		return strconv.Itoa(tables[0]) + "–" + strconv.Itoa(tables[count-1])
	}
	numbers := make([]string, len(tables))
	for i, table := range tables {
		numbers[i] = strconv.Itoa(table)
	}
	return strings.Join(numbers, ", ")
}

// teamBracket shows a cut of teams. A tie has its first table, and the game points of its match.
func (r *Presenter) teamBracket() (out Bracket) {
	teams := r.event.Teams()
	for _, ties := range teams.Bracket() {
		round, fixtures := BracketRound{Round: ties[0].Round, Title: r.stageTitle(ties[0].Round)}, teams.Fixtures(ties[0].Round)
		for _, tie := range ties {
			shown := Tie{Table: tie.Table, ThirdPlace: tie.ThirdPlace}
			at := slices.IndexFunc(fixtures, func(f tournament.Fixture) bool { return !f.IsBye() && f.Table == tie.Table })
			for s, id := range tie.Players {
				team := teams.Team(tournament.TeamID(id))
				shown.Players[s] = Contender{Player: team.Name, Seed: team.CutSeed, Won: id != 0 && id == tie.Winner}
				if at >= 0 && fixtures[at].Finished() {
					points := teams.Score(fixtures[at]).GamePoints[s]
					shown.Players[s].VP, shown.Players[s].Mark = &points, strconv.Itoa(points)
				}
			}
			round.Ties = append(round.Ties, shown)
		}
		out.Rounds = append(out.Rounds, round)
	}
	return out
}

// teamProgress says how many matches of a round still await their boards, if any do.
func (r *Presenter) teamProgress(round int) string {
	if open := len(r.event.Teams().Awaiting(round)); open > 0 {
		return r.say.Text(msg.Key("teams.progress").Count(open))
	}
	return ""
}

// MatchLine names the match that a game is a board of, with its running score. It is empty without teams.
func (r *Presenter) MatchLine(g tournament.Game) string {
	f, isBoard := r.matchOf(g)
	if !isBoard {
		return ""
	}
	points := r.event.Teams().Score(f).GamePoints
	return r.teamName(f.Teams[0]) + " " + Scoreline(points[0], points[1]) + " " + r.teamName(f.Teams[1])
}

// matchOf returns the match that a game is a board of, if it is one.
func (r *Presenter) matchOf(g tournament.Game) (tournament.Fixture, bool) {
	teams := r.event.Teams()
	f, err := teams.FixtureOf(g.Round, teams.Of(g.Seats[0].Player).ID)
	return f, err == nil
}
