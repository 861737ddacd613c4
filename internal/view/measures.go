package view

import (
	"slices"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// Measures is what groups, lives and leagues add to a row of the standings.
type Measures struct {
	Group         string   `json:"group,omitempty"`
	GroupPlace    int      `json:"group_place,omitempty"`
	Lives         *int     `json:"lives,omitempty"` // that are left
	OutInRound    int      `json:"out_in_round,omitempty"`
	Games         *int     `json:"games,omitempty"`
	PointsPerGame *float64 `json:"points_per_game,omitempty"`
}

func (r *Presenter) measures(row tournament.Standing) (m Measures) {
	if lives := r.event.Settings().Lives(); lives > 0 {
		m.Lives, m.OutInRound = new(max(0, lives-row.Totals().Losses)), row.OutIn(lives)
	}
	if _, inLeague := r.event.League(); inLeague {
		m.Games = new(len(row.Lines))
	}
	group := r.event.GroupOf(row.Player)
	for _, measure := range row.Measures {
		switch {
		case measure.ID == tournament.GroupPlace && group > 0:
			m.Group, m.GroupPlace = plaintext.GroupLetter(group), int(measure.Value.Float())
		case measure.ID == tournament.PointsPerGame:
			m.PointsPerGame = new(measure.Value.Float())
		}
	}
	return m
}

// withMeasures adds to the standings' table the columns that its format ranks by.
func (r *Presenter) withMeasures(t figures.Table, s Standings) figures.Table {
	has := func(test func(Measures) bool) bool {
		return slices.ContainsFunc(s.Rows, func(row Standing) bool { return test(row.Measures) })
	}
	if has(func(m Measures) bool { return m.Group != "" }) {
		t.Columns = append(t.Columns, r.groupColumns(s)...)
	}
	if has(func(m Measures) bool { return m.Lives != nil }) {
		t.Columns = append(t.Columns, figures.Column{
			ID: "lives", Heading: r.say.Key("measure.lives"), Help: r.say.Key("measure.lives.help"), Importance: figures.Major,
			Cell: func(i int) figures.Cell { return figures.Int(*s.Rows[i].Lives) },
		})
	}
	for i, row := range s.Rows {
		if row.OutInRound > 0 {
			t.Rows[i].Out = r.say.Text(msg.Key("measure.out_in").Int("Round", row.OutInRound))
		}
	}
	if league, is := r.event.League(); is {
		t.Columns = append(t.Columns, r.gamesColumn(s, league))
		if has(func(m Measures) bool { return m.PointsPerGame != nil }) {
			t.Columns = r.rankedPerGame(t.Columns, s)
		}
	}
	return t
}

func (r *Presenter) groupColumns(s Standings) []figures.Column {
	return []figures.Column{
		{
			Heading: r.say.Key("measure.group"), Help: r.say.Key("measure.group.help"), Importance: figures.Major, Readers: figures.People,
			Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].Group + UnlessZero(s.Rows[i].GroupPlace)) },
		},
		{ID: "group", Readers: figures.Programs, Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].Group) }},
		forPrograms("group_place", func(i int) int { return s.Rows[i].GroupPlace }),
	}
}

func (r *Presenter) gamesColumn(s Standings, league tournament.League) figures.Column {
	column := forPrograms("games", func(i int) int { return *s.Rows[i].Games })
	if least := league.LeastGames(); least > 0 {
		column.Readers, column.Heading = figures.Everyone, r.say.Key("measure.games")
		column.Help = r.say.Text(msg.Key("measure.games.help").Count(least))
	}
	return column
}

// rankedPerGame makes points a game the total, and the points one figure among the rest.
func (r *Presenter) rankedPerGame(columns []figures.Column, s Standings) []figures.Column {
	const decimals = 2
	at := slices.IndexFunc(columns, func(c figures.Column) bool { return c.Kind == figures.Total })
	columns[at].Kind, columns[at].Importance = figures.Figure, figures.Ordinary
	return slices.Insert(columns, at, figures.Column{
		ID: string(tournament.PointsPerGame), Heading: r.say.Key("measure.per_game"), Help: r.say.Key("measure.per_game.help"),
		Kind: figures.Total, Importance: figures.Essential,
		Cell: func(i int) figures.Cell {
			return figures.Number(*s.Rows[i].PointsPerGame, r.say.Decimal(*s.Rows[i].PointsPerGame, decimals))
		},
	})
}

// aboveByMeasure names the first of their format's measures in which two neighbours differ, if any.
// Within one group, the points and tie-breaks say more than the places that they give.
func (r *Presenter) aboveByMeasure(upper, lower tournament.Standing) msg.Text {
	if group := r.event.GroupOf(upper.Player); group > 0 && group == r.event.GroupOf(lower.Player) {
		return msg.Text{}
	}
	for k, a := range upper.Measures {
		if b := lower.Measures[k]; a.Value.Compare(b.Value) != 0 {
			return msg.Key("measure.above."+string(a.ID)).Str("Upper", r.name(upper.Player)).Str("Lower", r.name(lower.Player)).
				Str("A", r.Figure(a.Value.Float())).Str("B", r.Figure(b.Value.Float()))
		}
	}
	return msg.Text{}
}

// OutNote says in which round a player lost their last life, or nothing if they have not.
func (r *Presenter) OutNote(id tournament.PlayerID) string {
	lives := r.event.Settings().Lives()
	if lives == 0 {
		return ""
	}
	for _, row := range r.standings().Rows {
		if row.Player == id && row.OutIn(lives) > 0 {
			return r.say.Text(msg.Key("measure.out_in").Int("Round", row.OutIn(lives)))
		}
	}
	return ""
}
