// Package captains is the procedure by which two captains set the boards of a match.
//
// In each exchange both name a defender, then two attackers against the other's defender, and then each
// defender picks one attacker and a table. In the last exchange the two refused attackers meet, and so does
// any last pair. Teams of two just hand in an order.
//
// It is a pure state machine. A State is made from the choices so far, and holds nothing of a step until
// both captains have answered it, so whatever is made from a State cannot give a secret away.
package captains

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Question is what a step asks of a captain.
type Question string

// The questions.
const (
	Done      Question = ""
	Order     Question = "order"     // who takes the first board
	Defender  Question = "defender"  // one of their own
	Attackers Question = "attackers" // two of their own
	Opponent  Question = "opponent"  // one of the other's attackers, and a table
	Table     Question = "table"     // another table, since both asked for the same
)

// Choice is one captain's answer to one step.
type Choice struct {
	Step          int // from 1
	Side          rules.Seat
	First, Second tournament.PlayerID // the second only for Attackers
	Table         int
}

// State is what both captains may know.
type State struct {
	Step     int
	Question Question
	Waiting  [2]bool // whose answer is still to come

	Left   [2][]tournament.PlayerID // those without a board
	Tables []int                    // those without a game
	Boards []tournament.Board

	// The exchange that is under way.
	Exchange  int
	Defenders [2]tournament.PlayerID
	Attackers [2][2]tournament.PlayerID // by their own side
}

// Replay returns the state that some choices lead to, for two line-ups and the tables of their match.
func Replay(lineups [2][]tournament.PlayerID, tables []int, choices []Choice) State {
	s := State{Left: [2][]tournament.PlayerID{slices.Clone(lineups[0]), slices.Clone(lineups[1])}, Tables: slices.Clone(tables)}
	s.beginExchange()
	for s.Question != Done {
		var answers [2]Choice
		for _, side := range rules.Seats() {
			answers[side], s.Waiting[side] = s.answerOf(side, choices)
		}
		if s.Waiting[rules.A] || s.Waiting[rules.B] {
			break
		}
		s.reveal(answers)
	}
	return s
}

// answerOf returns a side's answer to the current step, which needs no captain if there is no choice.
func (s *State) answerOf(side rules.Seat, choices []Choice) (answer Choice, waiting bool) {
	if options := s.Options(side); !s.Asks(side) {
		options = append(options, 0, 0)
		return Choice{First: options[0], Second: options[1]}, false
	}
	at := slices.IndexFunc(choices, func(c Choice) bool { return c.Side == side && s.Check(c) == nil })
	if at < 0 {
		return Choice{}, true
	}
	return choices[at], false
}

// Asks reports whether a side has anything to choose in this step.
func (s *State) Asks(side rules.Seat) bool {
	if s.Question == Table {
		return side != s.firstAtTables()
	}
	return len(s.Options(side)) > s.Picks()
}

// firstAtTables returns the side that gets a table which both defenders ask for. It is the second team,
// which stood lower, and then each in turn.
func (s *State) firstAtTables() rules.Seat { return rules.Seat(s.Exchange % 2) }

// Options lists the players from whom a side chooses in this step.
func (s *State) Options(side rules.Seat) []tournament.PlayerID {
	switch s.Question {
	case Order, Defender, Attackers:
		return slices.DeleteFunc(slices.Clone(s.Left[side]), func(id tournament.PlayerID) bool { return id == s.Defenders[side] })
	case Opponent:
		return slices.Clone(s.Attackers[side.Other()][:])
	default:
		return nil
	}
}

// Picks returns how many players an answer to this step names.
func (s *State) Picks() int {
	switch s.Question {
	case Attackers:
		return 2
	case Table, Done:
		return 0
	default:
		return 1
	}
}

// AsksTable reports whether an answer to this step names a table.
func (s *State) AsksTable() bool {
	return s.Question == Table || s.Question == Opponent && len(s.Tables) > 1
}

