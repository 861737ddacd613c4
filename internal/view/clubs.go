package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// ClubRanking is the ranking of clubs among Rankings.
const ClubRanking RankingID = "clubs"

// ClubStandings ranks the clubs by their best players.
type ClubStandings struct {
	Round int            `json:"round"`
	Final bool           `json:"final"`
	Best  int            `json:"club_best"` // how many players count for a club
	Rows  []ClubStanding `json:"standings"`
}

// ClubStanding is one club's row.
type ClubStanding struct {
	Place   int          `json:"place"`
	Club    string       `json:"club"`
	Points  int          `json:"points"`
	Players int          `json:"players"`
	Counted []ClubPlayer `json:"counted"`
}

// ClubPlayer is a player whose points count for a club.
type ClubPlayer struct {
	Player string `json:"player"`
	Points int    `json:"points"`
}

// offerClubs offers the ranking once there are two clubs to compare.
func (r *Presenter) offerClubs() []RankingChoice {
	first := ""
	for _, p := range r.event.Players() {
		first = cmp.Or(first, p.Club)
		if p.Club != "" && p.Club != first && tournament.NameKey(p.Club) != tournament.NameKey(first) {
			return []RankingChoice{r.clubChoice()}
		}
	}
	return nil
}

func (r *Presenter) clubChoice() RankingChoice {
	return RankingChoice{ID: ClubRanking, Name: r.say.Key("clubs.name")}
}

// Clubs ranks the clubs after a round, however few there are. Round 0 is the latest.
func (r *Presenter) Clubs(round int) (Ranking, error) { return r.clubRanking(r.clubChoice(), round) }

func (r *Presenter) clubRanking(choice RankingChoice, round int) (Ranking, error) {
	round, standings, err := r.standingsAfter(round)
	if err != nil {
		return Ranking{}, err
	}
	clubs := ClubStandings{
		Final: round == r.event.LastRound() && r.event.Over(), Best: r.event.Settings().Values.Number("club_best"), Rows: []ClubStanding{},
	}
	for _, club := range r.event.Clubs(standings) {
		row := ClubStanding{Place: club.Place, Club: club.Club, Points: club.Points, Players: club.Players}
		for _, player := range club.Counted {
			row.Counted = append(row.Counted, ClubPlayer{r.name(player.Player), player.Points})
		}
		clubs.Rows = append(clubs.Rows, row)
	}
	collator := r.Collator()
	slices.SortFunc(clubs.Rows, func(a, b ClubStanding) int {
		return cmp.Or(cmp.Compare(a.Place, b.Place), collator.CompareString(a.Club, b.Club))
	})
	var title string
	clubs.Round, title = r.standingsTitle(round, clubs.Final)
	return Ranking{RankingChoice: choice, Title: Join(choice.Name, title), Table: r.clubsTable(clubs), Document: clubs}, nil
}

func (r *Presenter) clubsTable(s ClubStandings) figures.Table {
	t := figures.Table{Rows: make([]figures.Row, len(s.Rows)), Columns: []figures.Column{
		r.placeColumn(func(i int) int { return s.Rows[i].Place }),
		{
			ID: "club", Heading: r.say.Key("players.club"), Kind: figures.Name, Importance: figures.Essential,
			Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].Club) },
		},
		{
			ID: "counted", Heading: r.say.Key("clubs.counted"), Kind: figures.Detail,
			Cell: func(i int) figures.Cell {
				var players []string
				for _, p := range s.Rows[i].Counted {
					players = append(players, p.Player+" ("+strconv.Itoa(p.Points)+")")
				}
				return figures.Text(strings.Join(players, ", "))
			},
		},
		{
			ID: "players", Heading: r.say.Key("section.players"), Importance: figures.Minor,
			Cell: func(i int) figures.Cell { return figures.Int(s.Rows[i].Players) },
		},
		{
			ID: "points", Heading: r.say.Key("report.points"), Help: r.say.Text(msg.Key("clubs.points.help").Count(s.Best)),
			Kind: figures.Total, Importance: figures.Essential,
			Cell: func(i int) figures.Cell { return figures.Int(s.Rows[i].Points) },
		},
	}}
	for i := range t.Rows {
		t.Rows[i].Key = -1 - i // no player's
	}
	return t
}
