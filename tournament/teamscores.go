package tournament

import (
	"cmp"

	"arbitro/rules"
	"arbitro/tournament/internal/teams"
)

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
