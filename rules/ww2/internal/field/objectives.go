package field

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// place draws places for the scenario's own pieces, in reading order. It starts from an arrangement
// that fits, and wanders from it by steps that are legal and never favour a side more than before.
func (s *site) place(eastWest bool, rng *rand.Rand) []box {
	all := s.fairest(eastWest, rng)
	tilted, trial := tilt(all, eastWest), make([]box, len(all))
	for range 16 * len(all) {
		copy(trial, all)
		s.shift(trial, eastWest, rng)
		if !s.legal(trial) {
			continue
		}
		if t := tilt(trial, eastWest); t <= max(tilted, cm) {
			copy(all, trial)
			tilted = t
		}
	}
	slices.SortFunc(all, func(a, b box) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.y, b.y)) })
	return all
}

// fairest returns one of the known arrangements that favour a side least, perhaps mirrored.
func (s *site) fairest(eastWest bool, rng *rand.Rand) []box {
	best := s.even[0]
	if eastWest {
		best = s.even[1]
	}
	all := slices.Clone(best[rng.IntN(len(best))])
	if rng.IntN(2) == 0 {
		return all
	}
	mirrored := slices.Clone(all)
	for i, b := range all {
		mirrored[i].x = Width - b.right()
	}
	if s.legal(mirrored) {
		return mirrored
	}
	return all
}

// rank fills s.even.
func (s *site) rank() {
	for i := range s.even {
		least := Width
		for _, fit := range s.fits {
			t := max(tilt(fit, i == 1), cm)
			if t < least {
				least, s.even[i] = t, nil
			}
			if t == least {
				s.even[i] = append(s.even[i], fit)
			}
		}
	}
}

// shift moves one piece along the front, or moves it anywhere and gives another piece the same
// distance from the other side.
func (s *site) shift(all []box, eastWest bool, rng *rand.Rand) {
	i, j := rng.IntN(len(all)), rng.IntN(len(all))
	st := s.stances[rng.IntN(len(s.stances))]
	c := st.corners
	to := st.at(s.inland(c.x, c.right(), Width-st.w, rng), s.inland(c.y, c.bottom(), Height-st.h, rng)).transposedIf(eastWest)
	if i == j {
		to.y = (all[i].transposedIf(eastWest).midY() - to.h/2).floor()
	} else {
		twin := all[j].transposedIf(eastWest)
		twin.y = (wholeTable.transposedIf(eastWest).h - to.midY() - twin.h/2).floor()
		all[j] = twin.transposedIf(eastWest)
	}
	all[i] = to.transposedIf(eastWest)
}

// inland draws a place from first to last that, if it can, leaves room to fight around the piece.
func (s *site) inland(first, last, edge Length, rng *rand.Rand) Length {
	const room = 14 * cm
	if from, to := max(first, room), min(last, edge-room); from <= to {
		first, last = from, to
	}
	return between(first, last, rng)
}

// between draws a whole centimetre from first to last, or returns first if there is none.
func between(first, last Length, rng *rand.Rand) Length {
	if first.ceil() > last {
		return first
	}
	return first.ceil() + Cm(rng.IntN(int((last-first.ceil())/cm)+1))
}

// tilt measures how far the pieces favour a side: it is the most by which one side's nearest piece,
// or second nearest, and so on, is nearer than the other's.
func tilt(all []box, eastWest bool) Length {
	depths := make([]Length, 0, 8)
	for _, b := range all {
		depths = append(depths, b.transposedIf(eastWest).midY())
	}
	slices.Sort(depths)
	var most Length
	for i, depth := range depths {
		most = max(most, abs(depth+depths[len(depths)-1-i]-wholeTable.transposedIf(eastWest).h))
	}
	return most
}
