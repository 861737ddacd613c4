package pdf

import (
	"slices"

	"arbitro/internal/i18n"
	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// hasRanking reports whether an event has one of the tables beside its players' standings.
func hasRanking(e *tournament.Event, id view.RankingID) bool {
	return slices.ContainsFunc(view.New(e, i18n.English).Rankings(), func(c view.RankingChoice) bool { return c.ID == id })
}

// ranking prints one of those tables for the wall.
func (j job) ranking(d Document, id view.RankingID) error {
	ranking, err := j.view.Ranking(id, j.options.Round)
	if err != nil {
		return err
	}
	j.Part, j.Imprint = j.Say.Text(d.Name()), j.fingerprint()
	j.Begin(ranking.Title, "")
	j.WallFigures(ranking.Table)
	return nil
}

// rankingChapters adds all of them to the final report.
func (j job) rankingChapters() error {
	rankings, err := j.view.AllRankings(0)
	for _, ranking := range rankings {
		if ranking.ID != view.TeamRanking { // which comes before the players'
			rows := j.Figures(ranking.Table, j.Measure())
			if paper.HeightOf(rows) < j.Body.H/2 {
				paper.Together(rows)
			}
			j.Chapter(ranking.Name, rows)
		}
	}
	return err
}
