// Package seasonview turns a season into what is shown, in one language. The window, the PDF, the exports
// and the command line show the same values, and the JSON of these types is what the command line prints.
package seasonview

import (
	"cmp"
	"fmt"
	"time"

	"arbitro/internal/figures"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/season"
)

// Presenter presents a season that no longer changes. It is safe for concurrent use.
type Presenter struct {
	ranking *season.Ranking
	say     *i18n.Printer
}

// New returns a presenter that speaks one language.
func New(ranking *season.Ranking, lang i18n.Language) *Presenter {
	return &Presenter{ranking, i18n.For(lang)}
}

// Ranking returns what is presented.
func (p *Presenter) Ranking() *season.Ranking { return p.ranking }

// Printer returns the presenter's language.
func (p *Presenter) Printer() *i18n.Printer { return p.say }

// Name names the season.
func (p *Presenter) Name() string {
	return cmp.Or(p.ranking.Settings().Name, p.say.Key("season.unnamed"))
}

// Summary says how large the season is.
func (p *Presenter) Summary() string {
	return plaintext.Join(p.say.Text(msg.Key("season.events").Count(len(p.ranking.State().Events))),
		p.say.Text(msg.Key("backups.players").Count(len(p.ranking.Rows))))
}

// Rules explains in a few sentences how the season ranks and rates.
func (p *Presenter) Rules() []string {
	s := p.ranking.Settings()
	var rules []msg.Text
	switch text := s.Scoring.String(); {
	case text == season.ShareOfField:
		rules = append(rules, msg.Key("season.rule.share"))
	case text == season.OwnPoints:
		rules = append(rules, msg.Key("season.rule.own"))
	case s.Scoring.IsList():
		rules = append(rules, msg.Key("season.rule.list").Str("List", text))
	default:
		rules = append(rules, msg.Key("season.rule.formula").Str("Formula", text))
	}
	if s.Best > 0 {
		rules = append(rules, msg.Key("season.rule.best").Count(s.Best))
	}
	if s.LeastEvents > 1 {
		rules = append(rules, msg.Key("season.rule.least").Int("Events", s.LeastEvents))
	}
	switch s.Rating {
	case season.Area:
		rules = append(rules, msg.Key("season.rule.area"))
	case season.Elo:
		rules = append(rules, msg.Key("season.rule.elo").Int("Start", s.EloStart).Int("K", s.EloK))
	case season.Unrated:
	}
	return p.say.Texts(rules)
}

// Points writes points as they are shown, which is the only place where they are rounded.
func (p *Presenter) Points(value float64) string { return p.say.Decimal(value, 2) }

// rating writes a rating as it is shown.
func (p *Presenter) rating(value float64) string { return p.say.Decimal(value, 0) }

// Date writes a day with its month in words.
func (p *Presenter) Date(date string) string {
	day, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return ""
	}
	return p.say.Date(day)
}

// Record counts games.
type Record struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// String writes "2–0–1", or nothing if there was no game.
func (r Record) String() string {
	if r == (Record{}) {
		return ""
	}
	return fmt.Sprintf("%d–%d–%d", r.Wins, r.Draws, r.Losses)
}

// column is a column whose heading is a key of the catalogues.
func (p *Presenter) column(id, heading string, kind figures.Kind, cell func(row int) figures.Cell) figures.Column {
	c := figures.Column{ID: id, Heading: p.say.Key(heading), Kind: kind, Cell: cell}
	if kind == figures.Name || kind == figures.Total {
		c.Importance = figures.Essential
	}
	return c
}

func (p *Presenter) words(id, heading string, kind figures.Kind, text func(row int) string) figures.Column {
	return p.column(id, heading, kind, func(row int) figures.Cell { return figures.Text(text(row)) })
}

// count is a column of whole numbers, in which 0 is left empty.
func (p *Presenter) count(id, heading string, kind figures.Kind, value func(row int) int) figures.Column {
	return p.column(id, heading, kind, func(row int) figures.Cell {
		if value(row) == 0 {
			return figures.Cell{}
		}
		return figures.Int(value(row))
	})
}

func (p *Presenter) total(value func(row int) float64) figures.Column {
	return p.column("points", "report.points", figures.Total, func(row int) figures.Cell {
		return figures.Number(value(row), p.Points(value(row)))
	})
}

// records gives people "2–0–1", and programs three numbers.
func (p *Presenter) records(record func(row int) Record) []figures.Column {
	forPeople := p.words("record", "paper.record", figures.Summary, func(row int) string { return record(row).String() })
	forPeople.Readers = figures.People
	part := func(id string, of func(Record) int) figures.Column {
		return figures.Column{ID: id, Heading: p.say.Key("column." + id), Readers: figures.Programs, Cell: func(row int) figures.Cell { return figures.Int(of(record(row))) }}
	}
	return []figures.Column{
		forPeople,
		part("wins", func(r Record) int { return r.Wins }),
		part("draws", func(r Record) int { return r.Draws }),
		part("losses", func(r Record) int { return r.Losses }),
	}
}

// numbered returns rows whose keys count from 1.
func numbered(count int) []figures.Row {
	rows := make([]figures.Row, count)
	for i := range rows {
		rows[i].Key = i + 1
	}
	return rows
}
