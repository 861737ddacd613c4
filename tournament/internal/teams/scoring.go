// Package teams scores matches and ranks the teams that played them. A team is an index, and a match
// is what each side's boards add up to.
package teams

import "cmp"

// Scoring says what a match is worth.
type Scoring struct {
	Win, Draw, Loss int // match points
	Margin          int // the least lead in game points that wins
	Least, Most     int // the game points that one match can give; Most is 0 if there is no cap
}

// Tally is what one team takes from one match, or from many.
type Tally struct {
	MatchPoints, GamePoints int
	GamesWon                int
	VPFor, VPAgainst        int
}

// Plus adds two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.MatchPoints + u.MatchPoints, t.GamePoints + u.GamePoints, t.GamesWon + u.GamesWon, t.VPFor + u.VPFor, t.VPAgainst + u.VPAgainst}
}

// Decide gives a finished match its match points, and then holds its game points within the cap. The
// verdict is +1 if the first team won, -1 if the second did, and 0 for a draw.
func (s Scoring) Decide(sides [2]Tally) (decided [2]Tally, verdict int) {
	lead := sides[0].GamePoints - sides[1].GamePoints
	switch {
	case lead >= s.Margin:
		verdict, sides[0].MatchPoints, sides[1].MatchPoints = 1, s.Win, s.Loss
	case -lead >= s.Margin:
		verdict, sides[0].MatchPoints, sides[1].MatchPoints = -1, s.Loss, s.Win
	default:
		sides[0].MatchPoints, sides[1].MatchPoints = s.Draw, s.Draw
	}
	return [2]Tally{s.capped(sides[0]), s.capped(sides[1])}, verdict
}

// Bye returns what a bye is worth, given what its boards add up to.
func (s Scoring) Bye(boards Tally) Tally {
	boards.MatchPoints = s.Win
	return s.capped(boards)
}

func (s Scoring) capped(t Tally) Tally {
	if s.Most > 0 {
		t.GamePoints = min(max(t.GamePoints, s.Least), s.Most)
	}
	return t
}

// Ahead compares the sides of a match that must have a winner: by game points, however small the
// lead, then by games won, and then by victory points.
func Ahead(sides [2]Tally) int {
	a, b := sides[0], sides[1]
	return cmp.Or(cmp.Compare(a.GamePoints, b.GamePoints), cmp.Compare(a.GamesWon, b.GamesWon), cmp.Compare(a.VPFor, b.VPFor))
}
