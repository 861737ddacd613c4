package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/ranking"
	"arbitro/rules"
	"arbitro/tournament/internal/teams"
)

// Fixture is a match with its boards.
type Fixture struct {
	TeamMatch
	Boards []Game // by table; in one that was imported, either team may have the first seat
	// Unopposed are each side's players who have a bye: the team's, or a board that was left empty.
	Unopposed [2][]PlayerID
}

// AwaitsBoards reports whether nobody has yet said who meets whom.
func (f Fixture) AwaitsBoards() bool {
	return !f.IsBye() && len(f.Boards)+len(f.Unopposed[rules.A])+len(f.Unopposed[rules.B]) == 0
}

// Finished reports whether the match has its boards, and all of them have a result.
func (f Fixture) Finished() bool {
	return !f.AwaitsBoards() && !slices.ContainsFunc(f.Boards, func(g Game) bool { return !g.Finished() })
}

// Fixtures lists a round's matches by table, and then its byes.
func (t Teams) Fixtures(round int) []Fixture {
	matches := within(t.e.state.Matches, round)
	if len(matches) == 0 {
		return nil
	}
	fixtures, room := make([]Fixture, len(matches)), make([]Game, len(matches)*t.Size())
	of := make([]*Fixture, nextID(t.e.state.Teams))
	for i, m := range matches {
		fixtures[i] = Fixture{TeamMatch: m, Boards: room[i*t.Size() : i*t.Size() : (i+1)*t.Size()]}
		of[m.Teams[rules.A]], of[m.Teams[rules.B]] = &fixtures[i], &fixtures[i]
	}
	for _, g := range t.e.Games(round) {
		f := of[t.idOf(g.Seats[rules.A].Player)]
		f.Boards = append(f.Boards, g)
	}
	for _, bye := range t.e.Byes(round) {
		team := t.idOf(bye.Player)
		side, _ := of[team].SideOf(team)
		of[team].Unopposed[side] = append(of[team].Unopposed[side], bye.Player)
	}
	last := func(f Fixture) int { return cmp.Or(f.Table, maxTables+1) }
	slices.SortStableFunc(fixtures, func(a, b Fixture) int { return cmp.Compare(last(a), last(b)) })
	return fixtures
}

// FixtureOf returns a team's match or bye in a round.
func (t Teams) FixtureOf(round int, id TeamID) (Fixture, error) {
	squad, err := t.existing(id)
	if err != nil {
		return Fixture{}, err
	}
	if _, err := t.e.Round(round); err != nil {
		return Fixture{}, err
	}
	for _, f := range t.Fixtures(round) {
		if _, in := f.SideOf(id); in {
			return f, nil
		}
	}
	return Fixture{}, msg.NotFound(msg.Key("teams.not_in").Str("Name", squad.Name).Int("Round", round))
}

// Awaiting lists the matches of a round that have no boards yet.
func (t Teams) Awaiting(round int) []Fixture {
	return slices.DeleteFunc(t.Fixtures(round), func(f Fixture) bool { return !f.AwaitsBoards() })
}

// requireBoards returns an error that names the matches without boards, if there are any.
func (t Teams) requireBoards(round int) error {
	if open := t.Awaiting(round); len(open) > 0 {
		return msg.Conflict(msg.Key("teams.awaiting").Count(len(open)).Int("Round", round).With("Matches", msg.Few(open, t.title)))
	}
	return nil
}

func (t Teams) title(f Fixture) msg.Text {
	return msg.Key("teams.match").With("A", t.nameOf(f.Teams[rules.A])).With("B", t.nameOf(f.Teams[rules.B]))
}

// MatchScore is how a match stands.
type MatchScore struct {
	GamePoints  [2]int    // so far; within the cap once it is finished
	MatchPoints [2]int    // 0 until it is finished
	Won         rules.Who // who won, or went through

	tallies [2]teams.Tally
}

// Score adds up a match. In the cut a drawn one goes to the team with more game points, games won or
// victory points, in that order, and failing all three to the better seed.
func (t Teams) Score(f Fixture) MatchScore { return t.score(f, t.e.Lines) }

func (t Teams) score(f Fixture, linesOf func(Game) [2]Line) (s MatchScore) {
	scoring := t.e.settings.teams.scoring
	s.tallies = t.boardTallies(f, linesOf)
	switch {
	case f.IsBye():
		s.tallies, s.Won = [2]teams.Tally{t.byeTally()}, rules.A.Who()
	case f.Finished():
		ahead := teams.Ahead(s.tallies)
		var verdict int
		s.tallies, verdict = scoring.Decide(s.tallies)
		if f.Slot > 0 {
			verdict = cmp.Or(ahead, cmp.Compare(t.Team(f.Teams[rules.B]).CutSeed, t.Team(f.Teams[rules.A]).CutSeed))
		}
		if verdict != 0 {
			s.Won = seatIf(verdict > 0).Who()
		}
	}
	for side, tally := range s.tallies {
		s.GamePoints[side], s.MatchPoints[side] = tally.GamePoints, tally.MatchPoints
	}
	return s
}

func (t Teams) boardTallies(f Fixture, linesOf func(Game) [2]Line) (sides [2]teams.Tally) {
	for side, players := range f.Unopposed {
		sides[side] = t.unopposed(len(players))
	}
	for _, g := range f.Boards {
		if !g.Finished() {
			continue
		}
		first, _ := f.SideOf(t.idOf(g.Seats[rules.A].Player))
		for seat, line := range linesOf(g) {
			board := teams.Tally{GamePoints: line.Points, VPFor: line.VP, VPAgainst: line.OpponentVP}
			if line.Verdict == Win {
				board.GamesWon = 1
			}
			side := seatIf(rules.Seat(seat) == first)
			sides[side] = sides[side].Plus(board)
		}
	}
	return sides
}

func (t Teams) unopposed(boards int) teams.Tally {
	return teams.Tally{GamePoints: boards * t.e.settings.byePoints, VPFor: boards * t.e.settings.byeVP}
}

func (t Teams) byeTally() teams.Tally { return t.e.settings.teams.scoring.Bye(t.unopposed(t.Size())) }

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
