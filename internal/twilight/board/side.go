package board

import (
	"encoding/json"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
)

// Side is one of the two superpowers. It indexes a Pair.
type Side int

// The sides.
const (
	US Side = iota
	USSR
)

// Sides lists both sides.
func Sides() [2]Side { return [2]Side{US, USSR} }

// Enemy returns the other side.
func (s Side) Enemy() Side { return 1 - s }

// Faction returns the side as an event knows it.
func (s Side) Faction() rules.Faction { return [2]rules.Faction{"us", "ussr"}[s] }

// Name returns what the side is called.
func (s Side) Name() msg.Text { return msg.Key("faction." + string(s.Faction())) }

// MarshalText writes the side's id.
func (s Side) MarshalText() ([]byte, error) { return []byte(s.Faction()), nil }

// UnmarshalText reads a side's id, or its name in either language.
func (s *Side) UnmarshalText(text []byte) error {
	switch strings.ToLower(string(text)) {
	case "us", "usa":
		*s = US
	case "ussr", "urss":
		*s = USSR
	default:
		choices := msg.AnyOf([]rules.Faction{US.Faction(), USSR.Faction()})
		return msg.Invalid(msg.Key("value.choice").Str("Value", string(text)).With("Choices", choices))
	}
	return nil
}

// Pair is a number for each side.
type Pair [2]int

// Net returns the US's number less the USSR's.
func (p Pair) Net() int { return p[US] - p[USSR] }

// UnmarshalJSON insists on two numbers, where encoding/json would pad or cut the list.
func (p *Pair) UnmarshalJSON(data []byte) error {
	var numbers []int
	if json.Unmarshal(data, &numbers) != nil || len(numbers) != len(p) {
		return msg.Invalid(msg.Key("twilight.not_a_pair").Str("Value", plaintext.Excerpt(string(data))))
	}
	*p = Pair(numbers)
	return nil
}
