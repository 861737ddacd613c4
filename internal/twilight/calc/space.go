package calc

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// Space asks what an attempt in the space race does, or without a die how likely it is to succeed.
type Space struct {
	OwnBox      int  `json:"own_box"` // 0 before the first
	OpponentBox int  `json:"opponent_box"`
	Ops         int  `json:"ops"`
	Die         *int `json:"die"`
	Attempts    int  `json:"attempts"` // those already made this turn
}

// SpaceAnswer answers Space, with either a roll or the odds.
type SpaceAnswer struct {
	Workings
	*SpaceRoll
	*Odds
}

// SpaceRoll is what one roll does.
type SpaceRoll struct {
	Success bool `json:"success"`
	VP      int  `json:"vp"` // for whoever rolled
}

// Answer implements Question.
func (q Space) Answer() (Answer, error) {
	if err := q.check(); err != nil {
		return nil, err
	}
	var a SpaceAnswer
	box := q.next()
	a.note(msg.Key("twilight.space.needs").Int("Box", box.Number).Int("Ops", box.Ops).Int("Roll", box.Roll))
	switch {
	case q.Die == nil:
		a.Odds = oddsOf(box.Roll, faces)
		a.Verdict = msg.Key("twilight.chance").With("Odds", a.text())
		q.arrive(&a.Workings)
	case *q.Die <= box.Roll:
		a.SpaceRoll = &SpaceRoll{Success: true, VP: q.arrive(&a.Workings)}
		a.Verdict = msg.Key("twilight.space.reached").Int("Die", *q.Die).Int("Box", box.Number).Int("VP", a.VP)
	default:
		a.SpaceRoll, a.Verdict = &SpaceRoll{}, msg.Key("twilight.space.failed").Int("Die", *q.Die)
	}
	return a, nil
}

func (q Space) next() board.Box { return board.SpaceTrack()[q.OwnBox] }

func (q Space) check() error {
	onTrack := func(box int) error { return within(msg.Key("twilight.range.box"), box, 0, board.LastBox) }
	allowed := 1
	if q.OwnBox >= board.TwoAttemptsBox && q.OpponentBox < board.TwoAttemptsBox {
		allowed = 2
	}
	switch err := cmp.Or(onTrack(q.OwnBox), onTrack(q.OpponentBox), checkOps(q.Ops), checkDie(q.Die),
		within(msg.Key("twilight.range.attempts"), q.Attempts, 0, 2)); {
	case err != nil:
		return err
	case q.OwnBox == board.LastBox:
		return msg.Invalid(msg.Key("twilight.space.finished"))
	case q.Attempts >= allowed:
		return msg.Invalid(msg.Key("twilight.space.no_attempt"))
	case q.Ops < q.next().Ops:
		return msg.Invalid(msg.Key("twilight.space.weak").Int("Box", q.next().Number).Int("Least", q.next().Ops).Int("Ops", q.Ops))
	}
	return nil
}

// arrive words what the next box brings, and returns its VP.
func (q Space) arrive(w *Workings) int {
	box := q.next()
	vp, order, ability := box.First, msg.Key("twilight.space.first"), msg.Key("twilight.space.gains")
	if q.OpponentBox >= box.Number {
		vp, order, ability = box.Second, msg.Key("twilight.space.second"), msg.Key("twilight.space.cancels")
	}
	w.note(order.Int("VP", vp))
	if !box.Ability.IsZero() {
		w.note(ability.With("Ability", box.Ability))
	}
	return vp
}
