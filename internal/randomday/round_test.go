package randomday

import (
	"arbitro/internal/desk"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

func (d day) answers(g tournament.Game) rules.Answers {
	switch {
	case g.Round == 0:
		return nil
	case d.oneIn(10):
		return rules.Answers{rules.FieldForfeit: pick(d, []string{"a", "b", "both"})}
	case d.oneIn(15):
		return rules.Answers{"vp_a": "170", "vp_b": "12"}
	}
	return sample.Answers(d.Event(), g, d.Rand)
}

// finishGames gives every open game a result, as one import.
func (d day) finishGames() (desk.Receipt, error) {
	if err := d.setAwaitedBoards(); err != nil {
		return desk.Receipt{}, err
	}
	var entries []tournament.Entry
	for _, g := range d.Event().State().Games {
		if !g.Finished() {
			names := [2]string{d.Event().Player(g.Seats[rules.A].Player).Name, d.Event().Player(g.Seats[rules.B].Player).Name}
			entries = append(entries, tournament.Entry{Round: g.Round, Names: names, Answers: sample.Answers(d.Event(), g, d.Rand)})
		}
	}
	return d.ImportResults(d.ctx, entries)
}

// afterTheGames takes a step once every game has a result.
func afterTheGames(do func(day) (desk.Receipt, error)) func(day) (desk.Receipt, error) {
	return func(d day) (desk.Receipt, error) {
		if receipt, err := d.finishGames(); err != nil {
			return receipt, err
		}
		return do(d)
	}
}

var roundSteps = []step{
	{"Set", 8, func(d day) (desk.Receipt, error) { return d.Set(d.ctx, d.settings()) }},
	{"Pair", 9, afterTheGames(func(d day) (desk.Receipt, error) {
		absentees := []tournament.Absentees{tournament.PairAbsentees, tournament.PairAbsentees, tournament.DropAbsentees}
		return d.Pair(d.ctx, d.Event().LastRound()+1, pick(d, absentees))
	})},
	{"Cut", 2, afterTheGames(func(d day) (desk.Receipt, error) { return d.Cut(d.ctx, 2+d.IntN(5), d.oneIn(2)) })},
	{"RepairCut", 1, func(d day) (desk.Receipt, error) { return d.RepairCut(d.ctx, d.Event().CutFault()) }},
	{"Redraw", 2, func(d day) (desk.Receipt, error) { return d.Redraw(d.ctx, d.Event().LastRound()) }},
	{"RemoveRound", 2, func(d day) (desk.Receipt, error) { return d.RemoveRound(d.ctx, d.Event().LastRound()) }},
	{"ImportResults", 2, day.finishGames},
	{"EnterResult", 8, func(d day) (desk.Receipt, error) {
		g := d.game()
		return d.EnterResult(d.ctx, g, tournament.Result{Answers: d.answers(g)})
	}},
	{"ConfirmResult", 1, func(d day) (desk.Receipt, error) { return d.ConfirmResult(d.ctx, d.game()) }},
	{"ClearResult", 1, func(d day) (desk.Receipt, error) { return d.ClearResult(d.ctx, d.game()) }},
	{"Swap", 1, func(d day) (desk.Receipt, error) { return d.Swap(d.ctx, d.round(), d.player(), d.player()) }},
	{"Meet", 1, func(d day) (desk.Receipt, error) { return d.Meet(d.ctx, d.round(), d.player(), d.player()) }},
	{"SeatLate", 2, func(d day) (desk.Receipt, error) {
		round := d.round()
		return d.SeatLate(d.ctx, round, pick(d, d.Event().Unplaced(round)))
	}},
	{"Unseat", 1, func(d day) (desk.Receipt, error) { return d.Unseat(d.ctx, d.round(), d.player()) }},
	{"MoveGame", 1, func(d day) (desk.Receipt, error) { return d.MoveGame(d.ctx, d.game(), d.table()) }},
	{"SwapSides", 1, func(d day) (desk.Receipt, error) { return d.SwapSides(d.ctx, d.game()) }},
	{"SwapFactions", 1, func(d day) (desk.Receipt, error) { return d.SwapFactions(d.ctx, d.game()) }},
}

var historySteps = []step{
	{"Undo", 3, func(d day) (desk.Receipt, error) { return d.Undo(d.ctx, d.Snapshot().Undo) }},
	{"Redo", 2, func(d day) (desk.Receipt, error) { return d.Redo(d.ctx, d.Snapshot().Redo) }},
	{"Revert", 6, func(d day) (desk.Receipt, error) { return d.Revert(d.ctx, d.Snapshot().Revision-d.IntN(8)) }},
}
