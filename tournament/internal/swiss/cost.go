package swiss

import (
	"cmp"
	"slices"

	"arbitro/tournament/internal/matching"
)

// Criterion is one thing that makes a round worse. Each outranks all after it.
type Criterion int

// The criteria, and what each counts for a game or a bye.
const (
	Rematch      Criterion = iota // earlier meetings of the two players
	SecondBye                     // earlier byes of the player with the bye
	KeptApart                     // 1 for club-mates, or a pair that the organiser named
	StrictMirror                  // Mirror, in a strict field
	ByePoints                     // points of the player with the bye
	PointGap                      // the difference in points, squared
	Mirror                        // 1 if both are fixed to the same faction
	SameDue                       // 1 if both are due the same faction
	Float                         // players outside their points group who have been before
	Position                      // the difference in position; for the bye, the distance from last

	Criteria = iota // how many there are
)

// Cost is how far a game, a bye or a whole round falls short on each criterion.
type Cost [Criteria]int64

// Add returns the cost of both c and d.
func (c Cost) Add(d Cost) Cost {
	for i := range c {
		c[i] += d[i]
	}
	return c
}

// Compare returns -1 if c is better than d and +1 if it is worse, with the
// criterion that decides. For equal costs it returns 0 and Criteria.
func (c Cost) Compare(d Cost) (order int, decider Criterion) {
	for i := range c {
		if c[i] != d[i] {
			return cmp.Compare(c[i], d[i]), Criterion(i)
		}
	}
	return 0, Criteria
}

// widestGap is far beyond any event, and keeps sums of squares within 64 bits.
const widestGap = 1 << 22

// Cost returns the cost of the game a against b, or of a's bye if b is NoBye.
func (f Field) Cost(a, b int) Cost {
	var c Cost
	if p := &f.Players[a]; b == NoBye {
		c[SecondBye], c[ByePoints], c[Position] = int64(p.Byes), int64(p.Points), distance(a, len(f.Players)-1)
	} else {
		c.setGame(&f, a, b)
	}
	return c
}

// setGame fills in a zero Cost in place: copying one would take longer than this.
func (c *Cost) setGame(f *Field, a, b int) {
	p, q := &f.Players[a], &f.Players[b]
	c.setImpersonal(p, q, f.Strict)
	for _, opponent := range p.Met {
		if opponent == b {
			c[Rematch]++
		}
	}
	c[KeptApart] = count(p.Club != 0 && p.Club == q.Club || slices.Contains(p.Apart, b))
	c[Position] = distance(a, b)
}

// setImpersonal fills in the criteria that would be the same for any two
// players with these points, factions and floats.
func (c *Cost) setImpersonal(p, q *Player, strict bool) {
	gap := min(distance(p.Points, q.Points), widestGap)
	c[PointGap] = gap * gap
	c[Mirror] = count(p.Fixed != 0 && p.Fixed == q.Fixed)
	c[StrictMirror] = c[Mirror] * count(strict)
	c[SameDue] = count(p.due() != 0 && p.due() == q.due())
	if gap != 0 {
		c[Float] = count(p.Floats > 0) + count(q.Floats > 0)
	}
}

// packed puts the criteria in the matcher's four tiers. Within a tier, each has
// the bits for its sum over 8,191 games, so that it never carries into the one
// above. Position has a place only in fields of up to exactPositions players.
func (c *Cost) packed() matching.Cost {
	return matching.Cost{
		First:  c[Rematch]<<34 + c[SecondBye]<<26 + c[KeptApart]<<13 + c[StrictMirror],
		Second: c[ByePoints],
		Third:  c[PointGap],
		Fourth: c[Mirror]<<43 + c[SameDue]<<30 + c[Float]<<16 + c[Position],
	}
}

func count(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

func distance(a, b int) int64 { return int64(max(a, b)) - int64(min(a, b)) }
