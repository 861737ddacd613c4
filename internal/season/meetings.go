package season

import (
	"cmp"
	"slices"
)

// Meeting is a game as one of its players lived it.
type Meeting struct {
	Event     *Event
	Date      string
	Round     int
	Opponents []Person // two in doubles
	Outcome   Outcome

	OpposedRating float64 // before the game
	Gain          float64
	Rating        float64 // the player's own, after it
}

func (r *Ranking) indexGames() map[PersonID][]*ratedGame {
	index := make(map[PersonID][]*ratedGame, len(r.Rows))
	for i := range r.games {
		g := &r.games[i]
		for s := range g.sides {
			for _, row := range g.sides[s].people() {
				index[row.ID] = append(index[row.ID], g)
			}
		}
	}
	return index
}

// Meetings lists a person's games in the order in which they were rated.
func (r *Ranking) Meetings(row *Standing) (meetings []Meeting) {
	rating := r.settings.FirstRating()
	for _, g := range r.gamesOf()[row.ID] {
		m := Meeting{Event: g.event, Date: cmp.Or(g.Date, g.event.Date), Round: g.Round, Outcome: g.Outcome, Gain: g.gain}
		opposed := 1
		if slices.Contains(g.sides[1].people(), row) {
			opposed, m.Outcome, m.Gain = 0, -m.Outcome, -m.Gain
		}
		for _, opponent := range g.sides[opposed].people() {
			m.Opponents = append(m.Opponents, opponent.Person)
		}
		rating += m.Gain
		m.OpposedRating, m.Rating = g.ratings[opposed], rating
		meetings = append(meetings, m)
	}
	return meetings
}

// Rival is a person's record against one opponent.
type Rival struct {
	Person
	Record
}

// Rivals sums up some meetings by opponent, those met most often first.
func Rivals(meetings []Meeting) (rivals []Rival) {
	index := map[PersonID]int{}
	for _, m := range meetings {
		for _, opponent := range m.Opponents {
			if _, met := index[opponent.ID]; !met {
				index[opponent.ID] = len(rivals)
				rivals = append(rivals, Rival{Person: opponent})
			}
			rivals[index[opponent.ID]].add(m.Outcome.record())
		}
	}
	slices.SortFunc(rivals, func(a, b Rival) int { return cmp.Or(b.Games()-a.Games(), cmp.Compare(a.Name, b.Name)) })
	return rivals
}