// Check says what is wrong with a choice, if anything. A captain may choose again until the other is in.
func (s *State) Check(c Choice) error {
	if c.Step != s.Step || c.Side != rules.A && c.Side != rules.B || !s.Asks(c.Side) {
		return msg.Conflict(msg.Key("captains.moved_on"))
	}
	named, options := []tournament.PlayerID{c.First, c.Second}, s.Options(c.Side)
	for i, id := range named {
		if i < s.Picks() && !slices.Contains(options, id) || i >= s.Picks() && id != 0 || i == 1 && id != 0 && id == c.First {
			return msg.Invalid(msg.Key("captains.pick").Count(s.Picks()))
		}
	}
	if s.AsksTable() && !slices.Contains(s.Tables, c.Table) || !s.AsksTable() && c.Table != 0 {
		return msg.Invalid(msg.Key("captains.pick_table"))
	}
	return nil
}

func (s *State) ask(q Question) { s.Step, s.Question = s.Step+1, q }

func (s *State) boardsLeft() int { return min(len(s.Left[rules.A]), len(s.Left[rules.B])) }

func (s *State) beginExchange() {
	s.Exchange, s.Defenders, s.Attackers = s.Exchange+1, [2]tournament.PlayerID{}, [2][2]tournament.PlayerID{}
	switch s.boardsLeft() {
	case 0:
		s.finish()
	case 1, 2:
		s.ask(Order)
	default:
		s.ask(Defender)
	}
}

// reveal takes both answers to a step, and goes on to the next.
func (s *State) reveal(answers [2]Choice) {
	a, b := answers[rules.A], answers[rules.B]
	switch s.Question {
	case Order:
		s.seat(rules.A, a.First, b.First, 0)
		s.finish()
	case Defender:
		s.Defenders = [2]tournament.PlayerID{a.First, b.First}
		s.ask(Attackers)
	case Attackers:
		s.Attackers = [2][2]tournament.PlayerID{{a.First, a.Second}, {b.First, b.Second}}
		s.ask(Opponent)
	case Opponent:
		first := s.firstAtTables()
		clash := a.Table != 0 && a.Table == b.Table
		if clash {
			answers[first.Other()].Table = 0
		}
		for _, side := range []rules.Seat{first, first.Other()} {
			s.seat(side, s.Defenders[side], answers[side].First, answers[side].Table)
		}
		if clash {
			s.ask(Table)
		} else {
			s.endExchange()
		}
	default:
		s.giveTable(len(s.Boards)-1, answers[s.firstAtTables().Other()].Table)
		s.endExchange()
	}
}

// seat makes a board of a side's player and one of the other side's.
func (s *State) seat(side rules.Seat, own, other tournament.PlayerID, table int) {
	var board tournament.Board
	board.Players[side], board.Players[side.Other()] = own, other
	for i, id := range board.Players {
		s.Left[i] = slices.DeleteFunc(s.Left[i], func(left tournament.PlayerID) bool { return left == id })
	}
	s.Boards = append(s.Boards, board)
	s.giveTable(len(s.Boards)-1, table)
}

func (s *State) giveTable(board, table int) {
	s.Boards[board].Table = table
	s.Tables = slices.DeleteFunc(s.Tables, func(free int) bool { return free == table })
}

// endExchange sends the refused attackers back to their teams, or in the last exchange to one table.
func (s *State) endExchange() {
	if s.boardsLeft() > 2 {
		s.beginExchange()
		return
	}
	var refused [2]tournament.PlayerID
	for side, attackers := range s.Attackers {
		refused[side] = attackers[slices.IndexFunc(attackers[:], func(id tournament.PlayerID) bool { return slices.Contains(s.Left[side], id) })]
	}
	s.seat(rules.A, refused[rules.A], refused[rules.B], 0)
	s.finish()
}

// finish pairs whoever is left in order, and gives the boards that chose no table the free ones.
func (s *State) finish() {
	for s.boardsLeft() > 0 {
		s.seat(rules.A, s.Left[rules.A][0], s.Left[rules.B][0], 0)
	}
	for i, board := range s.Boards {
		if board.Table == 0 && len(s.Tables) > 0 {
			s.giveTable(i, s.Tables[0])
		}
	}
	s.Question = Done
}

// InOrder returns the boards so far, and then those of whoever is left in their teams' order.
func (s *State) InOrder() []tournament.Board {
	rest := State{Boards: slices.Clone(s.Boards), Tables: slices.Clone(s.Tables), Left: [2][]tournament.PlayerID{slices.Clone(s.Left[0]), slices.Clone(s.Left[1])}}
	rest.finish()
	return rest.Boards
}

// Exchanges returns how many exchanges it takes to set some boards.
func Exchanges(boards int) int { return max(0, boards-1) / 2 }
