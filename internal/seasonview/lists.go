package seasonview

import (
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/season"
)

// Everybody returns each person's page, in the order of the ranking.
func (p *Presenter) Everybody() []Person {
	pages := make([]Person, len(p.ranking.Rows))
	for i, row := range p.ranking.Rows {
		pages[i] = p.Person(row)
	}
	return pages
}

// ResultsList has every result on a row, for a spreadsheet.
func (p *Presenter) ResultsList() figures.Table {
	var players []string
	var rows []season.Score
	for _, row := range p.ranking.Rows {
		rows = append(rows, row.Scores...)
		players = append(players, slices.Repeat([]string{row.Name}, len(row.Scores))...)
	}
	text := func(id, heading string, of func(row int) string) figures.Column {
		return p.words(id, heading, figures.Detail, of)
	}
	number := func(id, heading string, of func(row int) float64) figures.Column {
		return p.column(id, heading, figures.Figure, func(i int) figures.Cell { return figures.Number(of(i), p.figure(of(i))) })
	}
	counted := func(i int) float64 {
		if rows[i].Counts {
			return rows[i].Value
		}
		return 0
	}
	return figures.Table{Rows: numbered(len(rows)), Columns: slices.Concat([]figures.Column{
		text("player", "paper.player", func(i int) string { return players[i] }),
		text("event", "season.column.event", func(i int) string { return rows[i].Event.Name }),
		text("date", "season.column.date", func(i int) string { return rows[i].Event.Date }),
		text("club", "role.club", func(i int) string { return rows[i].Club }),
		text("faction", "role.faction", func(i int) string { return p.say.Text(p.ranking.FactionName(rows[i].Faction)) }),
		text("army", "role.army", func(i int) string { return rows[i].Army }),
		p.total(func(i int) float64 { return rows[i].Value }),
		number("counted", "season.column.counted", counted),
		p.count("place", "paper.place", figures.Figure, func(i int) int { return rows[i].Place }),
		p.count("players", "season.column.players", figures.Figure, func(i int) int { return rows[i].Event.Players }),
		number("event_points", "season.column.own_points", func(i int) float64 { return rows[i].Points }),
		number("weight", "season.column.weight", func(i int) float64 { return rows[i].Event.Weight }),
	}, p.records(func(i int) Record { return Record(rows[i].Record) }))}
}

// GamesList has every game of every person on a row, for a spreadsheet.
func (p *Presenter) GamesList() figures.Table {
	var players []string
	var games []Game
	for _, row := range p.ranking.Rows {
		for _, m := range p.ranking.Meetings(row) {
			players, games = append(players, row.Name), append(games, gameOf(m))
		}
	}
	t := p.GamesTable(games)
	t.Columns = slices.Insert(t.Columns, 0,
		p.words("player", "paper.player", figures.Detail, func(i int) string { return players[i] }),
		p.words("date", "season.column.date", figures.Detail, func(i int) string { return games[i].Date }))
	return t
}
