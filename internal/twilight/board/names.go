package board

import (
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/search"
)

// named is a name on the map. Such names are not in the catalogues, since they are read as well as
// shown, and in both languages at once.
func named(english, italian string) msg.Text {
	return msg.Text{Words: map[string]string{"en": english, "it": italian}}
}

// spelling is one way to write the name of a country or a region.
type spelling[T any] struct {
	of           T
	shown, plain string
}

type gazetteer[T any] []spelling[T]

// add enters names. Either half of one such as "Laos/Cambodia" is enough.
func (g *gazetteer[T]) add(of T, names ...string) {
	for _, name := range names {
		*g = append(*g, spelling[T]{of, name, search.Letters(name)})
		if first, second, double := strings.Cut(name, "/"); double {
			*g = append(*g, spelling[T]{of, name, search.Letters(first)}, spelling[T]{of, name, search.Letters(second)})
		}
	}
}

func (g gazetteer[T]) find(name string, unknown msg.Text) (none T, err error) {
	wanted := search.Letters(name)
	for _, s := range g {
		if s.plain == wanted {
			return s.of, nil
		}
	}
	name = plaintext.Excerpt(name)
	return none, msg.NotFound(unknown.Str("Value", name).Str("Nearest", g.nearest(search.Letters(name))))
}

// nearest returns the first name that starts as wanted does, or else the one fewest edits away.
func (g gazetteer[T]) nearest(wanted string) (shown string) {
	least := math.MaxInt
	for _, s := range g {
		if strings.HasPrefix(s.plain, wanted) {
			return s.shown
		}
		edits := levenshtein.ComputeDistance(wanted, s.plain)
		if slipped(wanted, s.plain) {
			edits = 0
		}
		if edits < least {
			shown, least = s.shown, edits
		}
	}
	return shown
}

// slipped reports whether wanted is a name with its letters out of order, or with its first word cut
// down to the initial, as in "N. Korea".
func slipped(wanted, name string) bool {
	const shortestLastWord = 4
	if len(wanted) > shortestLastWord && wanted[0] == name[0] && strings.HasSuffix(name, wanted[1:]) {
		return true
	}
	return slices.Equal(slices.Sorted(slices.Values([]rune(wanted))), slices.Sorted(slices.Values([]rune(name))))
}

var countryNames = sync.OnceValue(func() (g gazetteer[Country]) {
	for c := range Countries() {
		g.add(c, atlas[c].english, atlas[c].italian)
	}
	g.add(UnitedKingdom, "UK")
	g.add(SEAfricanStates, "Southeast African States")
	return g
})

var regionNames = sync.OnceValue(func() (g gazetteer[Region]) {
	for _, r := range Scored() {
		g.add(r, regions[r].english, regions[r].italian)
	}
	g.add(SoutheastAsia, "Sud-Est Asiatico")
	return g
})

// FindCountry reads a country's name in English or Italian. For one that is not on the map, the
// error suggests the nearest.
func FindCountry(name string) (Country, error) {
	return countryNames().find(name, msg.Key("twilight.unknown_country"))
}

// Starting lists the countries that have a name, in either language, that starts with some letters.
func Starting(letters string) (found []Country) {
	wanted, seen := search.Letters(letters), map[Country]bool{}
	for _, s := range countryNames() {
		if strings.HasPrefix(s.plain, wanted) && !seen[s.of] {
			found, seen[s.of] = append(found, s.of), true
		}
	}
	return found
}
