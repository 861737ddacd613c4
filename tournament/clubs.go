package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/ranking"
)

// ClubStanding is one club's row in the ranking of clubs.
type ClubStanding struct {
	Place   int // shared by clubs with equal points
	Club    string
	Points  int
	Counted []Standing // the players whose points those are, the highest first
	Players int        // how many of the club's players are ranked
}

// Clubs ranks the clubs by the points of their best players, of whom the setting "club_best" says how
// many count. A club is spelt as its best player has it.
func (e *Event) Clubs(standings Standings) []ClubStanding {
	byPoints := slices.Clone(standings.Rows)
	slices.SortStableFunc(byPoints, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	var clubs []ClubStanding
	numbers := numbering[string]{}
	for _, row := range byPoints {
		name := e.Player(row.Player).Club
		if name == "" {
			continue
		}
		number := numbers.of(fold(name))
		if number == len(clubs) {
			clubs = append(clubs, ClubStanding{Club: name})
		}
		club := &clubs[number]
		club.Players++
		if club.Players <= e.settings.Values.Number(keyClubBest) {
			club.Counted, club.Points = append(club.Counted, row), club.Points+row.Points
		}
	}
	entrants, all := make([]ranking.Entrant, len(clubs)), make([]int, len(clubs))
	for i, club := range clubs {
		entrants[i].Bonus, all[i] = club.Points, i
	}
	ranked := make([]ClubStanding, len(clubs))
	for i, row := range ranking.NewField(entrants).Rank(all, []ranking.Criterion{ranking.Points()}) {
		ranked[i] = clubs[row.Entrant]
		ranked[i].Place = row.Place
	}
	return ranked
}

const keyClubBest = "club_best"
