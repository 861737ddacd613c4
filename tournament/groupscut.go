package tournament

import (
	"cmp"
	"math/bits"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/ranking"
	"arbitro/tournament/internal/matching"
)

// candidate is a player who could be in the cut of an event with groups.
type candidate struct {
	*Player
	row     ranking.Row // in their group; those who are tied there have the same place
	group   int
	tier    int // 1 for the group's best candidate, 2 for the next
	overall int // their place in the whole field
}

// candidates lists those who are still in, or were seeded, in the order in which the cut takes them.
// Order may reorder those who are tied in a group.
func (g groupsFormat) candidates(p *placing, order func([]candidate)) (all []candidate) {
	overall, taken := map[int]int{}, make([]int, g.count+1)
	for _, row := range p.rows {
		overall[row.Entrant] = row.Place
	}
	for tied := range p.byGroup.SharedPlaces() {
		first := len(all)
		for _, row := range tied {
			if player := g.playerOf(row); player.Slot > 0 && (player.Active() || player.CutSeed > 0) {
				all = append(all, candidate{Player: player, row: row, group: g.GroupOf(player.ID), overall: overall[row.Entrant]})
			}
		}
		order(all[first:])
		for i := first; i < len(all); i++ {
			taken[all[i].group]++
			all[i].tier = taken[all[i].group]
		}
	}
	order(all)
	slices.SortStableFunc(all, func(a, b candidate) int { return g.precedence(p, a, b) })
	return all
}

func (g groupsFormat) precedence(p *placing, a, b candidate) int {
	return cmp.Or(cmp.Compare(a.tier, b.tier), g.acrossGroups(p, a.row, b.row), cmp.Compare(a.overall, b.overall))
}

// tiedAtTheEdge returns a candidate within a cut and one outside it whom nothing tells apart.
func (g groupsFormat) tiedAtTheEdge(p *placing, all []candidate, size int) (in, out candidate, tied bool) {
	for _, out := range all[size:] {
		for _, in := range all[:size] {
			if in.row.Place == out.row.Place || g.precedence(p, in, out) == 0 {
				return in, out, true
			}
		}
	}
	return in, out, false
}

// chooseCut takes the groups' winners, then their runners-up, and so on. The draw orders those who
// are tied, but never decides who is in.
func (g groupsFormat) chooseCut(round Round, p placing) error {
	rng, size := g.stream("cut", round.Number, round.Redraws), g.settings.Cut
	all := g.candidates(&p, func(tied []candidate) { shuffle(tied, rng) })
	if len(all) < size {
		return msg.Conflict(g.cutTooLarge(len(all)))
	}
	if in, out, tied := g.tiedAtTheEdge(&p, all, size); tied {
		level := slices.DeleteFunc(all, func(c candidate) bool { return c.overall != in.overall && c.ID != out.ID })
		names := msg.Few(level, func(c candidate) msg.Text { return msg.Raw(c.Name) })
		return msg.Conflict(msg.Key("groups.cut_tied").With("Names", names))
	}
	seeds := all[:size]
	keepGroupsApart(seeds)
	for i, c := range seeds {
		c.CutSeed = i + 1
	}
	return nil
}

func (g groupsFormat) choiceFault() msg.Text {
	p, size := g.place(g.mainRounds(), roundMethod), g.CutSize()
	all := g.candidates(&p, func(tied []candidate) {
		slices.SortStableFunc(tied, func(a, b candidate) int { return cmp.Compare(cmp.Or(a.CutSeed, maxCut+1), cmp.Or(b.CutSeed, maxCut+1)) })
	})
	if len(all) < size {
		return msg.Text{} // a seed has since become a stand-in
	}
	between := func(key string, a, b candidate) msg.Text {
		return msg.Key(key).Str("Name", a.Name).Str("Other", b.Name)
	}
	outsider := slices.IndexFunc(all[:size], func(c candidate) bool { return c.CutSeed == 0 })
	if seeded := slices.IndexFunc(all[size:], func(c candidate) bool { return c.CutSeed > 0 }); outsider >= 0 && seeded >= 0 {
		return between("cut.outsider_above", all[outsider], all[size+seeded])
	}
	if outsider >= 0 || g.state.Rounds[g.mainRounds()].Method == 0 { // imported seeds may rest on a draw
		return msg.Text{}
	}
	if in, out, tied := g.tiedAtTheEdge(&p, all, size); tied {
		return between("cut.outsider_level", out, in)
	}
	for i, lower := range all[:size] {
		for _, upper := range all[:i] {
			if upper.tier < lower.tier && upper.CutSeed > lower.CutSeed {
				return between("cut.seeds_changed", upper, lower)
			}
		}
	}
	return msg.Text{}
}

// keepGroupsApart reorders seeds so that group-mates can meet as late as possible. Seeds change places
// only within a tier, and as little as they can.
func keepGroupsApart(seeds []candidate) {
	rounds := knockoutRounds(len(seeds))
	b := seedPlaces{seeds: seeds, line: make([]int, 1<<rounds), rounds: rounds}
	for line, seed := range seedOrder(rounds) {
		b.line[seed-1] = line
	}
	var tiers [][2]int
	for from := 0; from < len(seeds); {
		to := from + 1
		for to < len(seeds) && seeds[to].tier == seeds[from].tier {
			to++
		}
		b.arrange(from, to, from)
		tiers, from = append(tiers, [2]int{from, to}), to
	}
	// A tier that was placed before those below it may do better now that they stand.
	for improved := true; improved; {
		improved = false
		for _, tier := range slices.Backward(tiers) {
			improved = b.arrange(tier[0], tier[1], len(seeds)) || improved
		}
	}
}

// seedPlaces is where the seeds stand in a bracket.
type seedPlaces struct {
	seeds  []candidate
	line   []int // by seed, from the top
	rounds int
}

// arrange gives the seeds of one tier their best order, minding those before a limit. It reports
// whether any has moved.
func (b seedPlaces) arrange(from, to, limit int) bool {
	const roundWeight = 6 // in bits: a meeting in one round is worse than many in the next
	tier, size := slices.Clone(b.seeds[from:to]), to-from
	var edges []matching.Edge
	for i, c := range tier {
		for place := range size {
			cost := matching.Cost{Second: int64((i - place) * (i - place))}
			for other, mate := range b.seeds[:limit] {
				if mate.group == c.group && mate.tier != c.tier {
					cost.First += 1 << (roundWeight * (b.rounds - bits.Len(uint(b.line[other]^b.line[from+place]))))
				}
			}
			edges = append(edges, matching.Edge{U: i, V: size + place, Cost: cost})
		}
	}
	places, _ := matching.Solve(2*size, edges) // every order is one
	moved := false
	for i, c := range tier {
		b.seeds[from+places[i]-size] = c
		moved = moved || places[i]-size != i
	}
	return moved
}
