package pdf

import (
	"strconv"

	"arbitro/internal/view"
	"arbitro/rules"
)

// pairings prints a round for the wall: by table, and again by name.
func (j job) pairings(round view.Round) error {
	j.part = j.say.Text(Pairings.Name())
	progress := ""
	if round.Open < len(round.Games) {
		progress = j.view.Progress(round.Round)
	}
	j.begin(j.say.Key("paper.by_table"), view.Join(round.Title, progress))
	j.flow(j.gamesTable(round, bodyType.sized(11), padding)...)
	j.begin(j.say.Key("paper.by_name"), round.Title)
	j.flow(j.namesTable(round)...)
	return nil
}

// gamesTable lists a round's games and byes, with the results so far.
func (j job) gamesTable(round view.Round, s style, padding float64) []strip {
	t := table{padding: padding, columns: []column{
		{title: j.say.Key("paper.table"), style: s.sized(s.size * 1.25).strong().centred()},
		{title: j.say.Key("paper.player"), style: s, share: 5},
		{title: j.say.Key("paper.result"), style: s.centred()},
		{title: j.say.Key("paper.opponent"), style: s, share: 5},
		{title: j.say.Key("paper.scenario"), style: smallType, share: 2.4},
	}}
	if !Scenarios.suits(j.event) { // the column may still hold the tables' names
		t.columns[4].title = ""
	}
	for _, g := range round.Games {
		t.add(cell{text: strconv.Itoa(g.Table)}, seatCell(g, rules.A), j.resultCell(g), seatCell(g, rules.B),
			cell{text: g.ScenarioName, note: j.gameNote(g)})
	}
	for _, name := range round.Byes {
		t.add(cells("–", name, "", j.say.Key("paper.bye"), "")...)
	}
	return j.table(t, j.measure())
}

// gameNote names a game's table, and tells the game for third place from the final beside it.
func (j job) gameNote(g view.Game) string {
	if g.Game.Slot > 1 && g.Game.Round == j.event.PlannedRounds() {
		return view.Join(j.say.Key("paper.for_third"), g.TableName)
	}
	return g.TableName
}

func seatCell(g view.Game, s rules.Seat) cell {
	seat := g.Seats()[s]
	return cell{text: seat.Player, note: view.Join(seat.FactionName, seat.SideName), bold: g.Winner == string(s.Who())}
}

// resultCell gives the score, or the first player's verdict where that would hide who won.
func (j job) resultCell(g view.Game) cell {
	if !g.Game.Finished() {
		return cell{}
	}
	if o := j.event.Outcome(g.Game); o.Won != rules.Nobody && (o.VP == [2]int{} || o.Named != rules.Nobody && !o.Telling()) {
		return cell{text: j.say.Key("verdict." + string(j.event.Lines(g.Game)[rules.A].Verdict)), note: g.Ending}
	}
	return cell{text: view.Scoreline(*g.A.VP, *g.B.VP), note: g.Ending}
}

// namesTable is read over other people's shoulders, so its type is large.
func (j job) namesTable(round view.Round) []strip {
	t := table{padding: padding, columns: []column{
		{title: j.say.Key("paper.player"), style: leadType.sized(14).strong(), share: 6},
		{title: j.say.Key("paper.table"), style: leadType.sized(17).strong().centred()},
		{title: j.say.Key("paper.opponent"), style: bodyType.sized(11), share: 4.6},
		{title: j.say.Key("paper.scenario"), style: bodyType, share: 2.5},
		{title: j.say.Key("paper.faction"), style: bodyType},
		{title: j.say.Key("paper.side"), style: bodyType},
	}}
	for _, p := range j.view.ByName(round) {
		if p.Game.Table == 0 {
			t.add(cells(p.Seat.Player, "–", j.say.Key("paper.bye"), "", "", "")...)
			continue
		}
		row := cells(p.Seat.Player, strconv.Itoa(p.Game.Table), p.Opponent.Player, p.Game.ScenarioName, p.Seat.FactionName, p.Seat.SideName)
		row[3].note = j.gameNote(p.Game)
		t.add(row...)
	}
	return j.table(t, j.measure())
}
