package teams

import (
	"slices"

	"arbitro/internal/ranking"
)

// Figure is something by which teams are ordered, as the setting "team_ranking" has it.
type Figure string

// The figures.
const (
	MatchPoints Figure = "match_points"
	GamePoints  Figure = "game_points"
	Total       Figure = "total"
	GamesWon    Figure = "games_won"
	VPDiff      Figure = "vp_diff"
	VPFor       Figure = "vp_for"
	Opponents   Figure = "opponents"
	Sonneborn   Figure = "sonneborn"
	HeadToHead  Figure = "head_to_head"
)

// Figures lists the figures in the order in which they are offered.
func Figures() []Figure {
	return []Figure{MatchPoints, GamePoints, Opponents, Total, GamesWon, HeadToHead, Sonneborn, VPDiff, VPFor}
}

// IsOwn reports whether a figure is made of a team's own results alone. Only such a one can come first,
// since teams are paired on it.
func (f Figure) IsOwn() bool { return f != Opponents && f != Sonneborn && f != HeadToHead }

// Of returns what a tally adds to a figure that IsOwn.
func (f Figure) Of(t Tally) int {
	switch f {
	case GamePoints:
		return t.GamePoints
	case Total:
		return t.MatchPoints + t.GamePoints
	case GamesWon:
		return t.GamesWon
	case VPDiff:
		return t.VPFor - t.VPAgainst
	case VPFor:
		return t.VPFor
	default:
		return t.MatchPoints
	}
}

// Line is one team's side of one round.
type Line struct {
	Round    int
	Opponent int // ranking.Nobody for a bye, and while the match is being played
	Tally
}

// Record is all that one team has done.
type Record struct {
	Lines []Line
	Bonus int // it goes to the figure that ranks first
}

// Sum adds up the record, without its bonus.
func (r Record) Sum() (sum Tally) {
	for _, line := range r.Lines {
		sum = sum.Plus(line.Tally)
	}
	return sum
}

func (r Record) in(round int) Tally {
	return r.Lines[slices.IndexFunc(r.Lines, func(l Line) bool { return l.Round == round })].Tally
}

// Rank orders some of the teams by figures.
func Rank(records []Record, ranked []int, figures []Figure) (*ranking.Field, ranking.Rows) {
	entrants := make([]ranking.Entrant, len(records))
	for i, record := range records {
		entrants[i] = record.entrant()
	}
	field := ranking.NewField(entrants)
	return field, field.Rank(ranked, Criteria(records, figures))
}

// Criteria returns the criterion of each figure.
func Criteria(records []Record, figures []Figure) []ranking.Criterion {
	matchPoints := make([]int, len(records))
	for i, record := range records {
		matchPoints[i] = record.Sum().MatchPoints
		if figures[0] == MatchPoints {
			matchPoints[i] += record.Bonus
		}
	}
	criteria := make([]ranking.Criterion, len(figures))
	for i, figure := range figures {
		criteria[i] = figure.criterion(records, matchPoints)
	}
	criteria[0].WithBonus = true
	return criteria
}

func (r Record) entrant() ranking.Entrant {
	entrant := ranking.Entrant{Bonus: r.Bonus, Encounters: make([]ranking.Encounter, len(r.Lines))}
	for i, line := range r.Lines {
		entrant.Encounters[i] = ranking.Encounter{Round: line.Round, Opponent: line.Opponent, Points: line.MatchPoints, Score: line.GamePoints}
		if line.Opponent == ranking.Nobody {
			entrant.Encounters[i].Kind = ranking.Free
		}
	}
	return entrant
}

func (f Figure) criterion(records []Record, matchPoints []int) ranking.Criterion {
	switch f {
	case Opponents:
		return ranking.OverOpponents(func(_ *ranking.Field, e ranking.Encounter) int { return matchPoints[e.Opponent] })
	case Sonneborn:
		return ranking.OverOpponents(func(_ *ranking.Field, e ranking.Encounter) int { return matchPoints[e.Opponent] * e.Score })
	case HeadToHead:
		return ranking.HeadToHead(false)
	default:
		return ranking.Sum(func(_ *ranking.Field, team int, e ranking.Encounter) int { return f.Of(records[team].in(e.Round)) })
	}
}
