package desk

import (
	"context"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Swap exchanges two players' places in a round.
func (d *Desk) Swap(ctx context.Context, round int, a, b tournament.Player) (Receipt, error) {
	return d.rearrange(ctx, func(e *edit) error {
		e.Text = msg.Key("log.swapped").Int("Round", round).Str("A", a.Name).Str("B", b.Name)
		return e.Swap(round, a.ID, b.ID)
	})
}

// Meet makes two players play each other in a round.
func (d *Desk) Meet(ctx context.Context, round int, a, b tournament.Player) (Receipt, error) {
	return d.rearrange(ctx, func(e *edit) error {
		e.Text = msg.Key("log.met").Int("Round", round).Str("A", a.Name).Str("B", b.Name)
		return e.Meet(round, a.ID, b.ID)
	})
}

// SeatLate finds a place in a round for a player who has none.
func (d *Desk) SeatLate(ctx context.Context, round int, p tournament.Player) (Receipt, error) {
	return d.rearrange(ctx, func(e *edit) error {
		err := e.SeatLate(round, p.ID)
		e.Text = e.whereabouts(round, p.ID)
		return err
	})
}

// Unseat takes a player out of a round.
func (d *Desk) Unseat(ctx context.Context, round int, p tournament.Player) (Receipt, error) {
	return d.rearrange(ctx, func(e *edit) error {
		g, seated := e.GameOf(round, p.ID)
		err := e.Unseat(round, p.ID)
		e.Text = msg.Key("log.unseated").Int("Round", round).Str("Name", p.Name)
		if seat, _ := g.SeatOf(p.ID); seated {
			e.Warnings = append(e.Warnings, e.whereabouts(round, g.Seats[seat.Other()].Player))
		}
		return err
	})
}

func (e *edit) whereabouts(round int, id tournament.PlayerID) msg.Text {
	g, seated := e.GameOf(round, id)
	if e.before.Teams().Unseated(round, id).ID != 0 || !seated && !e.IsIn(round, id) { // their team came in, or awaits its boards
		return msg.Key("log.team_seated").Int("Round", round).Str("Team", e.Teams().Of(id).Name)
	}
	if !seated {
		return msg.Key("log.seated_bye").Int("Round", round).With("Name", e.name(id))
	}
	seat, _ := g.SeatOf(id)
	return e.aboutGame(msg.Key("log.seated"), g).With("Name", e.name(id)).With("Opponent", e.name(g.Seats[seat.Other()].Player))
}

// MoveGame moves a game to another table, in exchange for any game that is there.
func (d *Desk) MoveGame(ctx context.Context, seen tournament.Game, table int) (Receipt, error) {
	return d.rearrangeGame(ctx, seen, msg.Key("log.moved").Int("NewTable", table), func(e *tournament.Event, round, from int) error {
		return e.MoveGame(round, from, table)
	})
}

// SwapSides exchanges a game's sides.
func (d *Desk) SwapSides(ctx context.Context, seen tournament.Game) (Receipt, error) {
	return d.rearrangeGame(ctx, seen, msg.Key("log.sides_swapped"), (*tournament.Event).SwapSides)
}

// SwapFactions exchanges a game's factions.
func (d *Desk) SwapFactions(ctx context.Context, seen tournament.Game) (Receipt, error) {
	return d.rearrangeGame(ctx, seen, msg.Key("log.factions_swapped"), (*tournament.Event).SwapFactions)
}

func (d *Desk) rearrangeGame(ctx context.Context, seen tournament.Game, text msg.Text, work func(e *tournament.Event, round, table int) error) (Receipt, error) {
	return d.rearrange(ctx, func(e *edit) error {
		g, err := e.sameGame(seen)
		if err != nil {
			return err
		}
		if g.Seats != seen.Seats || g.Attacker != seen.Attacker {
			return stale()
		}
		e.Text = e.aboutGame(text, g)
		return work(e.Event, g.Round, g.Table)
	})
}

// rearrange changes a paired round by hand, asking first if that costs anything.
func (d *Desk) rearrange(ctx context.Context, work func(*edit) error) (Receipt, error) {
	return d.change(ctx, func(e *edit) error {
		if err := work(e); err != nil {
			return err
		}
		e.consequences = e.Consequences(e.before)
		return nil
	})
}
