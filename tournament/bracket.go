package tournament

import (
	"cmp"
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
func (e *Event) Bracket() [][]Tie {
	seeds := map[int]PlayerID{}
	for _, p := range e.state.Players {
		if p.CutSeed > 0 {
			seeds[p.CutSeed] = p.ID
		}
	}
	bracket := make([][]Tie, knockoutRounds(len(seeds)))
	var field, losers []PlayerID
	for _, seed := range seedOrder(len(bracket)) {
		field = append(field, seeds[seed])
	}
	for r := range bracket {
		thirdPlace := len(field) == 2 && len(losers) == 2 && e.settings.ThirdPlace
		if thirdPlace {
			field = append(field, losers...)
		}
		var winners []PlayerID
		losers = nil
		for pair := range slices.Chunk(field, 2) {
			tie := e.tie(e.mainRounds()+1+r, len(bracket[r])+1, [2]PlayerID(pair))
			tie.ThirdPlace = thirdPlace && len(bracket[r]) == 1
			bracket[r] = append(bracket[r], tie)
			winners, losers = append(winners, tie.Winner), append(losers, tie.loser())
		}
		field = winners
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

// Finish is how far a player has gone in the cut: the best place that is still open to them, or
// that their exit gives. It is 0 for those who were not in the cut.
type Finish int

// followCut puts those who made the cut first, by how far they went, and then by the main rounds.
func (e *Event) followCut(rows []Standing, through int) {
	reached := map[PlayerID]Finish{}
	for _, ties := range e.Bracket() {
		for _, tie := range ties {
			if tie.Round > min(through, e.LastRound()) {
				continue
			}
			best, out := Finish(1), Finish(len(ties)+1)
			if tie.ThirdPlace {
				best, out = 3, 4
			} else if ties[len(ties)-1].ThirdPlace {
				out = 2
			}
			decided := tie.Table == 0 || !slices.Contains(e.OpenTables(tie.Round), tie.Table)
			for _, id := range tie.Players {
				reached[id] = best
				if decided && id != tie.Winner {
					reached[id] = out
				}
			}
		}
	}
	order := func(row *Standing) Finish { return cmp.Or(row.Reached, maxCut+1) }
	mainPlace := make(map[PlayerID]int, len(rows))
	for i := range rows {
		mainPlace[rows[i].Player] = rows[i].Place
		rows[i].Reached, rows[i].Place = reached[rows[i].Player], 1
	}
	breakTies(rows, func(a, b *Standing) int {
		return cmp.Or(cmp.Compare(order(a), order(b)), cmp.Compare(mainPlace[a.Player], mainPlace[b.Player]))
	})
}
