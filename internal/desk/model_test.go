package desk

import (
	"cmp"
	"fmt"
	"slices"

	"arbitro/rules"
	"arbitro/tournament"
)

func seatedOnce(e *tournament.Event) error {
	seen := map[[2]int]bool{}
	var places [][2]int
	for _, g := range e.State().Games {
		places = append(places, [2]int{g.Round, int(g.Seats[0].Player)}, [2]int{g.Round, int(g.Seats[1].Player)})
	}
	for _, bye := range e.State().Byes {
		places = append(places, [2]int{bye.Round, int(bye.Player)})
	}
	for _, place := range places {
		if seen[place] || e.Player(tournament.PlayerID(place[1])).ID == 0 {
			return fmt.Errorf("round %d has player %d twice, or the roster lacks them", place[0], place[1])
		}
		seen[place] = true
	}
	return nil
}

// plainFigures works out points and the default tie-breaks straight from the score sheets.
func plainFigures(e *tournament.Event) map[tournament.PlayerID][4]int {
	points, diff, scored := map[tournament.PlayerID]int{}, map[tournament.PlayerID]int{}, map[tournament.PlayerID]int{}
	came := map[tournament.PlayerID]bool{}
	byeVP := e.Settings().Values.Number("bye_vp")
	bye := func(id tournament.PlayerID) {
		came[id] = true
		points[id], diff[id], scored[id] = points[id]+3, diff[id]+byeVP, scored[id]+byeVP
	}
	type meeting struct {
		me, other tournament.PlayerID
		conceded  int
	}
	var meetings []meeting
	for _, g := range e.State().Games {
		for _, s := range rules.Seats() {
			me, other := g.Seats[s].Player, g.Seats[s.Other()].Player
			mine, theirs := g.Answers.Number(rules.Total(s), 0), g.Answers.Number(rules.Total(s.Other()), 0)
			switch forfeit := g.Answers.Who(rules.FieldForfeit); {
			case !g.Finished(), forfeit.Includes(s):
			case forfeit != rules.Nobody:
				bye(me)
			default:
				came[me] = true
				worth := map[int]int{1: 3, 0: 1}
				points[me], diff[me], scored[me] = points[me]+worth[cmp.Compare(mine, theirs)], diff[me]+mine-theirs, scored[me]+mine
				meetings = append(meetings, meeting{me, other, worth[cmp.Compare(theirs, mine)]})
			}
		}
	}
	for _, b := range e.State().Byes {
		if games := e.Games(b.Round); len(games) == 0 || slices.ContainsFunc(games, tournament.Game.Finished) {
			bye(b.Player)
		}
	}
	for _, a := range e.State().Adjustments {
		points[a.Player] += a.Points
		came[a.Player] = came[a.Player] || a.Points > 0
	}
	net := map[tournament.PlayerID]int{}
	for _, m := range meetings {
		net[m.me] += points[m.other] - m.conceded
	}
	figures := map[tournament.PlayerID][4]int{}
	for _, p := range e.Players() {
		if !p.Disqualified && (came[p.ID] || !p.Dropped) {
			figures[p.ID] = [4]int{points[p.ID], net[p.ID], diff[p.ID], scored[p.ID]}
		}
	}
	return figures
}

func rankedPlainly(e *tournament.Event) error {
	figures, rows := plainFigures(e), e.Standings(e.LastRound()).Rows
	if len(rows) != len(figures) {
		return fmt.Errorf("%d rows for %d players", len(rows), len(figures))
	}
	for _, row := range rows {
		want, place := figures[row.Player], 1
		for _, other := range figures {
			if slices.Compare(other[:], want[:]) > 0 {
				place++
			}
		}
		got := [4]int{row.Points, int(row.TieBreaks[0].Float()), int(row.TieBreaks[1].Float()), int(row.TieBreaks[2].Float())}
		if got != want || row.Place != place {
			return fmt.Errorf("player %d is %d with %v, want %d with %v", row.Player, row.Place, got, place, want)
		}
	}
	return nil
}
