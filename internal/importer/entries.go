package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// Results is what a list of results gives the desk.
type Results struct {
	Entries   []tournament.Entry
	Decisions []listfile.Decision
}

// meeting is who plays whom, and when.
type meeting struct {
	round int
	names [2]string
}

// gameReader reads the rows of a list of results, one after the other.
type gameReader struct {
	*List
	Results
	players   [2]Role
	factions  [2]rules.Faction // if that is how the players' columns go
	byWinner  bool
	inLeague  bool
	dateOrder dateOrder
	roster    map[string]tournament.Player

	round      int // of the row above
	seen       map[meeting]rules.Answers
	scoredByes []int // their lines
}

// results returns what a list of results holds, and a summary of what was passed over. Beside an error
// it returns the games as far as they are clear, so that the event can check those too.
func (l *List) results(round int) (Results, []msg.Text, error) {
	players, factions, ok := l.playerColumns()
	if !ok {
		return Results{}, nil, l.lacking("read.no_players")
	}
	g := gameReader{
		List: l, players: players, factions: factions, byWinner: l.goesByWinner(), roster: playersByKey(l.event),
		round: cmp.Or(round, l.titledRound()), seen: map[meeting]rules.Answers{},
	}
	_, g.inLeague = l.event.League()
	g.dateOrder = l.dateOrder()
	summary, err := l.walk(g.read)
	var problems msg.Problems
	problems.Add(err)
	switch {
	case err == nil && len(g.Entries)+len(g.Decisions) == 0:
		return Results{}, nil, l.lacking("read.no_rows")
	case len(g.Entries) == 0, g.inLeague:
	case g.round == 0:
		summary = append(summary, msg.Key("summary.rounds"))
		if unplaced := placeInRounds(l.event, g.Entries); unplaced != nil {
			return Results{}, nil, cmp.Or(err, unplaced) // a row whose result is unclear cannot be placed
		}
	case g.Entries[0].Round == 0:
		problems.Add(msg.AtLine(g.Entries[0].Line, msg.Invalid(msg.Key("read.no_round"))))
		return Results{}, nil, problems.Err()
	}
	return g.Results, append(summary, g.remarks()...), err
}

func (g *gameReader) remarks() (remarks []msg.Text) {
	if len(g.scoredByes) > 0 {
		remarks = append(remarks, msg.Key("summary.scored_byes").Count(len(g.scoredByes)).With("Lines", msg.Few(g.scoredByes, msg.Number)))
	}
	var open []int
	for _, e := range g.Entries {
		if len(e.Answers) == 0 && !isBye(e) {
			open = append(open, e.Line)
		}
	}
	if len(open) > 0 {
		remarks = append(remarks, msg.Key("summary.open").Count(len(open)).With("Lines", msg.Few(open, msg.Number)))
	}
	return remarks
}

func (g *gameReader) read(r record) (used bool, err error) {
	if titled := roundOf(r.filled()...); titled > 0 {
		g.round = titled
		return true, nil
	}
	if r.values[listfile.DecisionKind] != "" {
		return true, g.readDecision(r)
	}
	entry := tournament.Entry{Line: r.Line, Names: [2]string{r.oneLine(g.players[rules.A]), r.oneLine(g.players[rules.B])}, Factions: g.factions}
	g.dropNobody(&entry)
	if err := g.place(&entry, r); err != nil {
		return false, err
	}
	if err := g.readDates(&entry, r); err != nil {
		return false, err
	}
	err = g.readResult(&entry, r)
	teams := [2]string{r.oneLine(seated(listfile.Team, rules.A)), r.oneLine(seated(listfile.Team, rules.B))}
	switch {
	case entry.Names == [2]string{} && len(entry.Answers) == 0 && teams[rules.A] != "" && cmp.Or(entry.Round, g.round) > 0:
		entry.Names, entry.OfTeams = teams, true
	case entry.Names == [2]string{} && (err != nil || len(entry.Answers) == 0):
		return false, err
	case entry.Names == [2]string{}:
		return false, msg.Invalid(msg.Key("read.nameless"))
	case entry.Names[rules.A] == "":
		slices.Reverse(entry.Names[:])
		slices.Reverse(entry.Seeds[:])
		slices.Reverse(entry.Places[:])
	}
	if err != nil {
		entry.Answers = nil
	}
	return g.keep(entry), err
}

func (g *gameReader) readResult(e *tournament.Entry, r record) error {
	playing := e.Names[rules.A] != "" && e.Names[rules.B] != ""
	if !playing && e.Names != [2]string{} && g.dropResult(r) {
		g.scoredByes = append(g.scoredByes, r.Line)
	}
	if playing && g.byWinner && g.asksForWinner() {
		r.values[Role(fieldWinner)] = cmp.Or(r.values[Role(fieldWinner)], string(rules.OnlyA))
	}
	if err := g.describe(e, r); err != nil {
		return err
	}
	if playing && len(e.Answers) == 0 {
		if err := g.checkStrayTotals(r.Row); err != nil {
			return err
		}
	}
	return g.checkWinner(*e, r, g.byWinner)
}

// keep adds a game, unless the list has had it already.
func (g *gameReader) keep(e tournament.Entry) bool {
	// People give the round only on its first row.
	e.Round = cmp.Or(e.Round, g.round)
	g.round = e.Round
	// Some programs list each game twice, once for each player.
	if first, ok := g.seen[meeting{e.Round, [2]string{e.Names[rules.B], e.Names[rules.A]}}]; ok && maps.Equal(first, e.Answers.Mirrored()) {
		return false
	}
	if e.Round > 0 && !g.inLeague {
		g.seen[meeting{e.Round, e.Names}] = e.Answers
	}
	g.Entries = append(g.Entries, e)
	return true
}

func (g *gameReader) readDecision(r record) error {
	const most = 1000 // each play-off costs a ranking
	figure, err := g.number(r, listfile.DecisionFigure)
	switch {
	case err != nil:
		return err
	case len(g.Decisions) == most:
		return msg.Invalid(msg.Key("import.too_many_decisions").Int("Limit", most))
	}
	g.Decisions = append(g.Decisions, listfile.Decision{
		Line: r.Line, Kind: listfile.Kind(strings.ToLower(plaintext.Excerpt(r.values[listfile.DecisionKind]))),
		Player: r.oneLine(listfile.DecisionPlayer), Figure: figure, Reason: r.values[listfile.DecisionReason],
	})
	return nil
}
