package field

import "slices"

// spread fills s.fits with arrangements that keep the distances, and returns the square of the
// widest gap that it met. Random tries would miss a tight fit, such as the pack's four emplacements,
// so it starts from regular patterns, and then pushes the pieces apart, by millimetres if it must.
func (s *site) spread() Length {
	widest := -Width * Height
	for _, finest := range []Length{0, cm, 1} {
		for turns := range 1 << (s.count * (len(s.stances) - 1)) {
			for _, pattern := range patterns(s.count) {
				all := s.arrange(pattern, turns, finest != 1)
				if finest > 0 {
					s.push(all, finest)
				}
				widest = max(widest, s.tightest(all))
				if s.legal(all) {
					s.fits = append(s.fits, all)
				}
			}
		}
		if len(s.fits) > 0 {
			break
		}
	}
	return widest
}

// spot is a place in the room that a piece has, in sixtieths of the way across and down.
type spot struct{ across, down Length }

const whole = 60

// patterns returns the regular ways to spread n pieces: lines, zigzags and rows, in both directions.
func patterns(n int) [][]spot {
	step := func(i, of int) Length {
		if of == 1 {
			return whole / 2
		}
		return Length(whole * i / (of - 1))
	}
	shapes := []func(i int) spot{
		func(i int) spot { return spot{step(i, n), whole / 2} },
		func(i int) spot { return spot{step(i, n), step(i, n)} },
		func(i int) spot { return spot{step(i, n), step(i%2, 2)} },
		func(i int) spot { return spot{step(i/2, (n+1)/2), step(i%2, 2)} },
		func(i int) spot { // two rows around one in the middle
			if i == n-1 {
				return spot{whole / 2, whole / 2}
			}
			return spot{step(i/2, n/2), step(i%2, 2)}
		},
	}
	var all [][]spot
	for _, shape := range shapes {
		pattern, turned := make([]spot, n), make([]spot, n)
		for i := range n {
			pattern[i] = shape(i)
			turned[i] = spot{pattern[i].down, pattern[i].across}
		}
		all = append(all, pattern, turned)
	}
	return all
}

// arrange puts the pieces on a pattern. Bit i of turns chooses the stance of piece i.
func (s *site) arrange(pattern []spot, turns int, snapped bool) []box {
	all := make([]box, len(pattern))
	for i, at := range pattern {
		st := s.stances[turns>>i&1]
		c := st.corners
		all[i] = st.at(c.x+c.w*at.across/whole, c.y+c.h*at.down/whole)
		if snapped {
			all[i] = st.at(snap(all[i].x, c.x, c.right()), snap(all[i].y, c.y, c.bottom()))
		}
	}
	return all
}

// snap returns the nearest whole centimetre from first to last, or v if there is none.
func snap(v, first, last Length) Length {
	if first.ceil() > last {
		return v
	}
	return max(first.ceil(), min((v+cm/2).floor(), last.floor()))
}

// push moves each piece away from its nearest neighbour, in ever smaller steps, until none can gain.
func (s *site) push(all []box, finest Length) {
	steps := []Length{16 * cm, 4 * cm, cm, 3, 1}
	for _, step := range steps[:slices.Index(steps, finest)+1] {
		for moved := true; moved; {
			moved = false
			for i := range all {
				moved = s.nudge(all, i, step) || moved
			}
		}
	}
}

func (s *site) nudge(all []box, i int, step Length) bool {
	from, best := all[i], s.room(all, i, all[i])
	for _, dx := range [...]Length{-step, 0, step} {
		for _, dy := range [...]Length{-step, 0, step} {
			if b := (box{from.x + dx, from.y + dy, from.w, from.h}); s.allows(b) {
				if room := s.room(all, i, b); room > best {
					all[i], best = b, room
				}
			}
		}
	}
	return all[i] != from
}
