// Package calc is the referee's calculator for Twilight Struggle. Each kind of question is a type
// whose JSON is what the command line reads, and each answer carries its workings.
package calc

import (
	"cmp"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// Question is something to work out. An impossible one is refused with the rule that it breaks.
type Question interface {
	Answer() (Answer, error)
}

// Answer is what a question comes to. Its JSON holds the figures.
type Answer interface {
	Explain() Workings
}

// Workings are an answer in words.
type Workings struct {
	Verdict msg.Text   `json:"-"`
	Steps   []msg.Text `json:"-"`
}

// Explain implements Answer.
func (w Workings) Explain() Workings { return w }

func (w *Workings) note(steps ...msg.Text) { w.Steps = append(w.Steps, steps...) }

const (
	faces = 6
	// Events bend the rules, so operations and modifiers are held only to what could be meant.
	mostOps = 20
)

// Odds are the exact chance of something that hangs on dice.
type Odds struct {
	Chance float64 `json:"chance"`
	Ways   int     `json:"ways"`
	OutOf  int     `json:"out_of"`
}

func oddsOf(ways, outOf int) *Odds { return &Odds{float64(ways) / float64(outOf), ways, outOf} }

func (o Odds) text() msg.Text {
	return msg.Key("twilight.odds").Int("Ways", o.Ways).Int("OutOf", o.OutOf).Int("Percent", (200*o.Ways+o.OutOf)/(2*o.OutOf))
}

// within refuses a number that is off its track. The rule takes the facts Value, Min and Max.
func within(rule msg.Text, value, least, most int) error {
	if value < least || value > most {
		return msg.Invalid(rule.Int("Value", value).Int("Min", least).Int("Max", most))
	}
	return nil
}

func checkOps(ops int) error { return within(msg.Key("twilight.range.ops"), ops, 1, mostOps) }

func checkModifier(modifier int) error {
	return within(msg.Key("twilight.range.modifier"), modifier, -mostOps, mostOps)
}

func checkDie(die *int) error {
	if die == nil {
		return nil
	}
	return within(msg.Key("twilight.range.die"), *die, 1, faces)
}

func checkDefcon(defcon int) error {
	return within(msg.Key("twilight.range.defcon"), defcon, board.NuclearWar+1, board.Peace)
}

// checkTarget holds a coup or a realignment to its two conditions. The DEFCON may be unknown.
func checkTarget(b *board.Board, attacker board.Side, c board.Country, defcon *int) error {
	return cmp.Or(checkOpen(c, defcon), checkEnemyThere(b, attacker, c))
}

func checkOpen(c board.Country, defcon *int) error {
	if defcon == nil {
		return nil
	}
	if err := checkDefcon(*defcon); err != nil || *defcon >= c.Region().LeastDefcon() {
		return err
	}
	return msg.Invalid(msg.Key("twilight.defcon.forbids").With("Country", c.Name()).With("Region", c.Region().Name()).
		Int("Defcon", *defcon).Int("Least", c.Region().LeastDefcon()))
}

func checkEnemyThere(b *board.Board, attacker board.Side, c board.Country) error {
	if b[c][attacker.Enemy()] == 0 {
		return msg.Invalid(msg.Key("twilight.no_enemy").With("Country", c.Name()).With("Enemy", attacker.Enemy().Name()))
	}
	return nil
}

// signed writes a modifier, with its sign.
func signed(n int) msg.Text {
	if n < 0 {
		return msg.Raw("–" + strconv.Itoa(-n))
	}
	return msg.Raw("+" + strconv.Itoa(n))
}

// standing words the influence in a country: "Iran: US 1, USSR 3".
func standing(c board.Country, p board.Pair) msg.Text {
	return msg.Key("twilight.influence").With("Country", c.Name()).Int("US", p[board.US]).Int("USSR", p[board.USSR])
}

func names(countries []board.Country) msg.Text {
	texts := make([]msg.Text, len(countries))
	for i, c := range countries {
		texts[i] = c.Name()
	}
	return msg.All(texts)
}
