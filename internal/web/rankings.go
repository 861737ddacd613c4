package web

import (
	"net/url"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// queryRanking chooses one of the event's tables. Without it, a page has those that the hall follows.
const (
	queryRanking   = "of"
	playersRanking = view.RankingID("players")
)

// rankingLink leads to one of the event's tables.
type rankingLink struct {
	Name, Path string
	Current    bool
}

// askedRanking returns the table that the query names, which the event must have.
func (v *visit) askedRanking() (view.RankingID, error) {
	id := view.RankingID(v.URL.Query().Get(queryRanking))
	if id == "" || id == playersRanking || slices.ContainsFunc(v.public.Rankings(), func(c view.RankingChoice) bool { return c.ID == id }) {
		return id, nil
	}
	return "", msg.NotFound(msg.Key("rankings.unknown").Str("Value", string(id)))
}

// chooseRanking offers the event's tables, and returns the one to show in the place of the players'.
func (model *standingsView) chooseRanking(r *view.Presenter, asked view.RankingID) view.RankingID {
	choices := r.Rankings()
	if len(choices) == 0 {
		return ""
	}
	main := slices.IndexFunc(choices, func(c view.RankingChoice) bool { return c.Main })
	switch {
	case asked == "" && main >= 0:
		asked = choices[main].ID
	case asked == "":
		asked = playersRanking
	}
	for _, c := range slices.Insert(choices, 0, view.RankingChoice{ID: playersRanking, Name: r.Printer().Key("section.players")}) {
		path := "/standings?" + url.Values{queryRanking: {string(c.ID)}}.Encode()
		model.Choices = append(model.Choices, rankingLink{c.Name, path, c.ID == asked})
	}
	if asked == playersRanking {
		return ""
	}
	return asked
}

func (model *standingsView) addRanking(r *view.Presenter, id view.RankingID) error {
	ranking, err := r.Ranking(id, 0)
	model.Heading, model.Linked = ranking.Title, ranking.OfPlayers
	path := ""
	if ranking.OfPlayers {
		path = "/players/"
	}
	model.Table = newPhoneTable(ranking.Table, path)
	return err
}

// apiRanking answers with one of the event's tables.
func (v *visit) apiRanking(id view.RankingID) (*body, error) {
	return perRound(v, "ranking "+string(id)+" ", func(round int) (any, error) {
		ranking, err := v.public.Ranking(id, round)
		return ranking.Document, err
	})
}

// addRankings gives each table screens of its own, under its name.
func (model *displayView) addRankings(rankings []view.Ranking) {
	for _, ranking := range rankings {
		for rows := range slices.Chunk(wallRows(ranking.Table), standingsOnScreen) {
			model.Screens = append(model.Screens, screen{Caption: ranking.Name, Standings: rows})
		}
	}
}

func (v *visit) apiCamps() (*body, error) {
	return perRound(v, "camps", func(round int) (view.Camps, error) { return v.public.Camps(round), nil })
}

func (model *displayView) addClubs(r *view.Presenter) error {
	clubs, err := r.Clubs(0)
	model.Heading, clubs.Name = clubs.Title, ""
	model.addRankings([]view.Ranking{clubs})
	return err
}
