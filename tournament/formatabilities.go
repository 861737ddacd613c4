package tournament

import (
	"arbitro/internal/msg"
	"arbitro/internal/ranking"
)

// What only some formats do is in these small interfaces, beside format.

// excuser is a format that has no game for some players in some rounds.
type excuser interface {
	excused(round int) map[PlayerID]bool
}

// openEnded is a format whose end follows from the results, so that it has no number of rounds to set.
type openEnded interface {
	endsByItself()
}

// ranker is a format that orders the players by something before their points.
type ranker interface {
	// rank gives a placing its rows and its measures.
	rank(p *placing, ranked []int, criteria []ranking.Criterion, through int)
}

// cutChooser is a format that decides for itself who is in the cut, and with which seed.
type cutChooser interface {
	chooseCut(Round, placing) error
	// choiceFault says how the seeds differ from what the results give now, if they do.
	choiceFault() msg.Text
}

// scheduler is a format in which everyone has a fixed number of games to play.
type scheduler interface {
	// due returns how many games and byes the schedule has for a player.
	due(Player) (games, byes int)
}

func (e *Event) excusedFrom(round int) map[PlayerID]bool {
	if f, ok := e.format().(excuser); ok && round > 0 {
		return f.excused(round)
	}
	return nil
}

// OpenEnded reports whether the event's end follows from its results, and not from a number of rounds.
func (e *Event) OpenEnded() bool {
	_, open := e.format().(openEnded)
	return open
}

// MeasureID names a figure by which a format orders players before their points.
type MeasureID string

// The measures.
const (
	GroupPlace    MeasureID = "group_place" // the lower the better
	PointsPerGame MeasureID = "points_per_game"
	Lasted        MeasureID = "lasted"       // twice the last round, and one more if it was survived
	EnoughGames   MeasureID = "enough_games" // 1 or 0
)

// Measure is one player's value of such a figure.
type Measure struct {
	ID    MeasureID
	Value Figure
}

func wholeMeasure(id MeasureID, value int) Measure { return Measure{id, Figure{ranking.Whole(value)}} }

// rankByMeasures orders the players by their measures, the highest first, and then as usual.
func (p *placing) rankByMeasures(ranked []int, criteria []ranking.Criterion, measure func(entrant int) []Measure) {
	p.measures = make([][]Measure, len(p.lines))
	for _, entrant := range ranked {
		p.measures[entrant] = measure(entrant)
	}
	p.rows = p.field.RankWithin(ranked, func(a, b int) int {
		for k, m := range p.measures[b] {
			if order := m.Value.Compare(p.measures[a][k].Value); order != 0 {
				return order
			}
		}
		return 0
	}, criteria)
}

func (p *placing) measuresOf(entrant int) []Measure {
	if p.measures == nil {
		return nil
	}
	return p.measures[entrant]
}

// pointsPerGame is the mean of a player's points over their games. Byes are left out on both sides.
func (l *ledger) pointsPerGame(entrant int) ranking.Figure {
	points, games := l.points[entrant], 0
	for _, line := range l.lines[entrant] {
		if line.Verdict == HadBye {
			points -= line.Points
		} else {
			games++
		}
	}
	return ranking.Whole(points).Over(games)
}
