package season

import (
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Grouping is something that people enter an event as, and that can be ranked as they are.
type Grouping string

// The groupings.
const (
	ByClub    Grouping = "club"
	ByFaction Grouping = "faction"
	ByArmy    Grouping = "army"
)

// Groupings lists the groupings.
func Groupings() []Grouping { return []Grouping{ByClub, ByFaction, ByArmy} }

func (g Grouping) of(r *Result) string {
	switch g {
	case ByClub:
		return r.Club
	case ByFaction:
		return r.Faction
	default:
		return r.Army
	}
}

// Group is a club, a faction or an army. It has the scores that count for people, and were made under its name.
type Group struct {
	Name    msg.Text
	Place   int
	Points  float64
	Results int
	Record           // in those results
	Members []Member // the best first

	key string
}

// Member is what one person brings a group.
type Member struct {
	Person
	Place   int
	Points  float64
	Results int
}

// Groups ranks the clubs, the factions or the armies.
func (r *Ranking) Groups(by Grouping) (groups []*Group) {
	byKey, keys := map[string]*Group{}, map[string]string{}
	for _, row := range r.Rows {
		for _, score := range row.Scores {
			name := by.of(&score.Result)
			if name == "" || !score.Counts {
				continue
			}
			if keys[name] == "" {
				keys[name] = tournament.NameKey(name)
			}
			g := byKey[keys[name]]
			if g == nil {
				g = &Group{Name: msg.Raw(name), key: keys[name]}
				if by == ByFaction {
					g.Name = r.FactionName(name)
				}
				byKey[g.key], groups = g, append(groups, g)
			}
			g.count(row.Person, score)
		}
	}
	for i, place := range order(groups, func(g *Group) (float64, string) { return g.Points, g.key }) {
		g := groups[i]
		g.Place = place
		for k, place := range order(g.Members, func(m Member) (float64, string) { return m.Points, m.Name }) {
			g.Members[k].Place = place
		}
	}
	return groups
}

// count adds a score. All of one person's come together.
func (g *Group) count(p Person, score Score) {
	if len(g.Members) == 0 || g.Members[len(g.Members)-1].ID != p.ID {
		g.Members = append(g.Members, Member{Person: p})
	}
	member := &g.Members[len(g.Members)-1]
	member.Points += score.Value
	member.Results++
	g.Points += score.Value
	g.Results++
	g.add(score.Record)
}

// FactionName returns the words for a result's faction. One from a table stays as it was written.
func (s *Season) FactionName(faction string) msg.Text {
	if at, found := position(s.state.Factions, Key{name: tournament.NameKey(faction)}); found {
		return s.state.Factions[at].Name
	}
	return msg.Raw(faction)
}
