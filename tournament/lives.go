package tournament

import (
	"arbitro/internal/msg"
	"arbitro/internal/ranking"
	"arbitro/rules"
)

// livesFormat is a Swiss in which a player is out after a number of losses. It ends with one left.
type livesFormat struct {
	swissFormat
}

// outIn returns the round that took the last of some lives, or 0. Staying away is a loss.
func outIn(lines []Line, lives int) int {
	for _, line := range lines {
		if line.Verdict != Loss && line.Verdict != NoShow {
			continue
		}
		lives--
		if lives == 0 {
			return line.Round
		}
	}
	return 0
}

// OutIn returns the round in which the player lost the last of some lives, or 0.
func (s Standing) OutIn(lives int) int { return outIn(s.Lines, lives) }

func (livesFormat) endsByItself() {}

func (f livesFormat) excused(round int) map[PlayerID]bool {
	l, out := f.ledger(round-1), map[PlayerID]bool{}
	for _, p := range f.state.Players {
		if !p.StandIn && outIn(l.linesOf(p.ID), f.settings.Lives()) > 0 {
			out[p.ID] = true
		}
	}
	return out
}

// plannedRounds looks one round ahead, for as long as more than one player may be left.
func (f livesFormat) plannedRounds() int {
	last := f.LastRound()
	if last == 0 || len(f.OpenTables(last)) > 0 || f.left() > 1 {
		return min(last+1, MaxRounds)
	}
	return last
}

func (f livesFormat) left() (count int) {
	out := f.excused(f.LastRound() + 1)
	for _, p := range f.state.Players {
		if p.contends() && !out[p.ID] {
			count++
		}
	}
	return count
}

func (livesFormat) checkSettings(Settings) error { return nil }

func (livesFormat) endingNow() (rules.Values, error) {
	return nil, msg.Conflict(msg.Key("clash.lives_cut"))
}

// draw first lays the round's tables, which nothing could do before it was known to be needed.
func (f livesFormat) draw(round Round, standings placing) (pairing, error) {
	if err := f.floor().furnish(); err != nil {
		return pairing{}, err
	}
	return f.swissFormat.draw(round, standings)
}

// rank puts first those who lasted longest. One who dropped lasted through the last round that they were in.
func (f livesFormat) rank(p *placing, ranked []int, criteria []ranking.Criterion, through int) {
	p.rankByMeasures(ranked, criteria, func(entrant int) []Measure {
		lines := p.lines[entrant]
		lasted := 2*through + 1
		switch out := outIn(lines, f.settings.Lives()); {
		case out > 0:
			lasted = 2 * out
		case f.state.Players[entrant].Dropped && len(lines) > 0:
			lasted = 2*lines[len(lines)-1].Round + 1
		case f.state.Players[entrant].Dropped:
			lasted = 1
		}
		return []Measure{wholeMeasure(Lasted, lasted)}
	})
	f.applyPlayoffs(p.rows, through)
}
