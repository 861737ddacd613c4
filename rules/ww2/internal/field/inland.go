package field

import (
	"math/rand/v2"
	"slices"
)

// clearances are the strips of ground that may be left between a scenario's piece and the edge, the best
// first. The widest lets a vehicle pass.
var clearances = []Length{8 * cm, 4 * cm, 2 * cm, cm}

// inlandOf returns a site like s that keeps its pieces as far from the edges as it can and still be as
// fair. It is s itself if they fit only by touching an edge.
func (b Brief) inlandOf(s *site, riverNorthSouth bool) *site {
	for _, clearance := range clearances {
		b.clearance = clearance
		if inland, problem := b.fit(riverNorthSouth); problem.IsZero() && inland.isAsFairAs(s) {
			return inland
		}
	}
	return s
}

func (s *site) isAsFairAs(other *site) bool {
	for i := range s.even {
		if tilt(s.even[i][0], i == 1) > max(tilt(other.even[i][0], i == 1), cm) {
			return false
		}
	}
	return true
}

// keep returns an arrangement if the site allows it, and otherwise draws another.
func (s *site) keep(all []box, eastWest bool, rng *rand.Rand) []box {
	if slices.ContainsFunc(all, func(b box) bool { return !s.allows(b) }) {
		return s.place(eastWest, rng)
	}
	return all
}
