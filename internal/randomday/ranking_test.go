package randomday

import (
	"cmp"
	"fmt"
	"slices"

	"arbitro/rules"
	"arbitro/tournament"
)

var rankingRules = []rule{
	{"the winner of the final is first", 1, winnerOfTheFinalIsFirst},
	{"exactly those who came are ranked", 1, thoseWhoCameAreRanked},
	{"places follow the figures", 1, placesFollowTheFigures},
	{"a disqualification moves nobody else", 5, disqualificationMovesNobodyElse},
}

func standings(e *tournament.Event) []tournament.Standing { return e.Standings(e.LastRound()).Rows }

func winnerOfTheFinalIsFirst(d day) error {
	e := d.Event()
	if e.CutSize() == 0 {
		return nil
	}
	for _, g := range e.Games(e.PlannedRounds()) {
		if g.Slot != 1 || !g.Finished() {
			continue
		}
		seat, won := e.Outcome(g).Won.Seat()
		winner, rows := e.Player(g.Seats[seat].Player), standings(e)
		if won && !winner.Disqualified && !winner.StandIn && (rows[0].Player != winner.ID || len(rows) > 1 && rows[1].Place == 1) {
			return fmt.Errorf("%s won it, and %s is on top", winner.Name, e.Player(rows[0].Player).Name)
		}
	}
	return nil
}

func thoseWhoCameAreRanked(d day) error {
	e, came := d.Event(), map[tournament.PlayerID]bool{}
	for _, g := range e.State().Games {
		for _, s := range rules.Seats() {
			id := g.Seats[s].Player
			came[id] = came[id] || g.Finished() && !g.Answers.Who(rules.FieldForfeit).Includes(s)
		}
	}
	for _, bye := range e.State().Byes {
		games := e.Games(bye.Round)
		came[bye.Player] = came[bye.Player] || len(games)+len(e.Teams().Awaiting(bye.Round)) == 0 || slices.ContainsFunc(games, tournament.Game.Finished)
	}
	for _, a := range e.State().Adjustments {
		came[a.Player] = came[a.Player] || a.Points > 0
	}
	rows, annulled := standings(e), e.Standings(e.LastRound()).Annulled
	if len(annulled) > 0 {
		return nil // formatRules has this
	}
	for _, p := range e.Players() {
		ranked := slices.ContainsFunc(rows, func(row tournament.Standing) bool { return row.Player == p.ID })
		if ranked != (!p.StandIn && !p.Waiting && !p.Disqualified && (!p.Dropped || came[p.ID] || p.CutSeed > 0)) {
			return fmt.Errorf("%+v is ranked: %t", p, ranked)
		}
	}
	return nil
}

func placesFollowTheFigures(d day) error {
	rows := standings(d.Event())
	for i, row := range rows {
		if row.Place != i+1 && (i == 0 || row.Place != rows[i-1].Place) {
			return fmt.Errorf("row %d has place %d", i+1, row.Place)
		}
		if i == 0 || rows[i-1].Reached != row.Reached || orderedByTheFormat(d.Event(), rows[i-1], row) {
			continue
		}
		above := rows[i-1]
		order := cmp.Or(cmp.Compare(above.Points, row.Points), slices.CompareFunc(above.TieBreaks, row.TieBreaks, tournament.Figure.Compare))
		if order < 0 || (order > 0 && above.Place == row.Place) {
			return fmt.Errorf("%+v is above %+v", above, row)
		}
	}
	return nil
}

func disqualificationMovesNobodyElse(d day) error {
	e, rows := d.Event().Clone(), standings(d.Event())
	if len(rows) == 0 || e.Settings().Groups() > 0 { // where those below move up within their group
		return nil
	}
	id := pick(d, rows).Player
	if err := e.Disqualify(id, true); err != nil {
		return err
	}
	others := slices.DeleteFunc(rows, func(row tournament.Standing) bool { return row.Player == id })
	if !slices.EqualFunc(others, standings(e), func(a, b tournament.Standing) bool {
		return a.Player == b.Player && a.Points == b.Points && slices.CompareFunc(a.TieBreaks, b.TieBreaks, tournament.Figure.Compare) == 0
	}) {
		return fmt.Errorf("it did for %s", e.Player(id).Name)
	}
	return nil
}
