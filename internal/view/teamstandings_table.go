package view

import (
	"cmp"
	"slices"
	"strconv"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

func (r *Presenter) offerTeams() []RankingChoice {
	if !r.HasTeams() {
		return nil
	}
	choices := []RankingChoice{{ID: TeamRanking, Name: r.say.Key("teams.name"), Main: true}}
	if r.event.LastRound() > 0 {
		choices = append(choices, RankingChoice{ID: TeamCross, Name: r.say.Key("teams.cross")})
	}
	return choices
}

// TeamRanking fills in one of a team event's tables, or says that this is no team event.
func (r *Presenter) TeamRanking(id RankingID, round int) (Ranking, error) {
	if err := r.event.Teams().Require(); err != nil {
		return Ranking{}, err
	}
	return r.Ranking(id, round)
}

func (r *Presenter) teamRanking(choice RankingChoice, round int) (Ranking, error) {
	s, err := r.teamStandings(round)
	if err != nil {
		return Ranking{}, err
	}
	t := figures.Table{Rows: make([]figures.Row, len(s.Rows)), Columns: r.teamColumns(s)}
	if choice.ID == TeamCross {
		t.Columns[0].ID, t.Columns[0].Heading = "number", "#"
		t.Columns[0].Cell = func(i int) figures.Cell { return figures.Int(i + 1) } // its cells name teams by this number
		t.Columns = slices.Concat(t.Columns[:2], r.teamCrossColumns(s), r.teamFigureColumns(s)[:1])
	}
	for i, row := range s.Rows {
		t.Rows[i].Key = -int(row.Squad.ID) // no player's
		if !row.Active {
			t.Rows[i].Out = r.say.Key("teams.status.dropped")
		}
	}
	return Ranking{RankingChoice: choice, Title: Join(choice.Name, s.Title), Table: t, Document: s}, nil
}

func (r *Presenter) teamColumns(s TeamStandings) []figures.Column {
	return append([]figures.Column{
		r.placeColumn(func(i int) int { return s.Rows[i].Place }),
		{
			ID: "team", Heading: r.say.Key("teams.team"), Kind: figures.Name, Importance: figures.Essential,
			Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].Team) },
		},
		r.clubColumn(func(i int) string { return s.Rows[i].Club }),
		{
			ID: "record", Heading: r.say.Key("paper.record"), Help: r.say.Key("teams.record.help"),
			Kind: figures.Summary, Importance: figures.Major, Readers: figures.People,
			Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].Record()) },
		},
		forPrograms("wins", func(i int) int { return s.Rows[i].Wins }),
		forPrograms("draws", func(i int) int { return s.Rows[i].Draws }),
		forPrograms("losses", func(i int) int { return s.Rows[i].Losses }),
	}, r.teamFigureColumns(s)...)
}

// teamFigureColumns has the figures that rank the teams, and then match and game points if those do not.
func (r *Presenter) teamFigureColumns(s TeamStandings) (columns []figures.Column) {
	ids := r.teamFigures()
	for _, always := range []string{"match_points", "game_points"} {
		if !slices.Contains(ids, always) {
			ids = append(ids, always)
		}
	}
	for _, id := range ids {
		key := "team_figure." + id
		columns = append(columns, figures.Column{
			ID: id, Heading: r.say.Key(key + ".short"), Name: r.say.Key(key), Help: r.say.Key(key + ".help"), Group: r.say.Key("teams.figures"),
			Cell: func(i int) figures.Cell {
				switch id {
				case "match_points":
					return figures.Int(s.Rows[i].MatchPoints)
				case "game_points":
					return figures.Int(s.Rows[i].GamePoints)
				}
				return figures.Int(s.Rows[i].Figures[id])
			},
		})
	}
	columns[0].Kind, columns[0].Importance, columns[1].Importance = figures.Total, figures.Essential, figures.Major
	return columns
}

// teamCrossColumns has a column for each opponent in a small round robin, and otherwise one for each round.
func (r *Presenter) teamCrossColumns(s TeamStandings) (columns []figures.Column) {
	const mostOpponents = 10
	if !r.event.PairsByResults() && len(s.Rows) <= mostOpponents {
		return r.opponentColumns(s)
	}
	places := map[tournament.TeamID]string{}
	for i, row := range s.Rows {
		places[row.Squad.ID] = strconv.Itoa(i + 1)
	}
	for round := 1; round <= s.Round; round++ {
		columns = append(columns, figures.Column{
			ID: "round_" + strconv.Itoa(round), Heading: r.say.Text(msg.Key("paper.round_short").Int("Round", round)),
			Cell: func(i int) figures.Cell {
				at := slices.IndexFunc(s.Rows[i].Matches, func(m TeamRound) bool { return m.Round == round })
				if at < 0 {
					return figures.Cell{}
				}
				m := s.Rows[i].Matches[at]
				if m.opponent == 0 {
					return figures.Text(r.say.Key("verdict.bye"))
				}
				return figures.Text(Scoreline(m.GamePoints[0], m.GamePoints[1]) + " (" + cmp.Or(places[m.opponent], "–") + ")")
			},
		})
	}
	if len(columns) > 0 {
		columns[0].Help = r.say.Key("teams.cross.rounds.help")
	}
	return columns
}

func (r *Presenter) opponentColumns(s TeamStandings) (columns []figures.Column) {
	for k, other := range s.Rows {
		columns = append(columns, figures.Column{
			ID: "against_" + strconv.Itoa(k+1), Heading: strconv.Itoa(k + 1),
			Cell: func(i int) figures.Cell {
				if i == k {
					return figures.Text("×")
				}
				var scores []string
				for _, m := range s.Rows[i].Matches {
					if m.opponent == other.Squad.ID && m.Verdict != "" && m.Round <= r.event.PlannedMainRounds() {
						scores = append(scores, Scoreline(m.GamePoints[0], m.GamePoints[1]))
					}
				}
				return figures.Text(Join(scores...))
			},
		})
	}
	if len(columns) > 0 {
		columns[0].Help = r.say.Key("teams.cross.opponents.help")
	}
	return columns
}

// teamReaders keeps the players' column of teams out of other events' exports. For people it is then empty.
func (r *Presenter) teamReaders() figures.Readers {
	if r.HasTeams() {
		return figures.Everyone
	}
	return figures.People
}
