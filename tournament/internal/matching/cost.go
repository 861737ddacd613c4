package matching

// Cost is a number in four tiers. Any difference in a tier outweighs all the
// tiers after it, so ranked criteria need not be squeezed into one 64-bit word.
// The algorithm only adds, halves and compares, and tiers allow all three.
//
// In each tier, the largest cost times the number of vertices must stay below
// 2⁶⁰. The tiers are fields because Go keeps those, unlike arrays, in registers.
type Cost struct{ First, Second, Third, Fourth int64 }

// Add returns c + d.
func (c Cost) Add(d Cost) Cost {
	return Cost{c.First + d.First, c.Second + d.Second, c.Third + d.Third, c.Fourth + d.Fourth}
}

// Less reports whether c is cheaper than d.
func (c Cost) Less(d Cost) bool {
	switch {
	case c.First != d.First:
		return c.First < d.First
	case c.Second != d.Second:
		return c.Second < d.Second
	case c.Third != d.Third:
		return c.Third < d.Third
	}
	return c.Fourth < d.Fourth
}

func (c Cost) sub(d Cost) Cost {
	return Cost{c.First - d.First, c.Second - d.Second, c.Third - d.Third, c.Fourth - d.Fourth}
}

func (c Cost) times(k int64) Cost {
	return Cost{c.First * k, c.Second * k, c.Third * k, c.Fourth * k}
}

// half is exact only if every tier is even.
func (c Cost) half() Cost {
	return Cost{c.First >> 1, c.Second >> 1, c.Third >> 1, c.Fourth >> 1}
}
