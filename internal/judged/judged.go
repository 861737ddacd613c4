// Package judged is the outcome of an event's judging as plain results: scores, places and winners.
// Whatever shows, prints or exports them gets these types, none of which has room for a ballot.
package judged

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// OverallID names the overall ranking where a category's id could stand.
const OverallID = "overall"

// Results is all that follows from the marks, the votes and the prize rules. The zero value has none.
type Results struct {
	Categories []Ranking
	Overall    *Ranking // nil unless the event has a formula for it
	Prizes     []Prize  // the greatest first
	Open       []msg.Text
}

// Category is one thing that players are judged on: by judges' marks, or by each other's votes.
type Category struct {
	ID   string // its name in a formula and in commands
	Name string

	Max       int    // the highest mark; 0 in a category of votes
	Checklist []Item // the parts of a mark, whose highest values add up to Max

	Weights       []int // what a first choice is worth, a second, and so on
	OpponentsOnly bool  // a player may vote only for those whom they have played

	Public bool // its scores have been revealed
}

// Item is one line of a checklist.
type Item struct {
	Name string `json:"name"`
	Max  int    `json:"max"`
}

// ByVotes reports whether the players decide the category, and not judges.
func (c Category) ByVotes() bool { return len(c.Weights) > 0 }

// Ranking is a category's scores, or the overall ones, for all who are in the standings.
type Ranking struct {
	Category
	Rows    []Row // best first
	Ballots int   // how many have come in

	Formula string   // of the overall ranking
	Problem msg.Text // why the formula gives no ranking, or no score for some players
}

// Row is one player's score.
type Row struct {
	Place  int // shared by equal scores: 1, 2, 2, 4
	Player tournament.PlayerID
	Score  float64
	Count  int       // of the marks or votes behind the score
	Parts  []float64 // of an overall score: the points, and then each category's score
}

// Prize is a prize and whoever wins it as things stand.
type Prize struct {
	Title   string
	Rule    msg.Text // empty for a prize that only has a named winner
	Winners []Winner // several if they are tied, and none while nobody qualifies

	Named      bool // the organiser named the winner
	Place      int  // in the standings, if it is for one
	PassedDown bool // somebody above has a greater prize
	Secret     bool // it would give away scores that are not public
	Turn       int  // from 1, once it has been revealed
}

// Winner is a player, a team or a club.
type Winner struct {
	Name   string
	Detail string              // a player's club, or the players of a team
	Player tournament.PlayerID // 0 for a team or a club
}

// Rankings lists the overall ranking, if there is one, and then the categories.
func (r Results) Rankings() []Ranking {
	if r.Overall == nil {
		return r.Categories
	}
	return append([]Ranking{*r.Overall}, r.Categories...)
}

// Public returns what anybody may see. A secret prize keeps only its title.
func (r Results) Public() Results {
	public := Results{
		Categories: slices.DeleteFunc(slices.Clone(r.Categories), func(c Ranking) bool { return !c.Public }),
		Prizes:     slices.Clone(r.Prizes),
	}
	if r.Overall != nil && r.Overall.Public {
		public.Overall = r.Overall
	}
	for i, prize := range public.Prizes {
		if prize.Secret {
			public.Prizes[i] = Prize{Title: prize.Title, Secret: true}
		}
	}
	return public
}

// HasSecrets reports whether Public leaves out any score.
func (r Results) HasSecrets() bool {
	return slices.ContainsFunc(r.Categories, func(c Ranking) bool { return !c.Public })
}

// Revealed lists the prizes that the hall has been told of, the latest first.
func (r Results) Revealed() []Prize {
	revealed := slices.DeleteFunc(slices.Clone(r.Prizes), func(p Prize) bool { return p.Turn == 0 })
	slices.SortFunc(revealed, func(a, b Prize) int { return b.Turn - a.Turn })
	return revealed
}

// NextToReveal returns the least of the prizes that have a winner and are still to be revealed.
func (r Results) NextToReveal() (Prize, bool) {
	for _, prize := range slices.Backward(r.Prizes) {
		if prize.Turn == 0 && len(prize.Winners) > 0 {
			return prize, true
		}
	}
	return Prize{}, false
}

// Opponents lists whom each player has played or is playing, round by round. A forfeit is no meeting,
// and neither is a league's game that is only arranged.
func Opponents(event *tournament.Event) map[tournament.PlayerID][]tournament.PlayerID {
	opponents := map[tournament.PlayerID][]tournament.PlayerID{}
	_, isLeague := event.League()
	for _, g := range event.State().Games {
		a, b := g.Seats[rules.A].Player, g.Seats[rules.B].Player
		met := g.Answers.Who(rules.FieldForfeit) == rules.Nobody && (g.Finished() || !isLeague)
		if met && !slices.Contains(opponents[a], b) {
			opponents[a], opponents[b] = append(opponents[a], b), append(opponents[b], a)
		}
	}
	return opponents
}

// OrAwards gives results that have no prizes the event's awards, for whoever has only the event.
func (r Results) OrAwards(event *tournament.Event) Results {
	if len(r.Prizes) == 0 {
		for _, award := range event.State().Awards {
			r.Prizes = append(r.Prizes, Prize{Title: award.Title, Named: true, Winners: []Winner{PlayerAsWinner(event.Player(award.Player))}})
		}
	}
	return r
}

// Find returns the ranking that has an id.
func (r Results) Find(id string) (Ranking, bool) {
	all := r.Rankings()
	if i := slices.IndexFunc(all, func(ranking Ranking) bool { return ranking.ID == id }); i >= 0 {
		return all[i], true
	}
	return Ranking{}, false
}
