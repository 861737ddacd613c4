package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Board is who meets whom at one of a match's tables.
type Board struct {
	Players [2]PlayerID // of the match's first team, and of its second
	Table   int         // 0 for the next that is free
}

// Tables lists the tables that a match may use: those of its boards, and the free ones of its run.
func (t Teams) Tables(f Fixture) (tables []int) {
	for _, g := range f.Boards {
		tables = append(tables, g.Table)
	}
	free := func(table int) bool {
		_, taken := search(t.e.state.Games, Key{first: f.Round, second: table})
		return !taken
	}
	for table := f.Table; !f.IsBye() && table < f.Table+t.Size() && len(tables) < t.Size(); table++ {
		if free(table) && (t.e.settings.Tables == 0 || table <= t.e.settings.Tables) {
			tables = append(tables, table)
		}
	}
	slices.Sort(tables)
	return tables
}

// SetBoards says who meets whom in a team's match, in place of any boards that it had. There are as many
// as the shorter team has players, and a reserve may take one. A board that stays as it was keeps its result.
func (t Teams) SetBoards(round int, id TeamID, chosen []Board) error {
	f, err := t.FixtureOf(round, id)
	if err != nil {
		return err
	}
	lineups := [2][]Player{t.Lineup(t.Squad(f.Teams[rules.A]), round), t.Lineup(t.Squad(f.Teams[rules.B]), round)}
	if err := t.checkBoards(f, chosen, min(len(lineups[rules.A]), len(lineups[rules.B]))); err != nil {
		return err
	}
	chosen, err = t.withTables(f, chosen)
	if err != nil {
		return err
	}
	slices.SortFunc(chosen, func(a, b Board) int { return cmp.Compare(a.Table, b.Table) }) // sides are drawn in this order
	t.clear(f)
	d := &boardDraw{Teams: t, round: round, ledger: t.e.ledger(round - 1), rng: t.e.stream("boards of", round, f.Table)}
	plan := matchPlan{TeamMatch: f.TeamMatch}
	for _, board := range chosen {
		plan.add(d.e, f, board)
	}
	for side, lineup := range lineups {
		left := slices.DeleteFunc(slices.Clone(lineup), func(p Player) bool {
			return slices.ContainsFunc(chosen, func(b Board) bool { return b.Players[side] == p.ID })
		})
		for _, p := range left[:max(0, len(lineup)-len(chosen))] {
			plan.unopposed = append(plan.unopposed, p.ID)
		}
	}
	d.enter([]matchPlan{plan})
	if err := t.e.admitThoseInRounds(); err != nil {
		return err
	}
	return t.e.floor().furnish()
}

// add puts back a board that the match had already, and plans any other.
func (plan *matchPlan) add(e *Event, f Fixture, board Board) {
	for _, g := range f.Boards {
		_, hasA := g.SeatOf(board.Players[rules.A])
		_, hasB := g.SeatOf(board.Players[rules.B])
		if hasA && hasB && g.Table == board.Table {
			put(&e.state.Games, g)
			return
		}
	}
	g := meeting(board.Players[rules.A], board.Players[rules.B])
	g.Table = board.Table
	if !f.AwaitsBoards() {
		g.Notes = []Note{noteByHand}
	}
	plan.games = append(plan.games, g)
}

func (t Teams) checkBoards(f Fixture, chosen []Board, needed int) error {
	switch {
	case f.IsBye():
		return msg.Conflict(msg.Key("teams.has_bye").With("Name", t.nameOf(f.Teams[rules.A])).Int("Round", f.Round))
	case len(chosen) < needed || len(chosen) > t.Size():
		return msg.Invalid(msg.Key("teams.boards_needed").With("Match", t.title(f)).Count(needed).Int("Given", len(chosen)))
	}
	for side, team := range f.Teams {
		players := make([]PlayerID, len(chosen))
		for i, board := range chosen {
			players[i] = board.Players[side]
		}
		if err := t.checkMembers(team, players); err != nil {
			return err
		}
	}
	return nil
}

// withTables checks the tables of some boards, and gives one to each that has none: the one at which its
// players already meet, or else the next that is free.
func (t Teams) withTables(f Fixture, chosen []Board) ([]Board, error) {
	chosen, all := slices.Clone(chosen), t.Tables(f)
	free := slices.Clone(all)
	take := func(board *Board, table int) bool {
		at := slices.Index(free, table)
		if at >= 0 {
			board.Table, free = table, slices.Delete(free, at, at+1)
		}
		return at >= 0
	}
	for i, board := range chosen {
		if board.Table != 0 && !take(&chosen[i], board.Table) {
			return nil, msg.Invalid(msg.Key("teams.board_table").Int("Table", board.Table).With("Tables", msg.Few(all, msg.Number)))
		}
	}
	for i, board := range chosen {
		if p := t.e.placeOf(f.Round, board.Players[rules.A]); board.Table == 0 && p.seated && p.opponent() == board.Players[rules.B] {
			take(&chosen[i], p.game.Table)
		}
	}
	for i, board := range chosen {
		if board.Table == 0 && (len(free) == 0 || !take(&chosen[i], free[0])) {
			return nil, t.noTableLeft(f)
		}
	}
	return chosen, nil
}

func (t Teams) noTableLeft(f Fixture) error {
	return msg.Conflict(msg.Key("teams.no_table").With("Match", t.title(f)))
}

// clear takes a match out of its round, with its boards.
func (t Teams) clear(f Fixture) {
	s := &t.e.state
	remove(&s.Matches, f.Key())
	for _, g := range f.Boards {
		remove(&s.Games, g.Key())
	}
	for _, id := range slices.Concat(f.Unopposed[:]...) {
		remove(&s.Byes, Bye{Round: f.Round, Player: id}.Key())
	}
}

// onlyGotBoards reports whether a change did no more than give one match that awaited them its boards,
// with the factions and sides that the seed gives.
func (t Teams) onlyGotBoards(before State) bool {
	replay, err := Restore(t.e.game, before.Clone())
	if err != nil {
		return false
	}
	for _, was := range replay.Teams().Awaiting(replay.LastRound()) {
		f, _ := t.FixtureOf(was.Round, was.Teams[rules.A]) // a match that is gone has no boards either
		if f.AwaitsBoards() || f.IsBye() {
			continue
		}
		var chosen []Board
		for _, g := range f.Boards {
			chosen = append(chosen, Board{[2]PlayerID{g.Seats[rules.A].Player, g.Seats[rules.B].Player}, g.Table})
		}
		return replay.Teams().SetBoards(f.Round, f.Teams[rules.A], chosen) == nil && replay.sameRound(t.e, f.Round)
	}
	return false
}
