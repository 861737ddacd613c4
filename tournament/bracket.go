package tournament

import (
	"slices"
)

// Tie is one meeting in the knock-out bracket.
type Tie struct {
	Round      int
	Players    [2]PlayerID // 0 for a place that is empty, or not yet decided
	Table      int         // 0 until it is paired, and for a bye
	Winner     PlayerID    // 0 until it is decided
	ThirdPlace bool
}

func (t Tie) loser() PlayerID {
	if t.Winner == 0 {
		return 0
	}
	return t.Players[0] + t.Players[1] - t.Winner
}

// Bracket returns the ties of each knock-out round from the top down, or none before the cut. The
// winners of ties 2n and 2n+1 meet in tie n of the next round. A game for third place comes after
// the final.
func (e *Event) Bracket() [][]Tie { return e.bracket(roundMethod) }

func (e *Event) bracket(method int) [][]Tie {
	seeds := map[int]PlayerID{}
	for _, p := range e.state.Players {
		if p.CutSeed > 0 {
			seeds[p.CutSeed] = p.ID
		}
	}
	bracket := make([][]Tie, knockoutRounds(len(seeds)))
	var field, losers []PlayerID
	order := seedOrder(len(bracket))
	for _, seed := range order {
		field = append(field, seeds[seed])
	}
	for r := range bracket {
		thirdPlace := len(field) == 2 && len(losers) == 2 && e.settings.ThirdPlace
		if thirdPlace {
			field = append(field, losers...)
		}
		for pair := range slices.Chunk(field, 2) {
			tie := e.tie(e.mainRounds()+1+r, len(bracket[r])+1, [2]PlayerID(pair))
			tie.ThirdPlace = thirdPlace && len(bracket[r]) == 1
			bracket[r] = append(bracket[r], tie)
		}
		if method > 1 && bracket[r][0].Round <= e.LastRound() {
			e.keepAsPaired(bracket[r], order)
		}
		field, losers = nil, nil
		for _, tie := range bracket[r] {
			field, losers = append(field, tie.Winner), append(losers, tie.loser())
		}
	}
	return bracket
}

// seedOrder lists the seeds down a bracket so that the best two can meet only in the final.
func seedOrder(rounds int) []int {
	order := []int{1}
	for range rounds {
		var next []int
		for _, seed := range order {
			next = append(next, seed, 2*len(order)+1-seed)
		}
		order = next
	}
	return order
}

// tie fills in what has become of a meeting. A game that is paired outranks what the rounds before
// it say, since a correction never re-pairs one.
func (e *Event) tie(round, slot int, players [2]PlayerID) Tie {
	tie := Tie{Round: round, Players: players}
	for _, g := range e.Games(round) {
		if g.Slot != slot {
			continue
		}
		tie.Players, tie.Table = [2]PlayerID{g.Seats[0].Player, g.Seats[1].Player}, g.Table
		if g.Finished() {
			if winner, ok := e.Outcome(g).Won.Seat(); ok {
				tie.Winner = tie.Players[winner]
			}
		}
		return tie
	}
	for _, bye := range e.Byes(round) {
		if slices.Contains(players[:], bye.Player) {
			tie.Winner = bye.Player
		}
	}
	return tie
}

// keepAsPaired mends the ties without a game in a round that is paired, where a correction has since
// changed who would be in them: nobody is in two ties, and a bye stays with whoever was given it.
func (e *Event) keepAsPaired(ties []Tie, seeds []int) {
	round, places := ties[0].Round, len(ties)
	if ties[places-1].ThirdPlace {
		places--
	}
	for i := range ties {
		for s, id := range ties[i].Players {
			if _, seated := e.GameOf(round, id); ties[i].Table == 0 && ties[i].Winner != id && (seated || e.Player(id).Active()) {
				ties[i].Players[s] = 0
			}
		}
	}
	for _, bye := range e.Byes(round) {
		if slices.ContainsFunc(ties, func(t Tie) bool { return t.Winner == bye.Player }) {
			continue
		}
		own := max(0, slices.Index(seeds, e.Player(bye.Player).CutSeed)) * places / len(seeds)
		if free := slices.IndexFunc(ties[own:], func(t Tie) bool { return t.Table == 0 && t.Winner == 0 }); free >= 0 {
			ties[own+free].Players, ties[own+free].Winner = [2]PlayerID{bye.Player}, bye.Player
		}
	}
}

// undecided reports whether a tie is a game that has no result yet.
func (e *Event) undecided(t Tie) bool {
	g, seated := find(e.state.Games, Key{first: t.Round, second: t.Table})
	return seated && !g.Finished()
}

// Finish is how far a player has gone in the cut: the best place that is still open to them, or
// that their exit gives. It is 0 for those who were not in the cut.
type Finish int

// reached says how far each player has gone in the knock-out rounds up to and including one. What was
// played outranks who should have played: a winner who is not in the next round went no further.
func (e *Event) reached(through int) map[PlayerID]Finish {
	through = min(through, e.LastRound())
	reached := map[PlayerID]Finish{}
	for _, ties := range e.Bracket() {
		for _, tie := range ties {
			best, out := Finish(1), Finish(len(ties)+1)
			if tie.ThirdPlace {
				best, out = 3, 4
			} else if ties[len(ties)-1].ThirdPlace {
				out = 2
			}
			for _, id := range tie.Players {
				switch {
				case tie.Round > through:
				case tie.Round == through && (id == tie.Winner || e.undecided(tie)):
					reached[id] = best
				default:
					reached[id] = out
				}
			}
		}
	}
	return reached
}
