package desk

import (
	"context"
	"errors"
	"time"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// changeLeague makes a change that only a league is open to.
func (d *Desk) changeLeague(ctx context.Context, work func(*edit, tournament.League) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		league, is := e.League()
		if !is {
			return msg.Conflict(msg.Key("league.not_a_league"))
		}
		if err := work(e, league); err != nil {
			return err
		}
		return e.dateResults()
	})
}

// dateResults gives today's date to a league's results that came without one.
func (e *edit) dateResults() error {
	if league, is := e.League(); is {
		return league.DateResults(e.before, tournament.DayOf(time.Now()))
	}
	return nil
}

// wordForLeague has a league's change, or its refusal, speak of games and not of rounds and tables.
func (e *edit) wordForLeague(err error) error {
	e.Text = e.Worded(e.Text)
	for i, warning := range e.Warnings {
		e.Warnings[i] = e.Worded(warning)
	}
	if question, asks := errors.AsType[*Question](err); asks {
		for i, consequence := range question.Consequences {
			question.Consequences[i] = e.Worded(consequence)
		}
	} else if refusal, ours := errors.AsType[*msg.Error](err); ours {
		refusal.Text = e.Worded(refusal.Text)
	}
	return err
}

func (e *edit) aboutPlayers(text msg.Text, g tournament.Game) msg.Text {
	return text.Int("Number", g.Table).With("A", e.name(g.Seats[rules.A].Player)).With("B", e.name(g.Seats[rules.B].Player))
}

// AddGame adds a game to a league, to be played later.
func (d *Desk) AddGame(ctx context.Context, a tournament.Arrangement) (Receipt, error) {
	return d.changeLeague(ctx, func(e *edit, league tournament.League) error {
		g, err := league.Add(a)
		e.Text = e.aboutPlayers(msg.Key("log.game_added"), g)
		return err
	})
}

// ArrangeGame makes a league's game ready for its result, which League.Open then finds: the one that
// two players have still to play, or else a new one. From a phone it adds nothing to drawn lists.
func (d *Desk) ArrangeGame(ctx context.Context, a tournament.Arrangement) (Receipt, error) {
	return d.changeLeague(ctx, func(e *edit, league tournament.League) error {
		if err := league.CanRecord(a.Players[rules.A], a.Players[rules.B]); err != nil && d.via == Phone {
			return err
		}
		g, err := e.arrange(league, a)
		e.Text = e.aboutPlayers(msg.Key("log.game_arranged"), g)
		return err
	})
}

// warnIfUnlisted says so if a player has come into a league after its lists were drawn.
func (e *edit) warnIfUnlisted(id tournament.PlayerID) {
	if league, is := e.League(); is && league.Listed() && e.LastRound() > 0 {
		e.Warnings = append(e.Warnings, msg.Key("league.no_list").With("Name", e.name(id)))
	}
}

// closingText words a change that has closed a league or opened it again, and is zero for any other.
func (e *edit) closingText() msg.Text {
	was, _ := e.before.League()
	switch league, is := e.League(); {
	case !is || league.Closed() == was.Closed():
		return msg.Text{}
	case league.Closed():
		return msg.Key("log.league_closed")
	}
	return msg.Key("log.league_reopened")
}

// arrange warns if the game is a new one in a league with lists, or if its factions change. Either
// may be a slip.
func (e *edit) arrange(league tournament.League, a tournament.Arrangement) (tournament.Game, error) {
	was, open := league.Open(a)
	g, err := league.Arrange(a)
	if league.Listed() && !open {
		e.Warnings = append(e.Warnings, e.aboutPlayers(msg.Key("league.off_the_lists"), g))
	}
	if open && g.Seats[rules.A].Faction != was.Seats[rules.A].Faction {
		e.Warnings = append(e.Warnings, msg.Key("league.factions_turned").Int("Number", g.Table))
	}
	return g, err
}

// RecordGame is ArrangeGame and the game's result, as one change. Seat A of the answers is the
// arrangement's first player.
func (d *Desk) RecordGame(ctx context.Context, a tournament.Arrangement, result tournament.Result) (Receipt, error) {
	return d.changeLeague(ctx, func(e *edit, league tournament.League) error {
		g, err := e.arrange(league, a)
		if err != nil {
			return err
		}
		if g.Seats[rules.A].Player != a.Players[rules.A] {
			result.Answers = result.Answers.Mirrored()
		}
		e.Warnings = append(e.Warnings, e.overruled(d.Snapshot().Hall.ClaimOn(e.Event, g), e.Assess(g, result.Answers).Answers)...)
		return e.record(g, result)
	})
}

// DateGame says when a league's game is due, and when it was played.
func (d *Desk) DateGame(ctx context.Context, seen tournament.Game, due, played tournament.Day) (Receipt, error) {
	return d.changeLeague(ctx, func(e *edit, league tournament.League) error {
		g, err := e.sameGame(seen)
		if err != nil {
			return err
		}
		e.Text = e.aboutPlayers(msg.Key("log.game_dated"), g)
		return league.SetDates(tournament.GameDates{Number: g.Table, Due: due, Played: played})
	})
}

// RemoveGame takes a game out of a league. It asks first if the game has a result.
func (d *Desk) RemoveGame(ctx context.Context, seen tournament.Game) (Receipt, error) {
	return d.changeLeague(ctx, func(e *edit, league tournament.League) error {
		g, err := e.sameResult(seen)
		if err != nil {
			return err
		}
		if g.Finished() {
			e.consequences = []msg.Text{msg.Key("league.result_lost").With("Result", e.score(g))}
		}
		e.Text = e.aboutPlayers(msg.Key("log.game_removed"), g)
		return league.Remove(g.Table)
	})
}
