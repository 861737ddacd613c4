package hall

import (
	"fmt"
	"slices"
	"time"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// MostMinutes is the most that can be added to a clock at once.
const MostMinutes = 24 * 60

// Clock is the time of one round. It holds moments and not a count, so nothing is written while it
// runs, and it is right after a restart.
type Clock struct {
	Round  int
	Since  time.Time     // when it was last started; zero while it stands
	Spent  time.Duration // before that
	Added  time.Duration // to the round's length; it may be negative
	Grants []Grant
}

// Grant is the extra time of one game. It names the players and not the table, so it goes wherever
// the game does, and comes back with it after an undo.
type Grant struct {
	Players [2]tournament.PlayerID
	Time    time.Duration
}

// Timer is the clock of an event's latest round, with that round's length.
type Timer struct {
	Clock
	Length time.Duration
	Extra  map[int]time.Duration // the grants, by the table that each game is at now
}

// Timer returns the clock of the latest round. A new round finds it fresh.
func (c Controls) Timer(e *tournament.Event) Timer {
	t := Timer{Clock: c.Clock, Length: e.Settings().RoundLength}
	if t.Round != e.LastRound() {
		t.Clock = Clock{Round: e.LastRound()}
	}
	if len(t.Grants) == 0 {
		return t
	}
	t.Extra = map[int]time.Duration{}
	for _, g := range e.Games(t.Round) {
		if extra := t.granted(g); extra > 0 {
			t.Extra[g.Table] = extra
		}
	}
	return t
}

// Running reports whether the clock is counting.
func (c Clock) Running() bool { return !c.Since.IsZero() }

// Begun reports whether the clock has been started in this round.
func (c Clock) Begun() bool { return c.Running() || c.Spent > 0 }

// Started returns the clock running.
func (c Clock) Started(now time.Time) Clock {
	if !c.Running() {
		c.Since = now
	}
	return c
}

// Paused returns the clock standing.
func (c Clock) Paused(now time.Time) Clock {
	if c.Running() {
		c.Spent, c.Since = c.Spent+max(time.Millisecond, now.Sub(c.Since)), time.Time{}
	}
	return c
}

// Extended returns the clock with more minutes, or fewer, for one game, or with the zero game for all.
func (c Clock) Extended(g tournament.Game, minutes int) (Clock, error) {
	if minutes == 0 || minutes < -MostMinutes || minutes > MostMinutes {
		return c, msg.Invalid(msg.Key("clock.bad_minutes").Int("Most", MostMinutes))
	}
	by := time.Duration(minutes) * time.Minute
	if g.Table == 0 {
		c.Added += by
		return c, nil
	}
	grant := Grant{Players: playersOf(g), Time: c.granted(g) + by}
	c.Grants = slices.DeleteFunc(slices.Clone(c.Grants), func(other Grant) bool { return other.Players == grant.Players })
	if grant.Time > 0 {
		c.Grants = append(c.Grants, grant)
	}
	return c, nil
}

func (c Clock) granted(g tournament.Game) time.Duration {
	for _, grant := range c.Grants {
		if grant.Players == playersOf(g) {
			return grant.Time
		}
	}
	return 0
}

// Left returns the time that a table has left, or with table 0 the hall. It is negative once the
// time is up.
func (t Timer) Left(table int, now time.Time) time.Duration {
	left := t.Length + t.Added + t.Extra[table] - t.Spent
	if t.Running() {
		left -= now.Sub(t.Since)
	}
	return left
}

// Ends returns when a table's time is up, or the zero time while the clock stands.
func (t Timer) Ends(table int) time.Time {
	if !t.Running() {
		return time.Time{}
	}
	return t.Since.Add(t.Left(table, t.Since))
}

// Face writes the time left as a clock shows it: "1:59:30", "4:05", and past the end "+0:42".
func Face(left time.Duration) string {
	sign, seconds := "", int((left+time.Second-1)/time.Second)
	if left <= -time.Second {
		sign, seconds = "+", int(-left/time.Second)
	}
	if seconds < 3600 {
		return fmt.Sprintf("%s%d:%02d", sign, seconds/60, seconds%60)
	}
	return fmt.Sprintf("%s%d:%02d:%02d", sign, seconds/3600, seconds/60%60, seconds%60)
}
