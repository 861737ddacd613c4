package seasonview

import (
	"slices"
	"strings"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/season"
)

// Person is one person's page.
type Person struct {
	Standing
	ID         season.PersonID `json:"-"`
	Summary    string          `json:"-"` // their place, club and rating
	OtherNames []string        `json:"other_names"`
	Scores     []Score         `json:"results"`
	Sum        string          `json:"sum"` // of the results that count
	Rivals     []Rival         `json:"opponents"`
	Games      []Game          `json:"games"`
	Chart      *Chart          `json:"-"` // nil without a rated game
}

// Score is what one event gives a person.
type Score struct {
	Event   string  `json:"event"`
	Date    string  `json:"date"`
	Place   int     `json:"place,omitempty"`
	Players int     `json:"players"`
	Points  float64 `json:"points"`
	Counts  bool    `json:"counts"`
	Sum     string  `json:"sum"`           // the formula, with its figures
	Why     string  `json:"why,omitempty"` // it does not count
	Record

	Placing string `json:"-"` // "3 of 12"
}

// Rival is a person's record against one opponent.
type Rival struct {
	Player string `json:"player"`
	Record
}

// Game is one game, and what it did to a person's rating.
type Game struct {
	Event          string  `json:"event"`
	Date           string  `json:"date"`
	Round          int     `json:"round"`
	Opponent       string  `json:"opponent"`
	Result         string  `json:"result"`
	OpponentRating float64 `json:"opponent_rating,omitempty"` // before it
	Change         float64 `json:"change,omitempty"`
	Rating         float64 `json:"rating,omitempty"` // after it
}

// Person returns the page of somebody in the ranking.
func (p *Presenter) Person(row *season.Standing) Person {
	page := Person{
		Standing: p.standing(row), ID: row.ID, Summary: p.summaryOf(row),
		OtherNames: append([]string{}, p.ranking.OtherNames(row.Person)...), Rivals: []Rival{}, Games: []Game{},
	}
	var counted []string
	for _, score := range row.Scores {
		page.Scores = append(page.Scores, p.score(score))
		if score.Counts {
			counted = append(counted, p.Points(score.Value))
		}
	}
	page.Sum = p.sum(counted, row.Points)
	meetings := p.ranking.Meetings(row)
	for _, rival := range season.Rivals(meetings) {
		page.Rivals = append(page.Rivals, Rival{rival.Name, Record(rival.Record)})
	}
	for _, m := range meetings {
		page.Games = append(page.Games, gameOf(m))
	}
	if p.ranking.Settings().IsRated() && len(meetings) > 0 {
		page.Chart = p.chart(meetings)
	}
	return page
}

func (p *Presenter) summaryOf(row *season.Standing) string {
	place := msg.Key("standings.place").Int("Place", row.Place)
	if row.Place == 0 {
		place = msg.Key("season.needs_events").Count(max(1, p.ranking.Settings().LeastEvents) - row.Placed())
	}
	rating := ""
	if p.ranking.Settings().IsRated() {
		rating = p.say.Key("season.setting.rating") + " " + p.rating(row.Rating)
	}
	return plaintext.Join(p.say.Text(place), row.Club(), rating)
}

func (p *Presenter) score(s season.Score) Score {
	settings := p.ranking.Settings()
	score := Score{
		Event: s.Event.Name, Date: s.Event.Date, Place: s.Place, Players: s.Event.Players, Points: s.Value, Counts: s.Counts,
		Record: Record(s.Record),
	}
	if s.Place == 0 {
		score.Why = p.say.Key("season.why.unplaced")
		return score
	}
	score.Placing = p.say.Text(msg.Key("season.placing").Int("Place", s.Place).Int("Players", s.Event.Players))
	score.Sum = settings.Scoring.Sum(s, p.figure)
	if !s.Counts {
		score.Why = p.say.Text(msg.Key("season.why.not_best").Count(settings.Best))
	}
	return score
}

// figure writes what goes into a sum, which must not be rounded.
func (p *Presenter) figure(value float64) string { return p.say.Decimal(value, 6) }

func (p *Presenter) sum(terms []string, total float64) string {
	if len(terms) == 0 || len(terms) == 1 && terms[0] == p.Points(total) {
		return p.Points(total)
	}
	return strings.Join(terms, " + ") + " = " + p.Points(total)
}

