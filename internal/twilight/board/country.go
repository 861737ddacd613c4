package board

import (
	"iter"
	"slices"

	"arbitro/internal/msg"
)

// Country is one space of the map.
type Country int

// entry is what the map prints about a country.
type entry struct {
	english, italian string
	region           Region
	stability        int
	traits           trait
	neighbours       []Country
}

type trait uint8

const (
	battleground trait = 1 << iota
	nextToUS
	nextToUSSR
	southeast
)

// Countries yields every country, region by region.
func Countries() iter.Seq[Country] {
	return func(yield func(Country) bool) {
		for c := range Country(countryCount) {
			if !yield(c) {
				return
			}
		}
	}
}

// Name returns what the country is called.
func (c Country) Name() msg.Text { return named(atlas[c].english, atlas[c].italian) }

// Region returns the one of the six regions that the country is in.
func (c Country) Region() Region { return atlas[c].region }

// Stability returns the lead in influence that controls the country.
func (c Country) Stability() int { return atlas[c].stability }

// Battleground reports whether the map prints the country as one.
func (c Country) Battleground() bool { return c.has(battleground) }

// NextTo reports whether the country is adjacent to a superpower.
func (c Country) NextTo(s Side) bool { return c.has([2]trait{nextToUS, nextToUSSR}[s]) }

// Neighbours lists the adjacent countries.
func (c Country) Neighbours() []Country { return slices.Clone(atlas[c].neighbours) }

func (c Country) has(t trait) bool { return atlas[c].traits&t != 0 }

// MarshalText writes the country's English name.
func (c Country) MarshalText() ([]byte, error) { return []byte(atlas[c].english), nil }

// UnmarshalText reads a name as FindCountry does.
func (c *Country) UnmarshalText(name []byte) (err error) {
	*c, err = FindCountry(string(name))
	return err
}
