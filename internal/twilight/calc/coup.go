package calc

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// Coup asks what a coup does, or without a die how likely it is to succeed.
type Coup struct {
	Side      board.Side    `json:"side"`
	Country   board.Country `json:"country"`
	Influence board.Board   `json:"influence"`
	Ops       int           `json:"ops"`
	Die       *int          `json:"die"`
	Modifier  int           `json:"modifier"` // from events
	Defcon    *int          `json:"defcon"`
	Military  int           `json:"military"` // the side's military operations so far
}

// CoupAnswer answers Coup, with either a roll or the odds.
type CoupAnswer struct {
	Workings
	*CoupRoll
	*Odds
	Military   int  `json:"military"`         // the side's military operations afterwards
	Defcon     *int `json:"defcon,omitempty"` // afterwards
	NuclearWar bool `json:"nuclear_war"`
}

// CoupRoll is what one roll does.
type CoupRoll struct {
	Margin int        `json:"margin"`
	After  board.Pair `json:"after"`
}

// Answer implements Question.
func (q Coup) Answer() (Answer, error) {
	if err := cmp.Or(checkOps(q.Ops), checkDie(q.Die), checkModifier(q.Modifier), checkMilitary(q.Military),
		checkTarget(&q.Influence, q.Side, q.Country, q.Defcon)); err != nil {
		return nil, err
	}
	var a CoupAnswer
	a.note(standing(q.Country, q.Influence[q.Country]))
	if q.Die == nil {
		q.weigh(&a)
	} else {
		q.resolve(&a)
	}
	a.Military = min(q.Military+q.Ops, board.MostMilitary)
	a.note(msg.Key("twilight.coup.military").With("Side", q.Side.Name()).Int("From", min(q.Military, board.MostMilitary)).Int("To", a.Military))
	q.lowerDefcon(&a)
	return a, nil
}

func (q Coup) roll(die int) CoupRoll {
	r := CoupRoll{Margin: die + q.Ops + q.Modifier - 2*q.Country.Stability(), After: q.Influence[q.Country]}
	gain := max(r.Margin, 0)
	removed := min(gain, r.After[q.Side.Enemy()])
	r.After[q.Side.Enemy()] -= removed
	r.After[q.Side] += gain - removed
	return r
}

// sum words what is added to the die.
func (q Coup) sum() msg.Text {
	text := msg.Key("twilight.coup.sum")
	if q.Modifier != 0 {
		text = msg.Key("twilight.coup.sum_modified").With("Modifier", signed(q.Modifier))
	}
	return text.Int("Ops", q.Ops).Int("Stability", q.Country.Stability())
}

func (q Coup) resolve(a *CoupAnswer) {
	r, before := q.roll(*q.Die), q.Influence[q.Country]
	a.CoupRoll, a.Verdict = &r, msg.Key("twilight.coup.failed")
	a.note(msg.Key("twilight.coup.margin").Int("Die", *q.Die).With("Sum", q.sum()).With("Margin", signed(r.Margin)))
	if enemy := q.Side.Enemy(); r.Margin > 0 {
		a.Verdict = msg.Key("twilight.coup.succeeded").With("After", standing(q.Country, r.After))
		a.note(msg.Key("twilight.coup.effect").With("Enemy", enemy.Name()).Int("Removed", before[enemy]-r.After[enemy]).
			With("Side", q.Side.Name()).Int("Added", r.After[q.Side]-before[q.Side]))
	}
}

func (q Coup) weigh(a *CoupAnswer) {
	a.note(msg.Key("twilight.coup.needs").With("Sum", q.sum()))
	ways := 0
	for die := 1; die <= faces; die++ {
		if r := q.roll(die); r.Margin > 0 {
			ways++
			a.note(msg.Key("twilight.coup.on_roll").Int("Die", die).With("Margin", signed(r.Margin)).With("After", standing(q.Country, r.After)))
		}
	}
	a.Odds = oddsOf(ways, faces)
	a.Verdict = msg.Key("twilight.chance").With("Odds", a.text())
}

func (q Coup) lowerDefcon(a *CoupAnswer) {
	switch {
	case !q.Country.Battleground():
		a.Defcon = q.Defcon
		a.note(msg.Key("twilight.coup.defcon_stays"))
	case q.Defcon == nil:
		a.note(msg.Key("twilight.coup.defcon_falls"))
	default:
		a.Defcon = new(*q.Defcon - 1)
		a.note(msg.Key("twilight.coup.defcon_falls_to").Int("Defcon", *a.Defcon))
		a.NuclearWar = *a.Defcon == board.NuclearWar
		if a.NuclearWar {
			a.Verdict = msg.Key("twilight.coup.nuclear_war")
		}
	}
}
