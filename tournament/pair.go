package tournament

import (
	"slices"

	"arbitro/internal/msg"
)

// Absentees says what pairing round 1 does about players who are not checked in, once anybody is.
type Absentees string

// What to do about absentees.
const (
	AskAboutAbsentees Absentees = ""     // refuse, and name them
	DropAbsentees     Absentees = "drop" // they can return later
	PairAbsentees     Absentees = "pair"
)

// pairing is who meets whom in a round, before tables and sides are drawn.
type pairing struct {
	games []Game // leaders first, with just their players, notes and slots
	byes  []Bye
}

func meeting(a, b PlayerID) Game { return Game{Seats: [2]Seating{{Player: a}, {Player: b}}} }

// CanPair returns nil if the next round can be paired, and otherwise says why not.
func (e *Event) CanPair() error {
	if league, is := e.League(); is {
		return league.canDraw()
	}
	if err := e.requireResults(); err != nil {
		return err
	}
	next := e.LastRound() + 1
	switch {
	case e.CutSize() == 0 && e.tooFewFor(next) && (next == 1 || next <= e.PlannedRounds()):
		if e.hasTeams() {
			return msg.Conflict(msg.Key("teams.too_few"))
		}
		return msg.Conflict(msg.Key("pair.too_few"))
	case next > e.PlannedRounds() && !e.CanAddRound():
		return msg.Conflict(msg.Key("pair.over"))
	case next > e.PlannedRounds():
		return msg.Conflict(msg.Key("pair.all_played").Count(e.LastRound()))
	case e.PlannedRounds() > MaxRounds:
		return msg.Conflict(msg.Key("pair.too_many_rounds").Count(e.PlannedRounds()).Int("Limit", MaxRounds))
	}
	return nil
}

// NextStage returns the stage of the round that would be paired next.
func (e *Event) NextStage() Stage {
	if e.settings.Cut > 0 && e.LastRound() >= e.PlannedMainRounds() {
		return Knockout
	}
	return Main
}

// Absent lists the players who hold up round 1 because they have not checked in. Check-in is
// optional: while nobody has, nobody is absent.
func (e *Event) Absent() []Player {
	if e.LastRound() > 0 || !slices.ContainsFunc(e.state.Players, func(p Player) bool { return p.CheckedIn }) {
		return nil
	}
	return slices.DeleteFunc(e.entrants(1), func(p Player) bool { return p.CheckedIn })
}

// Pair pairs the next round, and draws its tables, factions and sides.
func (e *Event) Pair(absentees Absentees) error {
	absent := e.Absent()
	if len(absent) > 0 && absentees == AskAboutAbsentees {
		names := msg.Few(absent, func(p Player) msg.Text { return msg.Raw(p.Name) })
		return msg.Conflict(msg.Key("pair.absent").Count(len(absent)).With("Names", names))
	}
	if absentees == DropAbsentees {
		for _, p := range absent {
			p.Dropped = true
			put(&e.state.Players, p)
		}
	}
	return e.pair(Round{Method: roundMethod})
}

// Redraw pairs the latest round afresh, with other random numbers.
func (e *Event) Redraw() error {
	round, err := e.Round(e.LastRound())
	if err != nil {
		return err
	}
	if err := e.RemoveRound(); err != nil {
		return err
	}
	return e.pair(Round{Method: roundMethod, Redraws: round.Redraws + 1})
}

// pair draws the next round, of which it is given the method and the count of redraws.
func (e *Event) pair(round Round) error {
	if err := e.CanPair(); err != nil {
		return err
	}
	if league, is := e.League(); is {
		league.drawLists()
		return nil
	}
	round.Number, round.Stage = e.LastRound()+1, e.NextStage()
	if e.hasTeams() {
		return e.Teams().pair(round)
	}
	standings, draw := e.place(e.LastRound(), round.Method), e.format().draw
	if round.Stage == Knockout {
		draw = e.pairKnockout
	}
	p, err := draw(round, standings)
	if err != nil {
		return err
	}
	if err := e.seat(round, p.games, standings.ledger); err != nil {
		return err
	}
	excused := e.excusedFrom(round.Number)
	for _, leave := range within(e.state.Leaves, round.Number) {
		if leave.Bye && round.Stage == Main && e.Player(leave.Player).Active() && !excused[leave.Player] {
			p.byes = append(p.byes, Bye{Round: round.Number, Player: leave.Player, Awarded: true})
		}
	}
	sortRecords(p.games)
	sortRecords(p.byes)
	e.state.Rounds = append(e.state.Rounds, round)
	e.state.Games = append(e.state.Games, p.games...)
	e.state.Byes = append(e.state.Byes, p.byes...)
	return nil
}

// entrants lists those to be paired in a main round. A stand-in is the last, if one is needed.
func (e *Event) entrants(round int) []Player {
	players := make([]Player, 0, len(e.state.Players))
	var standIns []Player
	excused := e.excusedFrom(round)
	for _, p := range e.state.Players {
		switch {
		case !p.Active() || e.onLeave(round, p.ID) || excused[p.ID]:
		case p.StandIn:
			standIns = append(standIns, p)
		default:
			players = append(players, p)
		}
	}
	if len(players)%2 == 1 && len(standIns) > 0 {
		players = append(players, standIns[0])
	}
	return players
}

// RemoveRound takes back the latest round, with any results that it has.
func (e *Event) RemoveRound() error {
	if _, err := e.Round(e.LastRound()); err != nil {
		return err
	}
	e.forgetLastRound()
	return e.floor().furnish()
}

func (e *Event) forgetLastRound() {
	s := &e.state
	round := s.Rounds[len(s.Rounds)-1]
	e.forgetDates(e.Games(round.Number)...)
	s.Games = s.Games[:len(s.Games)-len(e.Games(round.Number))]
	s.Byes = s.Byes[:len(s.Byes)-len(e.Byes(round.Number))]
	s.Rounds = s.Rounds[:round.Number-1]
	e.Teams().forgetRound(round.Number)
	for i := range s.Players {
		if e.mainRounds() == e.LastRound() {
			s.Players[i].CutSeed = 0
		}
		if e.LastRound() == 0 {
			s.Players[i].Slot = 0
		}
	}
}
