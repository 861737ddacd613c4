package calc

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// Realign asks what a realignment roll does, or without dice how likely a side is to remove influence.
type Realign struct {
	Side      *board.Side   `json:"side"` // who acts; a roll comes out the same for either
	Country   board.Country `json:"country"`
	Influence board.Board   `json:"influence"`
	Dice      *board.Pair   `json:"dice"`
	Extra     board.Pair    `json:"extra"` // modifiers from events
	Defcon    *int          `json:"defcon"`
}

// RealignAnswer answers Realign, with either what is left or the odds.
type RealignAnswer struct {
	Workings
	*Odds
	Modifiers board.Pair  `json:"modifiers"` // those from the board
	After     *board.Pair `json:"after,omitempty"`
}

// Answer implements Question.
func (q Realign) Answer() (Answer, error) {
	if err := q.check(); err != nil {
		return nil, err
	}
	var a RealignAnswer
	a.note(standing(q.Country, q.Influence[q.Country]))
	var bonus board.Pair
	for _, s := range board.Sides() {
		var reasons []msg.Text
		a.Modifiers[s], reasons = q.modifier(s)
		bonus[s] = a.Modifiers[s] + q.Extra[s]
		if q.Extra[s] != 0 {
			reasons = append(reasons, msg.Key("twilight.realign.events").With("Modifier", signed(q.Extra[s])))
		}
		if len(reasons) == 0 {
			a.note(msg.Key("twilight.realign.plain").With("Side", s.Name()))
		} else {
			a.note(msg.Key("twilight.realign.modifier").With("Side", s.Name()).With("Modifier", signed(bonus[s])).With("Reasons", msg.All(reasons)))
		}
	}
	if q.Dice == nil {
		q.weigh(&a, bonus)
	} else {
		q.resolve(&a, bonus)
	}
	return a, nil
}

func (q Realign) check() error {
	err := cmp.Or(checkModifier(q.Extra[board.US]), checkModifier(q.Extra[board.USSR]))
	if q.Dice != nil {
		err = cmp.Or(err, checkDie(&q.Dice[board.US]), checkDie(&q.Dice[board.USSR]))
	}
	switch {
	case q.Side != nil:
		return cmp.Or(err, checkTarget(&q.Influence, *q.Side, q.Country, q.Defcon))
	case q.Dice == nil:
		return msg.Invalid(msg.Key("twilight.realign.needs_side"))
	case q.Influence[q.Country] == board.Pair{}:
		return msg.Invalid(msg.Key("twilight.realign.empty").With("Country", q.Country.Name()))
	}
	return cmp.Or(err, checkOpen(q.Country, q.Defcon))
}

// modifier returns what the board adds to a side's die: one for each reason.
func (q Realign) modifier(s board.Side) (int, []msg.Text) {
	var reasons []msg.Text
	for _, c := range slices.Sorted(slices.Values(q.Country.Neighbours())) {
		if q.Influence.Controls(s, c) {
			reasons = append(reasons, msg.Key("twilight.realign.neighbour").With("Country", c.Name()))
		}
	}
	if q.Country.NextTo(s) {
		reasons = append(reasons, msg.Key("twilight.realign.superpower"))
	}
	if held := q.Influence[q.Country]; held[s] > held[s.Enemy()] {
		reasons = append(reasons, msg.Key("twilight.realign.more"))
	}
	return len(reasons), reasons
}

func (q Realign) resolve(a *RealignAnswer, bonus board.Pair) {
	after, totals := q.Influence[q.Country], bonus
	for _, s := range board.Sides() {
		totals[s] += q.Dice[s]
		a.note(msg.Key("twilight.realign.roll").With("Side", s.Name()).Int("Die", q.Dice[s]).With("Modifier", signed(bonus[s])).Int("Total", totals[s]))
	}
	a.After, a.Verdict = &after, msg.Key("twilight.realign.nothing")
	winner, won := VP(totals.Net()).Leader()
	if !won {
		return
	}
	loser := winner.Enemy()
	difference := totals[winner] - totals[loser]
	removed := min(difference, after[loser])
	after[loser] -= removed
	a.note(msg.Key("twilight.realign.loses").With("Side", loser.Name()).Int("Difference", difference).Int("Removed", removed))
	if removed > 0 {
		a.Verdict = msg.Key("twilight.realign.removed").With("Side", loser.Name()).Int("Removed", removed).With("After", standing(q.Country, after))
	}
}

func (q Realign) weigh(a *RealignAnswer, bonus board.Pair) {
	own, enemy := *q.Side, q.Side.Enemy()
	wins, losses := 0, 0
	for roll := range faces * faces {
		switch lead := roll/faces + bonus[own] - roll%faces - bonus[enemy]; {
		case lead > 0:
			wins++
		case lead < 0:
			losses++
		}
	}
	a.Odds = oddsOf(wins, faces*faces)
	a.Verdict = msg.Key("twilight.realign.chance").With("Side", own.Name()).With("Odds", a.text())
	a.note(msg.Key("twilight.realign.ways").With("Side", own.Name()).Int("Wins", wins).Int("Ties", faces*faces-wins-losses).Int("Losses", losses))
	if q.Influence[q.Country][own] > 0 {
		a.note(msg.Key("twilight.realign.risk").With("Odds", oddsOf(losses, faces*faces).text()))
	}
}
