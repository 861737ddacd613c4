package exporter

import (
	"slices"

	"arbitro/internal/view"
)

// Clubs is the content that ranks the clubs.
const Clubs = Content(view.ClubRanking)

// rankingContents lists the contents that are tables beside the players' standings.
func rankingContents() []Content { return []Content{Teams, TeamCross, Clubs} }

func allContents() []Content { return slices.Concat(Contents(), rankingContents()) }

func (c Content) isRanking() bool { return slices.Contains(rankingContents(), c) }

// ContentsOf lists what is worth exporting from one event.
func ContentsOf(r *view.Presenter) []Content {
	offered := r.Rankings()
	return append(Contents(), slices.DeleteFunc(rankingContents(), func(c Content) bool {
		return !slices.ContainsFunc(offered, func(choice view.RankingChoice) bool { return Content(choice.ID) == c })
	})...)
}

// Rankings returns the tables of a content that stands beside the players' standings.
func (c Content) Rankings(r *view.Presenter, round int) (rankings []view.Ranking, err error) {
	var ranking view.Ranking
	switch c {
	case Teams, TeamCross:
		ranking, err = r.TeamRanking(view.RankingID(c), round)
	case Clubs:
		ranking, err = r.Clubs(round)
	default:
		ranking, err = r.Ranking(view.RankingID(c), round)
	}
	if err != nil {
		return nil, err
	}
	return []view.Ranking{ranking}, nil
}

func rankingsTable(r *view.Presenter, x Export) (table, error) {
	rankings, err := x.Content.Rankings(r, x.Round)
	if err != nil {
		return table{}, err
	}
	t := tableOf(rankings[0].Table)
	t.document = rankings[0].Document
	return t, nil
}
