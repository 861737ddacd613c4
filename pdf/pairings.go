package pdf

import (
	"strconv"

	"arbitro/internal/paper"
	"arbitro/internal/view"
	"arbitro/rules"
)

// pairings prints a round for the wall: by table, and again by name.
func (j job) pairings(round view.Round) error {
	j.Part = j.Say.Text(Pairings.Name())
	progress := ""
	if round.Open < len(round.Games) {
		progress = j.view.Progress(round.Round)
	}
	if round.Matches != nil && j.wants(PartMatches, 0) {
		j.matchesOnTheWall(round)
		if len(round.Games) == 0 { // the captains have yet to choose
			return nil
		}
	}
	if j.view.InLeague() {
		j.Begin(round.Title, j.view.Progress(0))
		j.Flow(j.Table(j.gamesTable(round, paper.BodyType, 1), j.Measure())...)
		return nil
	}
	if j.wants(PartByTable, 0) {
		j.Begin(j.Say.Key("paper.by_table"), view.Join(round.Title, progress))
		j.Wall(nil, j.gamesTable(round, paper.BodyType.Sized(11), paper.Padding))
	}
	if j.wants(PartByName, 0) {
		j.Begin(j.Say.Key("paper.by_name"), round.Title)
		names := j.namesTable(round)
		j.Wall(nil, names, inThreeColumns(names))
	}
	return nil
}

// gamesTable lists a round's games and byes, with the results so far.
func (j job) gamesTable(round view.Round, s paper.Style, padding float64) paper.Table {
	t := paper.Table{Padding: padding, Columns: []paper.Column{
		{Title: j.tableWord(), Style: s.Sized(s.Size * 1.25).Strong().Centred()},
		{Title: j.Say.Key("paper.player"), Style: s, Share: 5},
		{Title: j.Say.Key("paper.result"), Style: s.Centred()},
		{Title: j.Say.Key("paper.opponent"), Style: s, Share: 5},
		{Title: j.Say.Key("paper.scenario"), Style: paper.SmallType, Share: 2.4},
	}}
	if !Scenarios.suits(j.event) { // the column may still hold the tables' names
		t.Columns[4].Title = ""
	}
	for _, g := range round.Games {
		t.Add(paper.Cell{Text: strconv.Itoa(g.Table)}, seatCell(g, rules.A), j.resultCell(g), seatCell(g, rules.B),
			paper.Cell{Text: g.ScenarioName, Note: gameNote(g)})
	}
	for _, name := range round.Byes {
		t.Add(paper.Cells("–", name, "", j.Say.Key("paper.bye"), "")...)
	}
	for _, name := range round.SittingOut {
		t.Add(paper.Cells("–", name, "", j.Say.Key("round.sits_out"), "")...)
	}
	return t
}

// gameNote names a game's table, and tells the game for third place from the final beside it.
func gameNote(g view.Game) string { return view.Join(g.ThirdPlace, g.When, g.TableName) }

func seatCell(g view.Game, s rules.Seat) paper.Cell {
	seat := g.Seats()[s]
	return paper.Cell{Text: seat.Player, Note: view.Join(seat.Team, seat.Details()), Bold: g.Winner == string(s.Who())}
}

// resultCell gives the score, or the first player's verdict where that would hide who won.
func (j job) resultCell(g view.Game) paper.Cell {
	if !g.Game.Finished() {
		return paper.Cell{}
	}
	if o := j.event.Outcome(g.Game); o.Won != rules.Nobody && (o.VP == [2]int{} || o.Named != rules.Nobody && !o.Telling()) {
		return paper.Cell{Text: j.Say.Key("verdict." + string(j.event.Lines(g.Game)[rules.A].Verdict)), Note: g.Ending}
	}
	return paper.Cell{Text: view.Scoreline(*g.A.VP, *g.B.VP), Note: g.Ending}
}

// namesTable is read over other people's shoulders, so its type is large.
func (j job) namesTable(round view.Round) paper.Table {
	t := paper.Table{Padding: paper.Padding, Columns: []paper.Column{
		{Title: j.Say.Key("paper.player"), Style: paper.LeadType.Sized(14).Strong(), Share: 6},
		{Title: j.Say.Key("paper.table"), Style: paper.LeadType.Sized(17).Strong().Centred()},
		{Title: j.Say.Key("paper.opponent"), Style: paper.BodyType.Sized(11), Share: 4.6},
		{Title: j.Say.Key("paper.scenario"), Style: paper.BodyType, Share: 2.5},
		{Title: j.Say.Key("paper.faction"), Style: paper.BodyType},
		{Title: j.Say.Key("paper.side"), Style: paper.BodyType},
	}}
	for _, p := range j.view.ByName(round) {
		if p.Game.Table == 0 {
			instead := j.Say.Key("paper.bye")
			if p.SitsOut {
				instead = j.Say.Key("round.sits_out")
			}
			t.Add(paper.Cells(p.Seat.Player, "–", instead, "", "", "")...)
			continue
		}
		row := paper.Cells(p.Seat.Player, strconv.Itoa(p.Game.Table), p.Opponent.Player, p.Game.ScenarioName, p.Seat.FactionName, p.Seat.SideName)
		row[2].Note, row[3].Note = p.Opponent.Army, gameNote(p.Game)
		t.Add(row...)
	}
	return t
}

// inThreeColumns sets the list by name with the details in small type below the two players, which leaves
// more of the width to them.
func inThreeColumns(names paper.Table) paper.Table {
	t := paper.Table{Padding: 1, Columns: names.Columns[:3]}
	for _, row := range names.Rows {
		player, opponent := row[0], row[2]
		for _, detail := range row[3:] {
			player.Note = view.Join(player.Note, detail.Text, detail.Note)
		}
		t.Add(player, row[1], opponent)
	}
	return t
}
