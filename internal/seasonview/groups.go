package seasonview

import (
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/season"
)

// Groups is a ranking of clubs, factions or armies.
type Groups struct {
	By    season.Grouping `json:"by"`
	Title string          `json:"-"`
	Rows  []Group         `json:"standings"`
}

// Group is one of them.
type Group struct {
	Place   int     `json:"place"`
	Name    string  `json:"name"`
	Points  float64 `json:"points"`
	Results int     `json:"results"`
	Record
	Members []Member `json:"players"`
}

// Member is what one person brings a group.
type Member struct {
	Place   int     `json:"place"`
	Player  string  `json:"player"`
	Points  float64 `json:"points"`
	Results int     `json:"results"`
}

// Groups returns one such ranking.
func (p *Presenter) Groups(by season.Grouping) Groups {
	groups := Groups{By: by, Title: p.say.Key("season.by." + string(by)), Rows: []Group{}}
	for _, g := range p.ranking.Groups(by) {
		group := Group{Place: g.Place, Name: p.say.Text(g.Name), Points: g.Points, Results: g.Results, Record: Record(g.Record)}
		for _, m := range g.Members {
			group.Members = append(group.Members, Member{m.Place, m.Name, m.Points, m.Results})
		}
		groups.Rows = append(groups.Rows, group)
	}
	return groups
}

// AllGroups returns those rankings that have something in them.
func (p *Presenter) AllGroups() (all []Groups) {
	for _, by := range season.Groupings() {
		if groups := p.Groups(by); len(groups.Rows) > 0 {
			all = append(all, groups)
		}
	}
	return all
}

// GroupsTable describes such a ranking for every painter. The rows' keys count from 1.
func (p *Presenter) GroupsTable(groups Groups) figures.Table {
	rows := groups.Rows
	return figures.Table{Rows: numbered(len(rows)), Columns: slices.Concat(
		[]figures.Column{
			p.count("place", "paper.place", figures.Place, func(i int) int { return rows[i].Place }),
			p.words(string(groups.By), "role."+string(groups.By), figures.Name, func(i int) string { return rows[i].Name }),
			p.words("best_player", "season.column.leader", figures.Detail, func(i int) string { return rows[i].Members[0].Player }),
			p.count("players", "season.column.players", figures.Figure, func(i int) int { return len(rows[i].Members) }),
			p.count("results", "season.column.results", figures.Figure, func(i int) int { return rows[i].Results }),
		},
		p.records(func(i int) Record { return rows[i].Record }),
		[]figures.Column{p.total(func(i int) float64 { return rows[i].Points })},
	)}
}

// GroupSum writes how a group's total comes about: "Ann 100 + Bob 50 = 150".
func (p *Presenter) GroupSum(g Group) string {
	terms := make([]string, len(g.Members))
	for i, m := range g.Members {
		terms[i] = m.Player + " " + p.Points(m.Points)
	}
	return p.sum(terms, g.Points)
}
