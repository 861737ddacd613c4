package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/ranking"
	"arbitro/rules"
)

// groupsFormat is several round robins side by side. A player's Slot holds both the group and the
// place in its circle: the slots go round the groups, as cards are dealt.
type groupsFormat struct {
	roundRobin
	count int
}

// GroupOf returns a player's group, from 1, or 0 if there are no groups or they are not yet dealt.
func (e *Event) GroupOf(id PlayerID) int {
	count, slot := e.settings.Groups(), e.Player(id).Slot
	if count == 0 || slot == 0 {
		return 0
	}
	return (slot-1)%count + 1
}

func (g groupsFormat) slot(group, place int) int { return place*g.count + group + 1 }

// circles returns each group's places, which are an even number. They are empty before the deal.
func (g groupsFormat) circles() []circle {
	circles := make([]circle, g.count)
	for _, p := range g.state.Players {
		if p.Slot == 0 {
			continue
		}
		c, place := &circles[(p.Slot-1)%g.count], (p.Slot-1)/g.count
		for len(*c) <= place {
			*c = append(*c, 0, 0)
		}
		(*c)[place] = p.ID
	}
	return circles
}

func (g groupsFormat) circleOf(id PlayerID) circle {
	if group := g.GroupOf(id); group > 0 {
		return g.circles()[group-1]
	}
	return nil
}

func (g groupsFormat) roundsOf(c circle) int { return g.legs * (len(c) - 1) }

func (g groupsFormat) plannedRounds() int {
	largest := len(slices.MaxFunc(g.circles(), func(a, b circle) int { return len(a) - len(b) }))
	if largest == 0 {
		largest = (len(g.members()) + g.count - 1) / g.count
	}
	return g.legs * max(1, largest+largest%2-1)
}

// excused names the players of a small group that has finished while others play on.
func (g groupsFormat) excused(round int) map[PlayerID]bool {
	if round > g.plannedRounds() {
		return nil // the cut takes from every group
	}
	done := map[PlayerID]bool{}
	for _, c := range g.circles() {
		for _, id := range c {
			done[id] = round > g.roundsOf(c)
		}
	}
	return done
}

func (g groupsFormat) due(p Player) (games, byes int) {
	field := g.circleOf(p.ID).taken()
	return g.legs * (field - 1), g.legs * (field % 2)
}

func (g groupsFormat) endingNow() (rules.Values, error) { return g.endAfterCircle(g.plannedRounds()) }

func (g groupsFormat) admit(p *Player) error {
	if g.LastRound() == 0 || p.Slot > 0 {
		return nil
	}
	p.Slot = g.emptyPlace(*p)
	if p.Slot == 0 {
		return msg.Conflict(msg.Key("groups.full").Str("Name", p.Name))
	}
	return nil
}

// emptyPlace returns the slot for a late player, or 0: in a small group before a large one, and then away
// from their club-mates.
func (g groupsFormat) emptyPlace(p Player) (slot int) {
	var least [2]int
	for group, c := range g.circles() {
		place := slices.Index(c, 0)
		cost := [2]int{len(c)}
		for _, id := range c {
			if p.Club != "" && fold(g.Player(id).Club) == fold(p.Club) {
				cost[1]++
			}
		}
		if place >= 0 && (slot == 0 || slices.Compare(cost[:], least[:]) < 0) {
			slot, least = g.slot(group, place), cost
		}
	}
	return slot
}

func (g groupsFormat) canForget(p Player) bool {
	c := g.circleOf(p.ID)
	return p.Slot == 0 || (c[len(c)-1] == p.ID && c[len(c)-2] != 0)
}

func (g groupsFormat) draw(round Round, _ placing) (p pairing, err error) {
	if round.Number == 1 {
		if err := g.deal(round); err != nil {
			return p, err
		}
	}
	for _, c := range g.circles() {
		if round.Number <= g.roundsOf(c) {
			g.addMeetings(&p, c, round.Number)
		}
	}
	return p, nil
}

func (g groupsFormat) scheduledOpponent(round int, id PlayerID) PlayerID {
	if c := g.circleOf(id); round <= g.roundsOf(c) {
		return c.opponent(round, id)
	}
	return 0
}

func (g groupsFormat) explain(_ Round, id PlayerID) []msg.Text {
	return []msg.Text{msg.Key("why.group").With("Name", g.nameOf(id)).Str("Group", plaintext.GroupLetter(g.GroupOf(id))), msg.Key("why.group_deal")}
}

// rank ranks each group by itself, and then the whole field: the groups' winners, their runners-up, and so on.
func (g groupsFormat) rank(p *placing, ranked []int, criteria []ranking.Criterion, through int) {
	groupOf := func(entrant int) int { return g.GroupOf(g.state.Players[entrant].ID) }
	p.byGroup = p.field.RankWithin(ranked, func(a, b int) int { return cmp.Compare(groupOf(a), groupOf(b)) }, criteria)
	g.applyPlayoffs(p.byGroup, through)

	p.measures = make([][]Measure, len(p.lines))
	above := make([]int, g.count+1)
	if g.LastRound() > 0 {
		above[0] = MaxPlayers // whoever is in no group comes last
	}
	for tied := range p.byGroup.SharedPlaces() {
		group := groupOf(tied[0].Entrant)
		place := above[group] + 1
		for _, row := range tied {
			p.measures[row.Entrant] = []Measure{wholeMeasure(GroupPlace, place), {PointsPerGame, Figure{p.pointsPerGame(row.Entrant)}}}
			if !g.playerOf(row).Disqualified {
				above[group]++
			}
		}
	}
	p.rows = slices.Clone(p.byGroup)
	for i := range p.rows {
		p.rows[i].Place = 1
	}
	p.rows.BreakTies(func(a, b *ranking.Row) int {
		return cmp.Or(p.measures[a.Entrant][0].Value.Compare(p.measures[b.Entrant][0].Value), g.acrossGroups(p, *a, *b))
	})
	g.applyPlayoffs(p.rows, through)
}

// acrossGroups orders players who have the same place in their groups. Groups may differ in size, so
// points a game stand for points, and they have not met head to head.
func (g groupsFormat) acrossGroups(p *placing, a, b ranking.Row) int {
	order := p.measures[b.Entrant][1].Value.Compare(p.measures[a.Entrant][1].Value)
	for k, kind := range g.settings.TieBreaks {
		if order == 0 && kind != byHeadToHead {
			order = b.Figures[k+1].Compare(a.Figures[k+1]) // the first figure is the points
		}
	}
	return order
}
