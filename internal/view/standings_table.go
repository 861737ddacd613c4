package view

import (
	"slices"
	"strings"

	"arbitro/internal/figures"
	"arbitro/internal/msg"
)

// StandingsTable describes the standings for every painter. A row's key is its player's id.
func (r *Presenter) StandingsTable(s Standings) figures.Table {
	army, armyForPrograms := r.armyColumns(s)
	columns := slices.Concat(
		r.playerColumns(s), army, r.gameColumns(s), r.factionRecordColumns(s),
		[]figures.Column{r.pointsColumn(s)}, r.tieBreakColumns(s), r.counterColumns(s), factionCountColumns(s), armyForPrograms)
	t := figures.Table{Columns: columns, Rows: make([]figures.Row, len(s.Rows))}
	for i, row := range s.Rows {
		t.Rows[i].Key = int(row.ID)
		if !row.Active {
			t.Rows[i].Out = r.say.Key("status.dropped")
		}
	}
	return r.withMeasures(t, s)
}

func (r *Presenter) playerColumns(s Standings) []figures.Column {
	place := r.placeColumn(func(i int) int { return s.Rows[i].Place })
	if r.event.CutSize() > 0 && s.Round > r.event.PlannedMainRounds() {
		place.Help = r.say.Key("standings.rank.help")
	}
	return []figures.Column{
		place,
		r.playerColumn(func(i int) string { return s.Rows[i].Player }),
		{
			ID: "team", Heading: r.say.Key("teams.team"), Kind: figures.Detail, Readers: r.teamReaders(),
			Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].Team) },
		},
		r.clubColumn(func(i int) string { return s.Rows[i].Club }),
	}
}

func (r *Presenter) gameColumns(s Standings) []figures.Column {
	byesHelp := ""
	if slices.ContainsFunc(s.Rows, func(row Standing) bool { return row.Byes > 0 }) {
		byesHelp = r.say.Key("standings.byes.help")
	}
	return []figures.Column{
		{
			ID: "record", Heading: r.say.Key("paper.record"), Help: r.say.Key("standings.record.help"),
			Kind: figures.Summary, Importance: figures.Major, Readers: figures.People,
			Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].Record()) },
		},
		forPrograms("wins", func(i int) int { return s.Rows[i].Wins }),
		forPrograms("draws", func(i int) int { return s.Rows[i].Draws }),
		forPrograms("losses", func(i int) int { return s.Rows[i].Losses }),
		{
			ID: "byes", Heading: r.say.Key("standings.byes"), Help: byesHelp, Importance: figures.Minor,
			Cell: func(i int) figures.Cell { return figures.Count(s.Rows[i].Byes) },
		},
		forPrograms("vp_for", func(i int) int { return s.Rows[i].VPFor }),
		forPrograms("vp_against", func(i int) int { return s.Rows[i].VPAgainst }),
	}
}

func (r *Presenter) pointsColumn(s Standings) figures.Column {
	column := figures.Column{
		ID: "points", Heading: r.say.Key("report.points"), Kind: figures.Total, Importance: figures.Essential,
		Cell: func(i int) figures.Cell { return figures.Int(s.Rows[i].Points) },
	}
	var tieBreaks []string
	for _, tieBreak := range s.Columns {
		tieBreaks = append(tieBreaks, tieBreak.Short)
	}
	if len(tieBreaks) > 0 {
		column.Help = r.say.Text(msg.Key("standings.points.help").Str("TieBreaks", strings.Join(tieBreaks, r.say.Key("standings.points.then"))))
	}
	return column
}

func (r *Presenter) tieBreakColumns(s Standings) (columns []figures.Column) {
	for _, tieBreak := range s.Columns {
		columns = append(columns, figures.Column{
			ID: string(tieBreak.ID), Heading: tieBreak.Short, Name: tieBreak.Name, Help: tieBreak.Help, Group: r.say.Key("standings.tiebreaks"),
			Cell: func(i int) figures.Cell {
				value := s.Rows[i].TieBreaks[tieBreak.ID]
				return figures.Number(value, r.Figure(value))
			},
		})
	}
	return columns
}

func (r *Presenter) factionRecordColumns(s Standings) (columns []figures.Column) {
	for _, faction := range s.Factions {
		columns = append(columns, figures.Column{
			ID: string(faction.ID), Heading: faction.Name, Help: faction.Help, Group: r.say.Key("standings.factions"),
			Importance: figures.Major, Readers: figures.People,
			Cell: func(i int) figures.Cell { return figures.Text(s.Rows[i].ByFaction[faction.ID].String()) },
		})
	}
	return columns
}

// factionCountColumns gives programs two numbers for each faction, since a spreadsheet reads "2/3" as a date.
func factionCountColumns(s Standings) (columns []figures.Column) {
	for _, faction := range s.Factions {
		columns = append(columns,
			forPrograms("wins_"+string(faction.ID), func(i int) int { return s.Rows[i].ByFaction[faction.ID].Wins }),
			forPrograms("games_"+string(faction.ID), func(i int) int { return s.Rows[i].ByFaction[faction.ID].Games }))
	}
	return columns
}
