package tournament

import (
	"cmp"
	"slices"
)

// Standing is one player's row in the standings.
type Standing struct {
	Place     int // shared by players who are equal on everything: 1, 2, 2, 4
	Player    PlayerID
	Points    int
	TieBreaks []Figure // in the order of the settings
	Lines     []Line   // the main rounds
	Reached   Finish   // how far the player went in the cut

	playoff int        // place in a play-off that ordered this row, or 0
	rivals  []PlayerID // for byHeadToHead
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

// Standings ranks every player but the stand-ins.
type Standings struct {
	Rows []Standing // best first; within a shared place, in order of entry

	ledger *ledger
}

// Standings returns the ranking after the games finished so far in the rounds up to and including
// one. Once there is a cut, the ranking follows it.
func (e *Event) Standings(through int) Standings {
	s := e.mainStandings(through)
	if through > e.mainRounds() {
		e.followCut(s.Rows, through)
	}
	return s
}

func (e *Event) mainStandings(through int) Standings {
	l := e.ledger(through)
	kinds := e.settings.TieBreaks
	rows := make([]Standing, 0, len(e.state.Players))
	figures := make([]Figure, len(e.state.Players)*len(kinds))
	for i, p := range e.state.Players {
		if !p.StandIn {
			own := figures[i*len(kinds) : (i+1)*len(kinds)]
			rows = append(rows, Standing{Place: 1, Player: p.ID, Points: l.points[i], Lines: l.lines[i], TieBreaks: own})
		}
	}
	breakTies(rows, func(a, b *Standing) int { return cmp.Compare(b.Points, a.Points) })

	t := &tally{ledger: l, means: map[PlayerID]Figure{}}
	for k, kind := range kinds {
		for _, tied := range sharedPlaces(rows) {
			if kind == byHeadToHead {
				t.findRivals(tied)
			}
			for i := range tied {
				tied[i].TieBreaks[k] = t.figure(kind, tied[i].Player, tied[i].rivals)
			}
		}
		breakTies(rows, func(a, b *Standing) int { return b.TieBreaks[k].Compare(a.TieBreaks[k]) })
	}
	e.applyPlayoffs(rows, min(through, e.mainRounds()))
	return Standings{Rows: rows, ledger: l}
}

// Parts returns what each round adds to one of a row's tie-breaks.
func (s Standings) Parts(row Standing, kind TieBreak) []Part {
	t := &tally{ledger: s.ledger, means: map[PlayerID]Figure{}}
	return t.appendParts(nil, kind, row.Player, row.rivals)
}

// sharedPlaces cuts sorted rows into runs with the same place.
func sharedPlaces(rows []Standing) [][]Standing {
	var runs [][]Standing
	for start, i := 0, 1; i <= len(rows); i++ {
		if i == len(rows) || rows[i].Place != rows[start].Place {
			runs = append(runs, rows[start:i])
			start = i
		}
	}
	return runs
}

// breakTies orders the rows within each shared place by one more criterion.
func breakTies(rows []Standing, compare func(a, b *Standing) int) {
	// Rows are large, so it is pointers to a copy that are sorted.
	var spare []Standing
	var order []*Standing
	for _, tied := range sharedPlaces(rows) {
		if len(tied) == 1 {
			continue
		}
		spare, order = append(spare[:0], tied...), order[:0]
		for i := range spare {
			order = append(order, &spare[i])
		}
		slices.SortFunc(order, func(a, b *Standing) int { return cmp.Or(compare(a, b), cmp.Compare(a.Player, b.Player)) })
		for i, row := range order {
			tied[i] = *row
			if i > 0 && compare(order[i-1], row) == 0 {
				tied[i].Place = tied[i-1].Place
			} else {
				tied[i].Place += i
			}
		}
	}
}
