// Package board holds the facts that are printed on the board of Twilight Struggle, the game by
// Ananda Gupta and Jason Matthews (GMT Games), and the influence that stands on it.
package board

import (
	"encoding/json"
	"maps"
	"slices"

	"arbitro/internal/msg"
)

// MostInfluence is more than any game puts in one country.
const MostInfluence = 99

// Board is both sides' influence in every country.
type Board [countryCount]Pair

// Controls reports whether a side leads in a country by at least its stability.
func (b *Board) Controls(s Side, c Country) bool { return b[c][s]-b[c][s.Enemy()] >= c.Stability() }

// Controller returns the side that controls a country, if either does.
func (b *Board) Controller(c Country) (Side, bool) {
	if b.Controls(USSR, c) {
		return USSR, true
	}
	return US, b.Controls(US, c)
}

// MarshalJSON writes the countries that hold any influence, by their English names.
func (b Board) MarshalJSON() ([]byte, error) {
	held := map[Country]Pair{}
	for c := range Countries() {
		if b[c] != (Pair{}) {
			held[c] = b[c]
		}
	}
	return json.Marshal(held)
}

// UnmarshalJSON reads pairs by the names of countries. Those left out are empty.
func (b *Board) UnmarshalJSON(data []byte) error {
	var held map[string]json.RawMessage
	if json.Unmarshal(data, &held) != nil {
		return msg.Invalid(msg.Key("twilight.not_a_board"))
	}
	*b = Board{}
	var given [countryCount]bool
	for _, name := range slices.Sorted(maps.Keys(held)) {
		c, err := FindCountry(name)
		if err != nil {
			return err
		}
		if given[c] {
			return msg.Invalid(msg.Key("value.repeated").With("Value", c.Name()))
		}
		given[c] = true
		if err := b[c].UnmarshalJSON(held[name]); err != nil {
			return msg.Within(msg.Key("twilight.about").With("What", c.Name()), err)
		}
		if slices.Min(b[c][:]) < 0 || slices.Max(b[c][:]) > MostInfluence {
			return msg.Invalid(msg.Key("twilight.bad_influence").With("Country", c.Name()).Int("Max", MostInfluence))
		}
	}
	return nil
}
