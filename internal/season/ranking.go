package season

import (
	"cmp"
	"slices"
	"sync"

	"arbitro/internal/formula"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Ranking is everybody's points, place and rating. It is safe for concurrent use.
type Ranking struct {
	*Season
	Rows []*Standing // the best first, and then those with too few events to be ranked

	events   []Event // in order of date
	byPerson map[PersonID]*Standing
	games    []ratedGame
	gamesOf  func() map[PersonID][]*ratedGame
	known    func() directory
}

// Standing is one person's row in the ranking.
type Standing struct {
	Person
	Place  int // shared by equal totals; 0 for somebody with too few events
	Points float64
	Rating float64 // 0 in a season without ratings
	Record
	Scores []Score // every event that the person played, in order of date
}

// Score is what one event gives one person.
type Score struct {
	*Placing
	Event  *Event
	Value  float64
	Counts bool // it is among the person's best
}

// Club returns the club that the person played for last.
func (s *Standing) Club() string {
	for _, score := range slices.Backward(s.Scores) {
		if score.Club != "" {
			return score.Club
		}
	}
	return ""
}

// Placed returns in how many events the person has a place.
func (s *Standing) Placed() (count int) {
	for _, score := range s.Scores {
		if score.Place > 0 {
			count++
		}
	}
	return count
}

// Rank works out the ranking of a season that will not change again. It fails if the formula cannot be
// worked out for some result.
func (s *Season) Rank() (*Ranking, error) {
	r := &Ranking{Season: s, events: s.Events(), byPerson: make(map[PersonID]*Standing, len(s.state.People))}
	r.gamesOf, r.known = sync.OnceValue(r.indexGames), sync.OnceValue(s.directory)
	fields, err := r.score()
	if err != nil {
		return nil, err
	}
	for _, row := range r.Rows {
		row.countBest(s.settings.Best)
	}
	r.rate(fields)
	r.place()
	return r, nil
}

// score gives everybody their scores. It returns each event's people, in the order of its placings.
func (r *Ranking) score() (fields [][]*Standing, err error) {
	fields = make([][]*Standing, len(r.events))
	for i := range r.events {
		e := &r.events[i]
		placings := run(r.state.Placings, e.ID)
		fields[i] = make([]*Standing, len(placings))
		for n := range placings {
			score := Score{Placing: &placings[n], Event: e}
			if score.Place > 0 {
				score.Value, err = r.settings.Scoring.value(e, &score.Result)
				if err != nil {
					return nil, msg.Within(msg.Key("season.no_points").Str("Name", score.Name).Str("Event", e.Name), err)
				}
			}
			row := r.rowFor(score.Person)
			row.Scores = append(row.Scores, score)
			row.add(score.Record)
			fields[i][n] = row
		}
	}
	return fields, nil
}

func (r *Ranking) rowFor(id PersonID) *Standing {
	row := r.byPerson[id]
	if row == nil {
		row = &Standing{Person: r.Person(id), Rating: r.settings.FirstRating()}
		r.byPerson[id] = row
		r.Rows = append(r.Rows, row)
	}
	return row
}

// countBest adds up the best scores, or all with a limit of 0. Of two that are equal, the earlier counts.
func (s *Standing) countBest(limit int) {
	best := make([]*Score, 0, len(s.Scores))
	for i := range s.Scores {
		if s.Scores[i].Place > 0 {
			best = append(best, &s.Scores[i])
		}
	}
	slices.SortStableFunc(best, func(a, b *Score) int { return cmp.Compare(b.Value, a.Value) })
	for _, score := range best[:min(len(best), cmp.Or(limit, len(best)))] {
		score.Counts = true
		s.Points += score.Value
	}
}

func (r *Ranking) place() {
	var ranked, others []*Standing
	for _, row := range r.Rows {
		if row.Placed() >= max(1, r.settings.LeastEvents) {
			ranked = append(ranked, row)
		} else {
			others = append(others, row)
		}
	}
	total := func(row *Standing) (float64, string) { return row.Points, row.Name }
	for i, place := range order(ranked, total) {
		ranked[i].Place = place
	}
	order(others, total)
	r.Rows = slices.Concat(ranked, others)
}

// order sorts rows by their totals, and equal ones by name. It returns their places: 1, 2, 2, 4.
func order[Row any](rows []Row, of func(Row) (total float64, name string)) (places []int) {
	total := func(row Row) float64 {
		total, _ := of(row)
		return total
	}
	name := func(row Row) string {
		_, name := of(row)
		return name
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(total(b), total(a)) })
	places = make([]int, len(rows))
	for first, next := 0, 0; first < len(rows); first = next {
		for next < len(rows) && formula.Compare(total(rows[first]), total(rows[next])) == 0 {
			places[next] = first + 1
			next++
		}
		slices.SortFunc(rows[first:next], func(a, b Row) int { return cmp.Compare(name(a), name(b)) })
	}
	return places
}

// Standing returns a person's row, or nil if they are in no event.
func (r *Ranking) Standing(id PersonID) *Standing { return r.byPerson[id] }

// Known returns the row of whoever a name in an event stands for, or nil if that is nobody, or could be
// any of several.
func (r *Ranking) Known(name string) *Standing {
	people := r.known()[tournament.NameKey(name)]
	if len(people) != 1 {
		return nil
	}
	return r.byPerson[people[0]]
}
