package tournament

import (
	"slices"

	"arbitro/internal/msg"
)

// deal puts the field into groups, and draws each group's circle.
func (g groupsFormat) deal(round Round) error {
	seeds, rng := g.members(), g.stream("groups", round.Redraws)
	if len(seeds) < 2*g.count {
		return msg.Conflict(tooFewForGroups(g.count, len(seeds)))
	}
	shuffle(seeds, rng)
	slices.SortStableFunc(seeds, seedingOrder)
	d := newDealing(seeds, g.count, g.state.Aparts)
	d.separate()
	for group, members := range d.members {
		shuffle(members, rng)
		for place, seed := range members {
			seeds[seed].Slot = g.slot(group, place)
			put(&g.state.Players, seeds[seed])
		}
	}
	return nil
}

func tooFewForGroups(groups, players int) msg.Text {
	return msg.Key("groups.too_few").Int("Groups", groups).Int("Least", 2*groups).Int("Players", players)
}

// dealing is a deal in the making. A player is known by their seed, from 0.
type dealing struct {
	seeds   []Player
	club    []int // 0 for none
	apart   map[Apart]bool
	group   []int
	members [][]int
}

// newDealing deals in a snake: the first seeds from left to right, the next from right to left.
func newDealing(seeds []Player, groups int, aparts []Apart) *dealing {
	d := &dealing{seeds: seeds, apart: map[Apart]bool{}, members: make([][]int, groups)}
	clubs := numbering[string]{"": 0}
	for seed, p := range seeds {
		group := seed % groups
		if seed/groups%2 == 1 {
			group = groups - 1 - group
		}
		d.club, d.group, d.members[group] = append(d.club, clubs.of(fold(p.Club))), append(d.group, group), append(d.members[group], seed)
	}
	for _, pair := range aparts {
		d.apart[pair] = true
	}
	return d
}

// clashes counts those in a group, but for one, whom a player should not meet.
func (d *dealing) clashes(seed, group, except int) (count int) {
	for _, other := range d.members[group] {
		a, b := d.seeds[seed].ID, d.seeds[other].ID
		if other != seed && other != except && (d.club[seed] != 0 && d.club[seed] == d.club[other] || d.apart[pairOf(a, b)]) {
			count++
		}
	}
	return count
}

// separate exchanges players for as long as that parts club-mates. The lowest seeds move first, and
// to the nearest place that helps.
func (d *dealing) separate() {
	for improved := true; improved; {
		improved = false
		for seed := range slices.Backward(d.seeds) {
			if d.clashes(seed, d.group[seed], seed) == 0 {
				continue
			}
			for gap := 1; gap < len(d.seeds); gap++ {
				if d.exchange(seed, seed+gap) || d.exchange(seed, seed-gap) {
					improved = true
					break
				}
			}
		}
	}
}

// exchange has two players change groups if that leaves fewer clashes. They must be of one turn of the
// snake, or of one rating, so that the groups stay as strong as each other.
func (d *dealing) exchange(a, b int) bool {
	groups := len(d.members)
	if b < 0 || b >= len(d.seeds) || (a/groups != b/groups && d.seeds[a].Rating != d.seeds[b].Rating) {
		return false
	}
	from, to := d.group[a], d.group[b]
	if from == to || d.clashes(a, to, b)+d.clashes(b, from, a) >= d.clashes(a, from, a)+d.clashes(b, to, b) {
		return false
	}
	d.members[from][slices.Index(d.members[from], a)] = b
	d.members[to][slices.Index(d.members[to], b)] = a
	d.group[a], d.group[b] = to, from
	return true
}
