package tournament

import (
	"iter"

	"arbitro/internal/msg"
)

// LastRound returns the number of the latest round that is paired, or 0.
func (e *Event) LastRound() int { return len(e.state.Rounds) }

// Round returns a round that is paired.
func (e *Event) Round(number int) (Round, error) {
	switch {
	case e.LastRound() == 0:
		return Round{}, msg.NotFound(msg.Key("round.none"))
	case number < 1 || number > e.LastRound():
		return Round{}, msg.NotFound(msg.Key("round.unknown").Int("Round", number).Int("Last", e.LastRound()))
	}
	return e.state.Rounds[number-1], nil
}

// mainRounds returns how many rounds were paired before the cut.
func (e *Event) mainRounds() int {
	n := e.LastRound()
	for n > 0 && e.state.Rounds[n-1].Stage == Knockout {
		n--
	}
	return n
}

// PlannedMainRounds returns how many rounds there will have been before the cut.
func (e *Event) PlannedMainRounds() int {
	if e.CutSize() > 0 {
		return e.mainRounds()
	}
	return e.format().plannedRounds()
}

// PlannedRounds returns how many rounds the event will have, those of the cut included.
func (e *Event) PlannedRounds() int { return e.PlannedMainRounds() + knockoutRounds(e.settings.Cut) }

// Over reports whether every planned game has been played.
func (e *Event) Over() bool {
	if league, is := e.League(); is {
		return league.over()
	}
	return e.LastRound() > 0 && e.LastRound() >= e.PlannedRounds() && e.requireResults() == nil
}

// Games lists a round's games by table.
func (e *Event) Games(round int) []Game { return within(e.state.Games, round) }

// Byes lists a round's byes.
func (e *Event) Byes(round int) []Bye { return within(e.state.Byes, round) }

// GameAt returns the game at a table. In a league the table is the game's number, which is all that it takes.
func (e *Event) GameAt(round, table int) (Game, error) {
	if league, is := e.League(); is {
		return league.Game(table)
	}
	if _, err := e.Round(round); err != nil {
		return Game{}, err
	}
	g, ok := find(e.state.Games, Key{first: round, second: table})
	if !ok {
		return g, msg.NotFound(msg.Key("round.no_game").Int("Round", round).Int("Table", table))
	}
	return g, nil
}

// GameOf returns a player's game in a round, if they have one.
func (e *Event) GameOf(round int, id PlayerID) (Game, bool) {
	for _, g := range e.Games(round) {
		if _, ok := g.SeatOf(id); ok {
			return g, true
		}
	}
	return Game{}, false
}

// IsIn reports whether a player has a game or a bye in a round.
func (e *Event) IsIn(round int, id PlayerID) bool {
	for other := range e.entered(round) {
		if other == id {
			return true
		}
	}
	return false
}

// entered yields everyone who has a game or a bye in a round.
func (e *Event) entered(round int) iter.Seq[PlayerID] {
	return func(yield func(PlayerID) bool) {
		for _, g := range e.Games(round) {
			if !yield(g.Seats[0].Player) || !yield(g.Seats[1].Player) {
				return
			}
		}
		for _, bye := range e.Byes(round) {
			if !yield(bye.Player) {
				return
			}
		}
	}
}

// OpenTables lists the tables of a round that have no result yet.
func (e *Event) OpenTables(round int) []int {
	var open []int
	for _, g := range e.Games(round) {
		if !g.Finished() {
			open = append(open, g.Table)
		}
	}
	return open
}

// requireResults returns an error that names the tables without a result, if there are any.
func (e *Event) requireResults() error {
	for round := 1; round <= e.LastRound(); round++ {
		if err := e.Teams().requireBoards(round); err != nil {
			return err
		}
		if open := e.OpenTables(round); len(open) > 0 {
			text := msg.Key("round.open_tables")
			if round < e.LastRound() {
				text = msg.Key("round.open_tables_earlier").Int("Round", round)
			}
			return msg.Conflict(text.Count(len(open)).With("Tables", msg.Few(open, msg.Number)))
		}
	}
	return nil
}
