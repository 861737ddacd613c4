package pdf

import (
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// standings prints the ranking after a round, for the wall.
func (j job) standings(round int) error {
	standings, err := j.view.Standings(round)
	if err != nil {
		return err
	}
	j.part, j.round, j.imprint = j.say.Text(Standings.Name()), j.roundTitle(standings.Round), j.fingerprint()
	j.begin(standings.Title, j.playerCount(standings))
	j.ranking(standings, j.rankingTable(standings))
	return nil
}

func (j job) playerCount(standings view.Standings) string {
	return j.say.Text(msg.Key("roster.players").Count(len(standings.Rows)))
}

func (j job) roundTitle(round int) string {
	if round == 0 {
		return ""
	}
	return j.view.RoundTitle(round)
}

// ranking draws a ranking's table, and below it a line that explains each column.
func (j job) ranking(standings view.Standings, rows []strip) {
	j.flow(rows...)
	key := table{padding: 0.7, columns: []column{{style: labelType}, {style: noteType, share: 1, prose: true}}}
	key.add(cells(j.say.Key("paper.record"), j.say.Key("paper.record.help"))...)
	for _, col := range standings.Factions {
		key.add(cells(col.Name, col.Help)...)
	}
	for _, col := range standings.Columns {
		key.add(cells(col.Short, col.Name+". "+col.Help)...)
	}
	if j.event.CutSize() > 0 && standings.Round > j.event.PlannedMainRounds() {
		key.add(cells(j.say.Key("paper.place"), j.say.Key("paper.place.help"))...)
	}
	j.flow(together(j.section(j.say.Key("paper.key"), smallType.strong(), j.measure(), j.table(key, j.measure())))...)
}

func (j job) rankingTable(standings view.Standings) []strip {
	const roomy = 4 // with more tie-breaks than this, the club goes under the name
	figure, crowded := bodyType.sized(9.5).right(), len(standings.Columns) > roomy
	t := table{padding: padding, columns: []column{
		{title: j.say.Key("paper.place"), style: bodyType.sized(11).strong().centred()},
		{title: j.say.Key("paper.player"), style: bodyType.sized(11), share: 5},
		{title: j.say.Key("paper.club"), style: smallType.muted(), share: 3},
		{title: j.say.Key("paper.record"), style: figure.centred()},
		{title: j.say.Key("paper.byes"), style: figure.centred()},
	}}
	for _, col := range standings.Factions {
		t.columns = append(t.columns, column{title: col.Name, style: figure.centred()})
	}
	t.columns = append(t.columns, column{title: j.say.Key("report.points"), style: bodyType.sized(11).strong().right()})
	for _, col := range standings.Columns {
		t.columns = append(t.columns, column{title: col.Short, style: figure})
	}
	for _, s := range standings.Rows {
		row := cells(strconv.Itoa(s.Place), s.Player, s.Club, s.Record(), view.UnlessZero(s.Byes))
		for _, col := range standings.Factions {
			row = append(row, cell{text: s.ByFaction[col.ID].String()})
		}
		row = append(row, cell{text: strconv.Itoa(s.Points)})
		name, club := &row[1], &row[2]
		if crowded {
			name.note, club.text = s.Club, ""
		}
		if !s.Active {
			name.note = view.Join(name.note, j.say.Key("status.dropped"))
		}
		for _, col := range standings.Columns {
			row = append(row, cell{text: j.view.Figure(s.TieBreaks[col.ID])})
		}
		t.add(row...)
	}
	return j.table(t, j.measure())
}
