package board

import "arbitro/internal/msg"

// Region is a part of the map that a card scores.
type Region int

// The six regions, and the part of Asia that has a scoring card of its own.
const (
	Europe Region = iota
	MiddleEast
	Asia
	Africa
	CentralAmerica
	SouthAmerica
	SoutheastAsia
)

// Worth is the VP for each standing in a region. Control of Europe has none: it wins the game.
type Worth struct {
	Presence, Domination, Control int
}

var regions = [...]struct {
	english, italian string
	worth            Worth
	leastDefcon      int
}{
	Europe:         {"Europe", "Europa", Worth{3, 7, 0}, 5},
	MiddleEast:     {"Middle East", "Medio Oriente", Worth{3, 5, 7}, 3},
	Asia:           {"Asia", "Asia", Worth{3, 7, 9}, 4},
	Africa:         {"Africa", "Africa", Worth{1, 4, 6}, 2},
	CentralAmerica: {"Central America", "America Centrale", Worth{1, 3, 5}, 2},
	SouthAmerica:   {"South America", "Sud America", Worth{2, 5, 6}, 2},
	SoutheastAsia:  {"Southeast Asia", "Asia Sud-Orientale", Worth{}, 4},
}

// Regions lists the six regions, which hold every country once.
func Regions() []Region {
	return []Region{Europe, MiddleEast, Asia, Africa, CentralAmerica, SouthAmerica}
}

// Scored lists everything that has a scoring card.
func Scored() []Region { return append(Regions(), SoutheastAsia) }

// Name returns what the region is called.
func (r Region) Name() msg.Text { return named(regions[r].english, regions[r].italian) }

// Worth returns what the region's card gives.
func (r Region) Worth() Worth { return regions[r].worth }

// LeastDefcon returns the lowest DEFCON that allows a coup or a realignment in the region.
func (r Region) LeastDefcon() int { return regions[r].leastDefcon }

// Countries lists the region's countries.
func (r Region) Countries() (countries []Country) {
	for c := range Countries() {
		if c.Region() == r || (r == SoutheastAsia && c.has(southeast)) {
			countries = append(countries, c)
		}
	}
	return countries
}

// MarshalText writes the region's English name.
func (r Region) MarshalText() ([]byte, error) { return []byte(regions[r].english), nil }

// UnmarshalText reads a region's name in either language.
func (r *Region) UnmarshalText(name []byte) (err error) {
	*r, err = regionNames().find(string(name), msg.Key("twilight.unknown_region"))
	return err
}
