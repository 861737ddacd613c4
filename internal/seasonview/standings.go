package seasonview

import (
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/season"
)

// Standings is the season's ranking.
type Standings struct {
	Season   string     `json:"season"`
	Rows     []Standing `json:"standings"`
	Unranked []Standing `json:"unranked"` // those with too few events
}

// Standing is one person's row.
type Standing struct {
	Place  int      `json:"place,omitempty"`
	Player string   `json:"player"`
	Club   string   `json:"club"`
	Points float64  `json:"points"`
	Events int      `json:"events"`
	Rating *float64 `json:"rating"` // null in a season without ratings
	Record
}

// Standings returns the ranking.
func (p *Presenter) Standings() Standings {
	s := Standings{Season: p.Name(), Rows: []Standing{}, Unranked: []Standing{}}
	for _, row := range p.ranking.Rows {
		if row.Place > 0 {
			s.Rows = append(s.Rows, p.standing(row))
		} else {
			s.Unranked = append(s.Unranked, p.standing(row))
		}
	}
	return s
}

func (p *Presenter) standing(row *season.Standing) Standing {
	s := Standing{Place: row.Place, Player: row.Name, Club: row.Club(), Points: row.Points, Events: len(row.Scores), Record: Record(row.Record)}
	if p.ranking.Settings().IsRated() {
		s.Rating = new(row.Rating)
	}
	return s
}

// StandingsTable describes the ranking for every painter. A row's key is its person's id.
func (p *Presenter) StandingsTable() figures.Table {
	rows := p.ranking.Rows
	t := figures.Table{Rows: make([]figures.Row, len(rows)), Columns: slices.Concat(
		[]figures.Column{
			p.count("place", "paper.place", figures.Place, func(i int) int { return rows[i].Place }),
			p.words("player", "paper.player", figures.Name, func(i int) string { return rows[i].Name }),
			p.words("club", "players.club", figures.Detail, func(i int) string { return rows[i].Club() }),
			p.count("events", "season.column.events", figures.Figure, func(i int) int { return len(rows[i].Scores) }),
		},
		p.records(func(i int) Record { return Record(rows[i].Record) }),
	)}
	if p.ranking.Settings().IsRated() {
		t.Columns = append(t.Columns, p.column("rating", "season.setting.rating", figures.Figure, func(i int) figures.Cell {
			return figures.Number(rows[i].Rating, p.rating(rows[i].Rating))
		}))
	}
	t.Columns = append(t.Columns, p.total(func(i int) float64 { return rows[i].Points }))
	out := p.say.Text(msg.Key("season.too_few"))
	for i, row := range rows {
		t.Rows[i].Key = int(row.ID)
		if row.Place == 0 {
			t.Rows[i].Out = out
		}
	}
	return t
}
