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

// CrossRanking is the cross table among Rankings, or its first columns if it is a wide one.
const CrossRanking RankingID = "cross-table"

// crossWidth is how many opponents fit side by side, in the window and on paper.
const crossWidth = 12

// CrossTable says how each player has fared against each other.
type CrossTable struct {
	Rows []CrossRow `json:"cross_table"`
}

// CrossRow is one player's row. With groups, players are numbered within their own.
type CrossRow struct {
	Number int         `json:"number"`
	Group  string      `json:"group,omitempty"`
	Player string      `json:"player"`
	Points int         `json:"points"`
	Games  []CrossGame `json:"games"`

	standing Standing
}

// CrossGame is one of a row's games.
type CrossGame struct {
	Against  int    `json:"against"` // the opponent's number
	Opponent string `json:"opponent"`
	Points   *int   `json:"points"` // nil until it is played
	Overdue  bool   `json:"overdue,omitempty"`
}

// crossColumns returns how many opponents a row can have, or 0 in a format that has no cross table.
func (r *Presenter) crossColumns() (most int) {
	if r.event.PairsByResults() || r.event.LastRound() == 0 || r.HasTeams() { // teams have their own
		return 0
	}
	sizes := map[int]int{}
	for _, row := range r.standings().Rows {
		group := r.event.GroupOf(row.Player)
		sizes[group]++
		most = max(most, sizes[group])
	}
	return most
}

// offerCross offers the cross table, in parts if it is too wide for one.
func (r *Presenter) offerCross() (choices []RankingChoice) {
	columns := r.crossColumns()
	for from := 1; from <= columns; from += crossWidth {
		choice := RankingChoice{ID: CrossRanking, Name: r.say.Key("cross.name")}
		if columns > crossWidth {
			choice.Name = r.say.Text(msg.Key("cross.part").Int("From", from).Int("To", min(columns, from+crossWidth-1)))
		}
		if from > 1 {
			choice.ID += RankingID("-" + strconv.Itoa(from))
		}
		choices = append(choices, choice)
	}
	return choices
}

// IsCross reports whether a table is the cross table, or a part of it.
func (id RankingID) IsCross() bool { return strings.HasPrefix(string(id), string(CrossRanking)) }

func (r *Presenter) crossPart(choice RankingChoice, round int) (Ranking, error) {
	from, _ := strconv.Atoi(strings.TrimPrefix(string(choice.ID), string(CrossRanking)+"-")) // 0 for the first
	from = max(1, from)
	return r.crossRanking(choice, round, from, min(r.crossColumns(), from+crossWidth-1))
}

// Cross returns the whole cross table after a round, however wide. Round 0 is the latest.
func (r *Presenter) Cross(round int) (Ranking, error) {
	if r.crossColumns() == 0 {
		return Ranking{}, msg.NotFound(msg.Key("cross.none"))
	}
	return r.crossRanking(RankingChoice{ID: CrossRanking, Name: r.say.Key("cross.name")}, round, 1, r.crossColumns())
}

func (r *Presenter) crossRanking(choice RankingChoice, round, from, to int) (Ranking, error) {
	standings, err := r.Standings(round)
	if err != nil {
		return Ranking{}, err
	}
	cross := r.crossTable(standings, cmp.Or(round, r.event.LastRound()))
	return Ranking{
		RankingChoice: choice, Title: Join(choice.Name, standings.Title), OfPlayers: true, Document: cross, Table: r.crossFigures(cross, from, to),
	}, nil
}

func (r *Presenter) crossTable(standings Standings, through int) CrossTable {
	rows := slices.Clone(standings.Rows)
	slices.SortStableFunc(rows, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(r.event.GroupOf(a.ID), r.event.GroupOf(b.ID)), cmp.Compare(a.GroupPlace, b.GroupPlace))
	})
	cross, rowOf := CrossTable{Rows: make([]CrossRow, len(rows))}, map[tournament.PlayerID]*CrossRow{}
	for i, row := range rows {
		cross.Rows[i] = CrossRow{Number: 1, Group: row.Group, Player: row.Player, Points: row.Points, Games: []CrossGame{}, standing: row}
		if i > 0 && row.Group == rows[i-1].Group {
			cross.Rows[i].Number += cross.Rows[i-1].Number
		}
		rowOf[row.ID] = &cross.Rows[i]
	}
	league, inLeague := r.event.League()
	for _, g := range r.event.State().Games {
		if g.Slot > 0 || g.Round > through || (inLeague && !g.Finished() && !league.Awaits(g)) {
			continue
		}
		for s, seat := range g.Seats {
			row, other := rowOf[seat.Player], rowOf[g.Seats[1-s].Player]
			if row == nil || other == nil || row.Group != other.Group {
				continue
			}
			game := CrossGame{Against: other.Number, Opponent: other.Player, Overdue: inLeague && league.Overdue(g, r.today)}
			if g.Finished() {
				game.Points = new(r.event.Outcome(g).Points[s])
			}
			row.Games = append(row.Games, game)
		}
	}
	return cross
}

func (r *Presenter) crossFigures(cross CrossTable, from, to int) figures.Table {
	rows, help := cross.Rows, r.say.Key("cross.help")
	if r.event.Settings().Groups() > 0 {
		help = r.say.Key("cross.help.groups")
	}
	if _, inLeague := r.event.League(); inLeague {
		help += " " + r.say.Key("cross.help.open")
	}
	t := figures.Table{Columns: []figures.Column{
		{
			ID: "number", Heading: r.say.Key("cross.number"), Help: help, Kind: figures.Place, Importance: figures.Essential,
			Cell: func(i int) figures.Cell { return figures.Text(rows[i].Group + strconv.Itoa(rows[i].Number)) },
		},
		r.playerColumn(func(i int) string { return rows[i].Player }),
	}}
	t.Columns = append(t.Columns, figures.Cross(from, to, func(i, opponent int) figures.Cell { return rows[i].against(opponent) })...)
	t.Columns = append(t.Columns, figures.Column{
		ID: "points", Heading: r.say.Key("report.points"), Kind: figures.Total, Importance: figures.Essential,
		Cell: func(i int) figures.Cell { return figures.Int(rows[i].Points) },
	})
	for _, row := range rows {
		t.Rows = append(t.Rows, figures.Row{Key: int(row.standing.ID)})
	}
	return t
}

// against writes the games with one opponent: each one's points, or their sum if there are many, and
// a mark for any still to play.
func (row CrossRow) against(opponent int) figures.Cell {
	const mostApart = 2
	if opponent == row.Number {
		return figures.Itself()
	}
	var marks []string
	sum, open := 0, ""
	for _, g := range row.Games {
		switch {
		case g.Against != opponent:
		case g.Points != nil:
			marks, sum = append(marks, strconv.Itoa(*g.Points)), sum+*g.Points
		case g.Overdue:
			open = "!"
		default:
			open = cmp.Or(open, "•")
		}
	}
	if len(marks) > mostApart {
		marks = []string{strconv.Itoa(sum)}
	}
	if len(marks) > 0 && open == "" {
		return figures.Number(float64(sum), strings.Join(marks, "+"))
	}
	return figures.Text(strings.Join(marks, "+") + open)
}
