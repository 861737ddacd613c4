package tournament

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament/internal/swiss"
)

// alternatives is how many other opponents are accounted for, for each player.
const alternatives = 3

// Why explains a player's game or bye in a round: where the two stood, and for each of the nearest
// other opponents, the first criterion on which that choice would have made the round worse.
func (e *Event) Why(number int, id PlayerID) ([]msg.Text, error) {
	round, err := e.Round(number)
	if err != nil {
		return nil, err
	}
	if e.hasTeams() {
		return e.Teams().whyPlayer(round, id)
	}
	p := e.placeOf(number, id)
	var reasons []msg.Text
	switch {
	case !p.seated && p.bye.Player == 0:
		return nil, msg.NotFound(msg.Key("rearrange.not_in").With("Name", e.nameOf(id)).Int("Round", number))
	case p.bye.Awarded:
		return []msg.Text{msg.Key("why.awarded")}, nil
	case slices.Contains(p.game.Notes, noteArranged):
		return p.game.NoteTexts(), nil
	case round.Method == 0:
		return []msg.Text{msg.Key("why.elsewhere")}, nil
	case slices.Contains(p.game.Notes, noteByHand):
	case round.Stage == Knockout:
		reasons = append(reasons, msg.Key("why.knockout").With("Name", e.nameOf(id)).Int("Seed", e.Player(id).CutSeed))
	default:
		reasons = e.format().explain(round, id)
	}
	if p.seated {
		reasons = append(reasons, p.game.NoteTexts()...)
		reasons = append(reasons, e.whyHere(p.game)...)
	}
	return reasons, nil
}

// inquiry is a Swiss round, put back into the terms in which it was paired.
type inquiry struct {
	*Event
	field
	mate []int // by position; swiss.NoBye for the bye
}

func (s swissFormat) newInquiry(round Round) inquiry {
	var players, standIns []Player
	for id := range s.entered(round.Number) {
		switch bye, _ := find(s.state.Byes, Bye{Round: round.Number, Player: id}.Key()); {
		case bye.Awarded:
		case s.Player(id).StandIn:
			standIns = append(standIns, s.Player(id))
		default:
			players = append(players, s.Player(id))
		}
	}
	// The draw that orders equal players took them in the order that entrants gives.
	sortRecords(players)
	players = append(players, standIns...)
	q := inquiry{Event: s.Event, field: s.field(round, s.place(round.Number-1, round.Method), players)}
	position := map[PlayerID]int{}
	for i, id := range q.ids {
		position[id] = i
	}
	q.mate = slices.Repeat([]int{swiss.NoBye}, len(players))
	for _, g := range s.Games(round.Number) {
		a, b := position[g.Seats[rules.A].Player], position[g.Seats[rules.B].Player]
		q.mate[a], q.mate[b] = b, a
	}
	return q
}

func (q inquiry) explain(id PlayerID) []msg.Text {
	a := slices.Index(q.ids, id)
	b := q.mate[a]
	if b == swiss.NoBye {
		reasons := []msg.Text{msg.Key("why.bye"), q.standing(a)}
		for other := len(q.ids) - 1; other > a && len(reasons) < 2+alternatives; other-- {
			reasons = append(reasons, q.instead(msg.Key("why.not_bye").With("Other", q.at(other)), other, swiss.NoBye, a))
		}
		return reasons
	}
	a, b = min(a, b), max(a, b)
	reasons := []msg.Text{q.standing(a), q.standing(b)}
	if b-a == 1 {
		return append(reasons, msg.Key("why.neighbours"))
	}
	// The player just above is one of the nearest too, if that one was paired further down.
	for other := max(0, a-1); other < b && other <= a+alternatives; other++ {
		if other > a || (other < a && q.mate[other] > a) {
			reasons = append(reasons, q.instead(msg.Key("why.not_against").With("Name", q.at(a)).With("Other", q.at(other)), a, other, q.mate[other]))
		}
	}
	return reasons
}

func (q inquiry) at(position int) msg.Text { return q.nameOf(q.ids[position]) }

func (q inquiry) standing(position int) msg.Text {
	return msg.Key("why.standing").With("Name", q.at(position)).Count(q.Field.Players[position].Points).Int("Position", position+1)
}

// instead weighs the round against the one in which a meets x, and a's opponent meets x's. Any but a
// may be the bye.
func (q inquiry) instead(question msg.Text, a, x, xMate int) msg.Text {
	cost := func(one, other int) swiss.Cost {
		if one == swiss.NoBye {
			one, other = other, one
		}
		if one == swiss.NoBye {
			return swiss.Cost{}
		}
		return q.Cost(one, other)
	}
	b := q.mate[a]
	order, criterion := cost(a, x).Add(cost(b, xMate)).Compare(cost(a, b).Add(cost(x, xMate)))
	answer := msg.Key("why.other_reason")
	switch {
	case order == 0:
		answer = msg.Key("why.as_good")
	case order > 0 && cost(a, x)[criterion] > cost(a, b)[criterion] && criterion != swiss.Position:
		answer = msg.Key("why.own." + criterionNames[criterion])
	case order > 0:
		answer = msg.Key("why.others").With("Trouble", msg.Key("why.other."+criterionNames[criterion]))
	}
	return question.With("Answer", answer)
}

var criterionNames = [swiss.Criteria]string{
	swiss.Rematch: "rematch", swiss.SecondBye: "second_bye", swiss.KeptApart: "apart", swiss.StrictMirror: "mirror",
	swiss.ByePoints: "bye_points", swiss.PointGap: "gap", swiss.Mirror: "mirror", swiss.SameDue: "due",
	swiss.Float: "float", swiss.Position: "position",
}

// whyHere explains a game's table, scenario and factions.
func (e *Event) whyHere(g Game) []msg.Text {
	var reasons []msg.Text
	l := e.ledger(g.Round - 1)
	for _, seat := range g.Seats {
		p := e.Player(seat.Player)
		about := func(key string) msg.Text { return msg.Key(key).Str("Name", p.Name) }
		played := func(match func(Line) bool) bool {
			return slices.ContainsFunc(l.linesOf(p.ID), func(line Line) bool { return line.Met() && match(line) })
		}
		switch {
		case p.Pin == g.Table:
			reasons = append(reasons, about("why.pinned"))
		case g.Scenario == "":
		case played(func(line Line) bool { return line.table == g.Table }):
			reasons = append(reasons, about("why.table_again"))
		case played(func(line Line) bool { return line.Scenario == g.Scenario }):
			reasons = append(reasons, about("why.scenario_again"))
		}
		switch {
		case seat.Faction == "":
		case p.Faction == seat.Faction:
			reasons = append(reasons, about("why.faction_fixed").With("Faction", e.game.FactionName(seat.Faction)))
		case e.isLeague(): // its games are played in any order
		case e.due(p, l) == e.factionNumber(seat.Faction):
			reasons = append(reasons, about("why.faction_due").With("Faction", e.game.FactionName(seat.Faction)))
		}
	}
	return reasons
}
