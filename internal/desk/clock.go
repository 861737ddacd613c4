package desk

import (
	"context"
	"time"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Timer returns the clock of the latest round.
func (s *Snapshot) Timer() hall.Timer { return s.Hall.Timer(s.Event) }

// clockChange returns a clock as it is to be. The game is the zero one for a change to the whole hall's.
type clockChange func(c hall.Clock, g tournament.Game, now time.Time) (hall.Clock, error)

// changeClock changes the latest round's clock, and says how much time a table, or the hall, has left.
func (d *Desk) changeClock(ctx context.Context, table int, text msg.Text, work clockChange) (Receipt, error) {
	return d.changeControls(ctx, func(h *hallEdit, c *hall.Controls) (err error) {
		var g tournament.Game
		round := h.event.LastRound()
		_, err = h.event.Round(round)
		if err == nil && table != 0 {
			g, err = h.event.GameAt(round, table)
		}
		if err != nil {
			return err
		}
		now := time.Now()
		c.Clock, err = work(c.Timer(h.event).Clock, g, now)
		h.Text = text.Str("Left", hall.Face(c.Timer(h.event).Left(table, now)))
		return err
	})
}

// StartClock starts the latest round's clock, or lets it go on.
func (d *Desk) StartClock(ctx context.Context) (Receipt, error) {
	return d.changeClock(ctx, 0, msg.Key("clock.started"), func(c hall.Clock, _ tournament.Game, now time.Time) (hall.Clock, error) { return c.Started(now), nil })
}

// PauseClock stops the clock where it is.
func (d *Desk) PauseClock(ctx context.Context) (Receipt, error) {
	return d.changeClock(ctx, 0, msg.Key("clock.paused"), func(c hall.Clock, _ tournament.Game, now time.Time) (hall.Clock, error) { return c.Paused(now), nil })
}

// ResetClock puts the clock back to the round's full length. Since that cannot be undone, it asks
// first if the clock has begun.
func (d *Desk) ResetClock(ctx context.Context) (Receipt, error) {
	return d.changeClock(ctx, 0, msg.Key("clock.was_reset"), func(c hall.Clock, _ tournament.Game, _ time.Time) (hall.Clock, error) {
		var consequences []msg.Text
		if c.Begun() {
			consequences = append(consequences, msg.Key("clock.reset_loses"))
		}
		return hall.Clock{Round: c.Round}, d.ask(consequences)
	})
}

// AddTime gives minutes to the game at one table, or with table 0 to the whole hall. Negative ones are taken away.
func (d *Desk) AddTime(ctx context.Context, table, minutes int) (Receipt, error) {
	text := msg.Key("clock.added")
	if table != 0 {
		text = msg.Key("clock.added_at").Int("Table", table)
	}
	return d.changeClock(ctx, table, text, func(c hall.Clock, g tournament.Game, _ time.Time) (hall.Clock, error) { return c.Extended(g, minutes) })
}
