package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/ranking"
	"arbitro/rules"
	"arbitro/tournament/internal/teams"
)

// TeamStanding is one team's row in the standings.
type TeamStanding struct {
	Place                   int
	Team                    TeamID
	MatchPoints, GamePoints int
	Wins, Draws, Losses     int    // a bye is a win
	Figures                 []int  // in the order of the setting "team_ranking"
	Reached                 Finish // how far it went in the cut

	ranked *teamRanking
	row    ranking.Row
}

// teamRanking is what the rows of the teams' standings were worked out with.
type teamRanking struct {
	field    *ranking.Field
	criteria []ranking.Criterion
}

// Parts returns what each round adds to one of the row's Figures. A bonus is not among them.
func (s TeamStanding) Parts(figure int) (parts []Part) {
	for _, part := range s.ranked.field.Parts(s.ranked.criteria[figure], s.row) {
		parts = append(parts, Part{Round: part.Round, Value: Figure{part.Value}})
	}
	return parts
}

// Standings ranks the teams after the games finished so far in the rounds up to and including one. Game
// points count as they come in, and match points once the match is finished.
func (t Teams) Standings(through int) []TeamStanding {
	if !t.e.hasTeams() {
		return nil
	}
	entrants := t.asEvent()
	records, standings := entrants.matches.records(entrants, through), entrants.Standings(through)
	ranked := &teamRanking{standings.placing.field, teams.Criteria(records, t.e.settings.teams.ranking)}
	rows := make([]TeamStanding, len(standings.Rows))
	for i, row := range standings.Rows {
		record, totals := records[row.row.Entrant], row.Totals()
		sum := record.Sum()
		rows[i] = TeamStanding{
			Place: row.Place, Team: TeamID(row.Player), MatchPoints: sum.MatchPoints, GamePoints: sum.GamePoints,
			Wins: totals.Wins + totals.Byes, Draws: totals.Draws, Losses: totals.Losses, Reached: row.Reached, ranked: ranked, row: row.row,
		}
		switch t.e.settings.teams.ranking[0] {
		case teams.MatchPoints:
			rows[i].MatchPoints += record.Bonus
		case teams.GamePoints:
			rows[i].GamePoints += record.Bonus
		default:
		}
		for _, figure := range row.row.Figures {
			rows[i].Figures = append(rows[i].Figures, int(figure.Float()))
		}
	}
	return rows
}

// matchBook scores the matches of an event whose players are teams, each once.
type matchBook struct {
	Teams
	fixtures [][]Fixture // by round, from 0
	scores   map[Key]MatchScore
	linesOf  func(Game) [2]Line
}

func (b *matchBook) scoreOf(f Fixture) MatchScore {
	score, known := b.scores[f.Key()]
	if !known {
		score = b.score(f, b.linesOf)
		b.scores[f.Key()] = score
	}
	return score
}

// outcome puts a match in the terms of a game. Its points are those on which teams are paired.
func (b *matchBook) outcome(g Game) Outcome {
	fixtures := b.fixtures[g.Round-1]
	at, _ := slices.BinarySearchFunc(fixtures, g.Table, func(f Fixture, table int) int { return cmp.Compare(cmp.Or(f.Table, maxTables+1), table) })
	score, first := b.scoreOf(fixtures[at]), b.e.settings.teams.ranking[0]
	return Outcome{VP: score.GamePoints, Points: [2]int{first.Of(score.tallies[rules.A]), first.Of(score.tallies[rules.B])}, Won: score.Won}
}

// begun reports whether a round's byes and empty boards count yet: pairing changes nobody's standing.
func (b *matchBook) begun(round int) bool {
	return slices.ContainsFunc(b.e.Games(round), Game.Finished) ||
		!slices.ContainsFunc(b.fixtures[round-1], func(f Fixture) bool { return !f.Finished() })
}

// records lists what each team has done in the main rounds up to and including one.
func (b *matchBook) records(entrants *Event, through int) []teams.Record {
	index := entrants.playerIndex()
	records := make([]teams.Record, len(entrants.state.Players))
	for round := 1; round <= min(through, b.e.mainRounds()); round++ {
		if !b.begun(round) {
			continue
		}
		for _, f := range b.fixtures[round-1] {
			score, met := b.scoreOf(f), f.Finished() && !f.IsBye()
			for side, id := range f.Teams {
				line := teams.Line{Round: round, Opponent: ranking.Nobody, Tally: score.tallies[side]}
				if met {
					line.Opponent = index[f.Teams[1-side]]
				}
				if id != 0 {
					records[index[id]].Lines = append(records[index[id]].Lines, line)
				}
			}
		}
	}
	for _, a := range b.e.state.TeamAdjustments {
		records[index[a.Team]].Bonus += a.Points
	}
	return records
}

// place is Event.place by the teams' own figures.
func (b *matchBook) place(entrants *Event, through int) placing {
	p, records := placing{ledger: entrants.ledger(through)}, b.records(entrants, through)
	var ranked []int
	for i, team := range entrants.state.Players {
		if !team.StandIn && (len(records[i].Lines) > 0 || !entrants.neverCame(team, p.ledger)) {
			ranked = append(ranked, i)
		}
	}
	p.field, p.rows = teams.Rank(records, ranked, b.e.settings.teams.ranking)
	entrants.applyPlayoffs(p.rows, min(through, entrants.mainRounds()))
	return p
}

// Adjust gives a team a bonus, or with negative points a penalty, in the figure that ranks first.
func (t Teams) Adjust(id TeamID, points int, reason string) error {
	if _, err := t.existing(id); err != nil {
		return err
	}
	entrants := t.asEvent()
	if err := entrants.Adjust(PlayerID(id), points, reason); err != nil {
		return err
	}
	added := entrants.state.Adjustments[len(entrants.state.Adjustments)-1]
	put(&t.e.state.TeamAdjustments, TeamAdjustment{added.ID, id, added.Points, added.Reason})
	return nil
}

// RemoveAdjustment takes back a team's bonus or penalty.
func (t Teams) RemoveAdjustment(id int) error {
	if !remove(&t.e.state.TeamAdjustments, Key{first: id}) {
		return msg.NotFound(msg.Key("adjust.unknown").Int("Number", id))
	}
	return nil
}

// RecordPlayoff is Event.RecordPlayoff for teams that share a place.
func (t Teams) RecordPlayoff(order []TeamID) error {
	ids := make([]PlayerID, len(order))
	for i, id := range order {
		if _, err := t.existing(id); err != nil {
			return err
		}
		ids[i] = PlayerID(id)
	}
	entrants := t.asEvent()
	if err := entrants.RecordPlayoff(ids); err != nil {
		return err
	}
	t.e.state.TeamPlayoffs = nil
	for _, playoff := range entrants.state.Playoffs {
		for i, id := range playoff.Order {
			put(&t.e.state.TeamPlayoffs, TeamPlayoff{ID: playoff.ID, Position: i + 1, Round: playoff.Round, Team: TeamID(id)})
		}
	}
	return nil
}

// Bracket is Event.Bracket for the teams. The Players of a tie are the ids of teams, and its Table is the
// first of its match.
func (t Teams) Bracket() [][]Tie { return t.asEvent().Bracket() }
