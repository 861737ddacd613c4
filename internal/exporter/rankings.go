package exporter

import (
	"slices"

	"arbitro/internal/view"
)

// Clubs is the content that ranks the clubs.
const Clubs = Content(view.ClubRanking)

// The contents that only some formats have.
const (
	Groups     Content = "groups"
	CrossTable         = Content(view.CrossRanking)
)

// rankingContents lists the contents that are tables beside the players' standings.
func rankingContents() []Content { return []Content{Groups, CrossTable, Teams, TeamCross, Clubs} }

func allContents() []Content { return slices.Concat(Contents(), rankingContents()) }

func (c Content) isRanking() bool { return slices.Contains(rankingContents(), c) }

// ContentsOf lists what is worth exporting from one event.
func ContentsOf(r *view.Presenter) []Content {
	offered := r.Rankings()
	return append(Contents(), slices.DeleteFunc(rankingContents(), func(c Content) bool {
		return !slices.ContainsFunc(offered, func(choice view.RankingChoice) bool {
			return Content(choice.ID) == c || (c == Groups && choice.ID == view.FirstGroup)
		})
	})...)
}

// Rankings returns the tables of a content that stands beside the players' standings.
func (c Content) Rankings(r *view.Presenter, round int) (rankings []view.Ranking, err error) {
	var ranking view.Ranking
	switch c {
	case Teams, TeamCross:
		ranking, err = r.TeamRanking(view.RankingID(c), round)
	case Groups:
		return r.Groups(round)
	case CrossTable:
		ranking, err = r.Cross(round)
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
	if x.Content == Groups {
		return groupsTable(rankings), nil
	}
	t := tableOf(rankings[0].Table)
	t.document = rankings[0].Document
	return t, nil
}

// groupsTable puts the groups' tables one under another, with the group as the last column.
func groupsTable(groups []view.Ranking) (all table) {
	var documents []view.GroupStandings
	for _, group := range groups {
		t, document := tableOf(group.Table), group.Document.(view.GroupStandings)
		all.headings, all.names = slices.Concat(t.headings, []string{"group"}), t.names
		documents = append(documents, document)
		for _, row := range t.rows {
			all.rows = append(all.rows, append(row, text(document.Group)))
		}
	}
	all.document = map[string][]view.GroupStandings{"groups": documents}
	return all
}
