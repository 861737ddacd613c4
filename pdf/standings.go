package pdf

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/view"
)

// standings prints the ranking after a round, for the wall.
func (j job) standings(round int) error {
	standings, err := j.view.Standings(round)
	if err != nil {
		return err
	}
	j.Part, j.When, j.Imprint = j.Say.Text(Standings.Name()), j.roundTitle(standings.Round), j.fingerprint()
	j.Begin(standings.Title, j.playerCount(standings))
	j.ranking(standings, j.rankingTable(standings))
	return nil
}

func (j job) playerCount(standings view.Standings) string {
	return j.Say.Text(msg.Key("roster.players").Count(len(standings.Rows)))
}

func (j job) roundTitle(round int) string {
	if round == 0 {
		return ""
	}
	return j.view.RoundTitle(round)
}

// ranking draws a ranking's table, and below it a line that explains each column.
func (j job) ranking(standings view.Standings, rows []paper.Strip) {
	j.Flow(rows...)
	key := paper.Table{Padding: 0.7, Columns: []paper.Column{{Style: paper.LabelType}, {Style: paper.NoteType, Share: 1, Prose: true}}}
	key.Add(paper.Cells(j.Say.Key("paper.record"), j.Say.Key("paper.record.help"))...)
	for _, col := range standings.Factions {
		key.Add(paper.Cells(col.Name, col.Help)...)
	}
	for _, col := range standings.Columns {
		key.Add(paper.Cells(col.Short, col.Name+". "+col.Help)...)
	}
	if j.event.CutSize() > 0 && standings.Round > j.event.PlannedMainRounds() {
		key.Add(paper.Cells(j.Say.Key("paper.place"), j.Say.Key("paper.place.help"))...)
	}
	j.Flow(paper.Together(j.Section(j.Say.Key("paper.key"), paper.SmallType.Strong(), j.Measure(), j.Table(key, j.Measure())))...)
}

func (j job) rankingTable(standings view.Standings) []paper.Strip {
	const roomy = 4 // with more tie-breaks than this, the club goes under the name
	figure, crowded := paper.BodyType.Sized(9.5).Right(), len(standings.Columns) > roomy
	t := paper.Table{Padding: paper.Padding, Columns: []paper.Column{
		{Title: j.Say.Key("paper.place"), Style: paper.BodyType.Sized(11).Strong().Centred()},
		{Title: j.Say.Key("paper.player"), Style: paper.BodyType.Sized(11), Share: 5},
		{Title: j.Say.Key("paper.club"), Style: paper.SmallType.Muted(), Share: 3},
		{Title: j.Say.Key("paper.record"), Style: figure.Centred()},
		{Title: j.Say.Key("paper.byes"), Style: figure.Centred()},
	}}
	for _, col := range standings.Factions {
		t.Columns = append(t.Columns, paper.Column{Title: col.Name, Style: figure.Centred()})
	}
	t.Columns = append(t.Columns, paper.Column{Title: j.Say.Key("report.points"), Style: paper.BodyType.Sized(11).Strong().Right()})
	for _, col := range standings.Columns {
		t.Columns = append(t.Columns, paper.Column{Title: col.Short, Style: figure})
	}
	for _, s := range standings.Rows {
		row := paper.Cells(strconv.Itoa(s.Place), s.Player, s.Club, s.Record(), view.UnlessZero(s.Byes))
		for _, col := range standings.Factions {
			row = append(row, paper.Cell{Text: s.ByFaction[col.ID].String()})
		}
		row = append(row, paper.Cell{Text: strconv.Itoa(s.Points)})
		name, club := &row[1], &row[2]
		if crowded {
			name.Note, club.Text = s.Club, ""
		}
		if !s.Active {
			name.Note = view.Join(name.Note, j.Say.Key("status.dropped"))
		}
		for _, col := range standings.Columns {
			row = append(row, paper.Cell{Text: j.view.Figure(s.TieBreaks[col.ID])})
		}
		t.Add(row...)
	}
	return j.Table(t, j.Measure())
}
