package seasonview

import (
	"slices"
	"strconv"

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
	text := func(id string, of func(row int) string) figures.Column {
		return figures.Column{ID: id, Kind: figures.Detail, Cell: func(i int) figures.Cell { return figures.Text(of(i)) }}
	}
	number := func(id string, of func(row int) float64) figures.Column {
		return figures.Column{ID: id, Cell: func(i int) figures.Cell { return figures.Number(of(i), "") }}
	}
	return figures.Table{Rows: numbered(len(rows)), Columns: slices.Concat([]figures.Column{
		text("player", func(i int) string { return players[i] }),
		text("event", func(i int) string { return rows[i].Event.Name }),
		text("date", func(i int) string { return rows[i].Event.Date }),
		text("club", func(i int) string { return rows[i].Club }),
		text("faction", func(i int) string { return rows[i].Faction }),
		text("army", func(i int) string { return rows[i].Army }),
		text("counts", func(i int) string { return strconv.FormatBool(rows[i].Counts) }),
		p.total(func(i int) float64 { return rows[i].Value }),
		p.count("place", "paper.place", figures.Figure, func(i int) int { return rows[i].Place }),
		number("players", func(i int) float64 { return float64(rows[i].Event.Players) }),
		number("event_points", func(i int) float64 { return rows[i].Points }),
		number("weight", func(i int) float64 { return rows[i].Event.Weight }),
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
