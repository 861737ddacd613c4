// Package boards says who meets whom within a match, and gives each match its run of tables. Players
// and tables are indexes, and nothing is drawn here: the same input always gives the same answer.
package boards

import (
	"math"
	"math/bits"
	"slices"
)

// Player is what setting boards needs to know about one player.
type Player struct {
	Rank    int // players of one rank may change places
	Faction int // 0 for one who brings any
}

// Set returns the boards of a match, each as an index into either team. Both teams come in order of
// rank, and meet in that order. Equals change places only to avoid games between two players of one
// faction, of which there are then as few as can be. The last players of a longer team have no board.
func Set(teams [2][]Player) [][2]int {
	s := search{teams: teams, count: min(len(teams[0]), len(teams[1]))}
	boards, used := make([][2]int, s.count), taken{}
	for i := range boards {
		boards[i] = s.best(used).board
		used = used.with(boards[i])
	}
	return boards
}

// taken has a bit for each player who has a board.
type taken [2]uint16

func (t taken) with(board [2]int) taken { return taken{t[0] | 1<<board[0], t[1] | 1<<board[1]} }

// outcome is the next board, and the fewest games within a faction that it and the rest must have.
type outcome struct {
	board   [2]int
	mirrors int
}

type search struct {
	teams [2][]Player
	count int
	known map[taken]outcome // only those with mirrors: the others are found at the first try
}

func (s *search) best(used taken) outcome {
	board := bits.OnesCount16(used[0])
	if board == s.count {
		return outcome{}
	}
	if known, ok := s.known[used]; ok {
		return known
	}
	best := outcome{mirrors: math.MaxInt}
	var room [2][4]int
	others := candidates(room[1][:0], s.teams[1], used[1], board)
	for _, a := range candidates(room[0][:0], s.teams[0], used[0], board) {
		for _, b := range others {
			tried := outcome{board: [2]int{a, b}}
			if faction := s.teams[0][a].Faction; faction != 0 && faction == s.teams[1][b].Faction {
				tried.mirrors = 1
			}
			tried.mirrors += s.best(used.with(tried.board)).mirrors
			if tried.mirrors == 0 {
				return tried
			}
			if tried.mirrors < best.mirrors {
				best = tried
			}
		}
	}
	if s.known == nil {
		s.known = map[taken]outcome{}
	}
	s.known[used] = best
	return best
}

// candidates appends those who could take a board: of the rank that is due there, the first of each faction.
func candidates(list []int, team []Player, used uint16, board int) []int {
	for i, p := range team {
		if used>>i&1 == 0 && p.Rank == team[board].Rank && !slices.ContainsFunc(list, func(j int) bool { return team[j].Faction == p.Faction }) {
			list = append(list, i)
		}
	}
	return list
}
