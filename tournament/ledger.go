package tournament

import "arbitro/rules"

// Verdict is how a round went for one player.
type Verdict string

// The verdicts.
const (
	Win      Verdict = "win"
	Draw     Verdict = "draw"
	Loss     Verdict = "loss"
	HadBye   Verdict = "bye"
	Walkover Verdict = "walkover" // the opponent did not turn up; it scores as a bye
	NoShow   Verdict = "no-show"
)

// Line is one player's side of one round.
type Line struct {
	Round          int
	Verdict        Verdict
	Opponent       PlayerID // 0 for a bye
	Points         int
	VP, OpponentVP int
	Faction        rules.Faction
	Role           rules.Side
	Scenario       rules.ScenarioID

	table    int
	conceded int           // the points that the opponent took
	counts   *rules.Counts // nil in a game without counters
}

// Met reports whether a game was really played.
func (l Line) Met() bool { return l.Verdict == Win || l.Verdict == Draw || l.Verdict == Loss }

// free reports whether the round was scored as a bye.
func (l Line) free() bool { return l.Verdict == HadBye || l.Verdict == Walkover }

// ledger is the main rounds as each player lived them. Its lists run parallel to the roster.
type ledger struct {
	index  playerIndex
	lines  [][]Line
	points []int // bonuses and penalties included
}

func (l *ledger) linesOf(id PlayerID) []Line { return l.lines[l.index[id]] }
func (l *ledger) pointsOf(id PlayerID) int   { return l.points[l.index[id]] }

// meeting returns a's side of the first game between a and b, if they have met.
func (l *ledger) meeting(a, b PlayerID) (Line, bool) {
	for _, line := range l.linesOf(a) {
		if line.Met() && line.Opponent == b {
			return line, true
		}
	}
	return Line{}, false
}

// ledger scores the finished games of the main rounds up to and including one.
func (e *Event) ledger(through int) *ledger {
	through = min(through, e.mainRounds())
	count := len(e.state.Players)
	l := &ledger{index: e.playerIndex(), lines: make([][]Line, count), points: make([]int, count)}
	room := make([]Line, count*through)
	for i := range l.lines {
		l.lines[i] = room[i*through : i*through : (i+1)*through]
	}
	add := func(id PlayerID, line Line) {
		i := l.index[id]
		l.lines[i] = append(l.lines[i], line)
		l.points[i] += line.Points
	}
	for round := 1; round <= through; round++ {
		begun := len(e.Games(round)) == 0 && len(e.Teams().Awaiting(round)) == 0 || e.matches != nil && e.matches.begun(round)
		for _, g := range e.Games(round) {
			if g.Finished() {
				begun = true
				for s, line := range e.Lines(g) {
					add(g.Seats[s].Player, line)
				}
			}
		}
		// A bye waits for the round's first result, so that pairing changes nobody's standing.
		for _, bye := range e.Byes(round) {
			if begun {
				add(bye.Player, Line{Round: round, Verdict: HadBye, Points: e.settings.byePoints, VP: e.settings.byeVP, counts: e.settings.byeCounts})
			}
		}
	}
	for _, a := range e.state.Adjustments {
		l.points[l.index[a.Player]] += a.Points
	}
	return l
}

// Lines returns a finished game as each of its players lived it.
func (e *Event) Lines(g Game) (lines [2]Line) {
	o := e.Outcome(g)
	for _, s := range rules.Seats() {
		lines[s] = Line{
			Round: g.Round, table: g.Table, Verdict: o.Verdict(s), Opponent: g.Seats[s.Other()].Player,
			Points: o.Points[s], conceded: o.Points[s.Other()], VP: o.VP[s], counts: o.Counts[s],
			Faction: g.Seats[s].Faction, Role: e.Role(g, s), Scenario: g.Scenario,
		}
		if lines[s].Met() {
			lines[s].OpponentVP = o.VP[s.Other()]
		}
	}
	return lines
}

// Verdict returns how the game went for one of its players.
func (o Outcome) Verdict(s rules.Seat) Verdict {
	switch {
	case o.Forfeit.Includes(s):
		return NoShow
	case o.Forfeit != rules.Nobody:
		return Walkover
	case o.Won == rules.Nobody:
		return Draw
	case o.Won.Includes(s):
		return Win
	}
	return Loss
}