func gameOf(m season.Meeting) Game {
	results := map[season.Outcome]string{season.Won: "win", season.Drawn: "draw", season.Lost: "loss"}
	names := make([]string, len(m.Opponents))
	for i, opponent := range m.Opponents {
		names[i] = opponent.Name
	}
	return Game{
		Event: m.Event.Name, Date: m.Date, Round: m.Round, Opponent: strings.Join(names, " & "), Result: results[m.Outcome],
		OpponentRating: m.OpposedRating, Change: m.Gain, Rating: m.Rating,
	}
}

// AlsoKnownAs says what else a person is called, if anything.
func (p *Presenter) AlsoKnownAs(page Person) string {
	if len(page.OtherNames) == 0 {
		return ""
	}
	return p.say.Text(msg.Key("season.also_known").With("Names", msg.Few(page.OtherNames, msg.Raw)))
}

// ScoresTable describes a person's events for every painter. One that does not count says why.
func (p *Presenter) ScoresTable(page Person) figures.Table {
	rows := page.Scores
	t := figures.Table{Rows: numbered(len(rows)), Columns: slices.Concat(
		[]figures.Column{
			p.words("event", "season.column.event", figures.Name, func(i int) string { return rows[i].Event }),
			p.words("sum", "season.column.sum", figures.Detail, func(i int) string { return rows[i].Sum }),
			p.words("place", "paper.place", figures.Summary, func(i int) string { return rows[i].Placing }),
		},
		p.records(func(i int) Record { return rows[i].Record }),
		[]figures.Column{p.words("points", "report.points", figures.Total, func(i int) string { return p.Scored(rows[i]) })},
	)}
	for i, score := range rows {
		t.Rows[i].Out = score.Why
	}
	return t
}

// Scored writes an event's points, in brackets if they do not count.
func (p *Presenter) Scored(score Score) string {
	if score.Counts {
		return p.Points(score.Points)
	}
	return "(" + p.Points(score.Points) + ")"
}

// RivalsTable describes a person's record by opponent for every painter.
func (p *Presenter) RivalsTable(page Person) figures.Table {
	rows := page.Rivals
	opponent := p.words("opponent", "cli.column.opponent", figures.Name, func(i int) string { return rows[i].Player })
	return figures.Table{Rows: numbered(len(rows)), Columns: append([]figures.Column{opponent}, p.records(func(i int) Record { return rows[i].Record })...)}
}

// outcome words how a game went.
func (p *Presenter) outcome(g Game) string { return p.say.Key("verdict." + g.Result) }

// change writes what a game did to a rating, with its sign.
func (p *Presenter) change(g Game) string {
	text := p.say.Decimal(g.Change, 1)
	if g.Change > 0 && text != "0" {
		return "+" + text
	}
	return text
}

// GamesTable describes the games behind a rating for every painter.
func (p *Presenter) GamesTable(rows []Game) figures.Table {
	rating := func(id, heading string, value func(Game) float64) figures.Column {
		return p.column(id, heading, figures.Figure, func(i int) figures.Cell { return figures.Number(value(rows[i]), p.rating(value(rows[i]))) })
	}
	t := figures.Table{Rows: numbered(len(rows)), Columns: []figures.Column{
		p.words("opponent", "cli.column.opponent", figures.Name, func(i int) string { return rows[i].Opponent }),
		p.words("event", "season.column.event", figures.Detail, func(i int) string { return rows[i].Event }),
		p.count("round", "cli.column.round", figures.Figure, func(i int) int { return rows[i].Round }),
		p.words("result", "cli.column.result", figures.Summary, func(i int) string { return p.outcome(rows[i]) }),
	}}
	if p.ranking.Settings().IsRated() {
		t.Columns = append(t.Columns,
			rating("opponent_rating", "season.column.against", func(g Game) float64 { return g.OpponentRating }),
			p.column("change", "season.column.change", figures.Figure, func(i int) figures.Cell { return figures.Number(rows[i].Change, p.change(rows[i])) }),
			rating("rating", "season.setting.rating", func(g Game) float64 { return g.Rating }))
	}
	return t
}
