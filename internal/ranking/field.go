// Package ranking puts entrants in order by what happened between them. An entrant may be a player,
// a team or anything else that has a list of encounters: the package knows no event and no game.
package ranking

import (
	"slices"
	"sync"
)

// Nobody is the opponent in a bye.
const Nobody = -1

// Kind is how an encounter came about.
type Kind uint8

// The kinds of encounter.
const (
	Played Kind = iota
	Free        // a bye, or a walkover against an opponent who stayed away
	Missed      // the entrant stayed away
)

// Encounter is one entrant's side of one round.
type Encounter struct {
	Round    int
	Kind     Kind
	Won      bool
	Opponent int // their index in the field, or Nobody

	Points, OpponentPoints int // what each took towards the ranking
	Score, OpponentScore   int // the figures that decided it, such as victory points

	Counts []int // the game's further figures, such as casualties
}

// Entrant is somebody who can be ranked, or be an opponent.
type Entrant struct {
	Encounters []Encounter
	Bonus      int // points that come from no encounter
}

// Field is all the entrants, who are known by their index. It is safe for concurrent use.
type Field struct {
	entrants []Entrant
	points   []int
	means    func() []Figure // OpponentsMean, which OpponentsExtended needs many times over
}

// NewField adds up the entrants' points.
func NewField(entrants []Entrant) *Field {
	f := &Field{entrants: entrants, points: make([]int, len(entrants))}
	for i, entrant := range entrants {
		f.points[i] = entrant.Bonus
		for _, e := range entrant.Encounters {
			f.points[i] += e.Points
		}
	}
	f.means = sync.OnceValue(func() []Figure {
		means, mean := make([]Figure, len(entrants)), OpponentsMean()
		for i := range means {
			means[i] = f.figure(mean, Row{Entrant: i})
		}
		return means
	})
	return f
}

// Points returns an entrant's points, with their bonus.
func (f *Field) Points(entrant int) int { return f.points[entrant] }

// roundsTakenPartIn counts an entrant's games and byes.
func (f *Field) roundsTakenPartIn(entrant int) int {
	rounds := 0
	for _, e := range f.entrants[entrant].Encounters {
		if e.Kind != Missed {
			rounds++
		}
	}
	return rounds
}

// allMet reports whether every two of some entrants have had a meeting that counts. Either may be
// the one whose encounters show it.
func (f *Field) allMet(entrants []int, counts func(Encounter) bool) bool {
	saw := func(a, b int) bool {
		return slices.ContainsFunc(f.entrants[a].Encounters, func(e Encounter) bool { return e.Opponent == b && counts(e) })
	}
	for i, a := range entrants {
		for _, b := range entrants[:i] {
			if !saw(a, b) && !saw(b, a) {
				return false
			}
		}
	}
	return true
}
