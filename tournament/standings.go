package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/ranking"
)

// Standing is one player's row in the standings.
type Standing struct {
	Place     int // shared by players who are equal on everything: 1, 2, 2, 4
	Player    PlayerID
	Points    int
	TieBreaks []Figure  // in the order of the settings
	Measures  []Measure // what the format ranks by before the points, if anything
	Lines     []Line    // the main rounds
	Reached   Finish    // how far the player went in the cut

	row ranking.Row
}

// Totals sums up a player's rounds.
type Totals struct {
	Wins, Draws, Losses, Byes int
	VPFor, VPAgainst          int
}

// Totals sums up the row's rounds. A walkover is a bye, and a no-show a loss.
func (s Standing) Totals() (t Totals) {
	for _, line := range s.Lines {
		switch line.Verdict {
		case Win:
			t.Wins++
		case Draw:
			t.Draws++
		case Loss, NoShow:
			t.Losses++
		case HadBye, Walkover:
			t.Byes++
		}
		t.VPFor += line.VP
		t.VPAgainst += line.OpponentVP
	}
	return t
}

// Standings ranks the players. It leaves out stand-ins, the disqualified, and those who dropped with
// no game played, no bye and no bonus.
type Standings struct {
	Rows     []Standing // best first; within a shared place, in order of entry
	Annulled []PlayerID // early leavers, who are left out too, and whose games count for nobody

	placing placing
}

// Standings returns the ranking after the games finished so far in the rounds up to and including
// one. Once there is a cut, the ranking follows it.
func (e *Event) Standings(through int) Standings {
	p := e.place(through, roundMethod)
	var reached map[PlayerID]Finish
	if through > e.mainRounds() {
		reached = e.reached(through)
		order := func(row *ranking.Row) Finish { return cmp.Or(reached[e.playerOf(*row).ID], maxCut+1) }
		p.rows.Regroup(func(a, b *ranking.Row) int { return cmp.Compare(order(a), order(b)) })
	}
	rows := p.rows.Without(func(entrant int) bool { return e.state.Players[entrant].Disqualified })

	s := Standings{Rows: make([]Standing, len(rows)), Annulled: p.annulled, placing: p}
	figures := make([]Figure, 0, len(rows)*len(e.settings.TieBreaks))
	for i, row := range rows {
		id, first := e.playerOf(row).ID, len(figures)
		for _, figure := range row.Figures[1:] { // the first is the points
			figures = append(figures, Figure{figure})
		}
		s.Rows[i] = Standing{
			Place: row.Place, Player: id, Points: p.pointsOf(id), TieBreaks: slices.Clip(figures[first:]),
			Lines: p.linesOf(id), Reached: reached[id], Measures: p.measuresOf(row.Entrant), row: row,
		}
	}
	return s
}

// Parts returns what each round adds to one of a row's tie-breaks.
func (s Standings) Parts(row Standing, kind TieBreak) (parts []Part) {
	if c, known := s.placing.criterion(kind); known {
		for _, part := range s.placing.field.Parts(c, row.row) {
			parts = append(parts, Part{Round: part.Round, Value: Figure{part.Value}, LeftOut: part.LeftOut})
		}
	}
	return parts
}
