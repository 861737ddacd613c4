package view

import (
	"cmp"
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/judged"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Scores is those of a judged category, or the overall ones.
type Scores struct {
	Category string     `json:"category"`
	Name     string     `json:"name"`
	Public   bool       `json:"public"`
	Rows     []ScoreRow `json:"standings"`

	About string        `json:"-"` // how it is scored
	Table figures.Table `json:"-"` // a row's key is its player's id
}

// ScoreRow is one player's row in Scores.
type ScoreRow struct {
	Place  int     `json:"place"`
	Player string  `json:"player"`
	Score  float64 `json:"score"`
}

// AllScores shows the overall ranking, if there is one, and then each category's, as they are published:
// without those who have no mark or vote, and without a ranking that is then empty.
func (r *Presenter) AllScores(results judged.Results) (shown []Scores) {
	for _, ranking := range results.Rankings() {
		if ranking.ID != judged.OverallID {
			ranking.Rows = slices.DeleteFunc(slices.Clone(ranking.Rows), func(row judged.Row) bool { return row.Count == 0 })
		}
		if len(ranking.Rows) > 0 {
			shown = append(shown, r.Scores(results, ranking))
		}
	}
	return shown
}

// Scores shows one of the results' rankings. Players who share a place are in order of name.
func (r *Presenter) Scores(results judged.Results, ranking judged.Ranking) Scores {
	rows := slices.SortedFunc(slices.Values(ranking.Rows), func(a, b judged.Row) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), r.CompareNames(a.Player, b.Player))
	})
	out := Scores{Category: ranking.ID, Name: ranking.Name, Public: ranking.Public, About: r.HowScored(ranking.Category), Rows: []ScoreRow{}}
	var parts []figures.Column
	if ranking.ID == judged.OverallID {
		out.Name, out.About, parts = r.say.Key("overall.name"), ranking.Formula, r.overallColumns(results, rows)
	}
	for _, row := range rows {
		out.Rows = append(out.Rows, ScoreRow{row.Place, r.name(row.Player), row.Score})
		out.Table.Rows = append(out.Table.Rows, figures.Row{Key: int(row.Player)})
	}
	player := func(i int) tournament.Player { return r.event.Player(rows[i].Player) }
	out.Table.Columns = slices.Concat([]figures.Column{
		r.placeColumn(func(i int) int { return rows[i].Place }),
		r.playerColumn(func(i int) string { return player(i).Name }),
		r.clubColumn(func(i int) string { return player(i).Club }),
	}, parts, []figures.Column{{
		ID: "score", Heading: r.say.Key("judging.score"), Kind: figures.Total, Importance: figures.Essential,
		Cell: func(i int) figures.Cell { return r.scoreCell(rows[i].Score) },
	}})
	return out
}

// overallColumns shows what an overall score was made from.
func (r *Presenter) overallColumns(results judged.Results, rows []judged.Row) (columns []figures.Column) {
	parts := []judged.Category{{ID: "points", Name: r.say.Key("report.points")}}
	for _, c := range results.Categories {
		parts = append(parts, c.Category)
	}
	for k, part := range parts {
		columns = append(columns, figures.Column{
			ID: part.ID, Heading: part.Name, Cell: func(i int) figures.Cell { return r.scoreCell(rows[i].Parts[k]) },
		})
	}
	return columns
}

func (r *Presenter) scoreCell(score float64) figures.Cell {
	return figures.Number(score, r.Figure(score))
}

// HowScored says in a line how a category is decided.
func (r *Presenter) HowScored(c judged.Category) string {
	if !c.ByVotes() {
		return r.say.Text(msg.Key("category.about.marks").Int("Max", c.Max))
	}
	text := msg.Key("category.about.votes")
	if c.OpponentsOnly {
		text = msg.Key("category.about.opponents")
	}
	return r.say.Text(text.With("Weights", msg.Few(c.Weights, msg.Number)))
}

// ChoiceLabel names one of a ballot's choices, from 0, with what it is worth.
func (r *Presenter) ChoiceLabel(c judged.Category, choice int) string {
	if len(c.Weights) == 1 {
		return r.say.Key("ballot.only_choice")
	}
	return r.say.Text(msg.Key("ballot.choice").Int("Rank", choice+1).Count(c.Weights[choice]))
}

// Entrants lists those who can be judged, in order of name.
func (r *Presenter) Entrants(ranking judged.Ranking) []tournament.Player {
	players := make([]tournament.Player, len(ranking.Rows))
	for i, row := range ranking.Rows {
		players[i] = r.event.Player(row.Player)
	}
	slices.SortFunc(players, func(a, b tournament.Player) int { return r.CompareNames(a.ID, b.ID) })
	return players
}
