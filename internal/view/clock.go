package view

import (
	"maps"
	"slices"
	"time"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
)

// ClockState says what the round's clock is doing.
type ClockState string

// The states of the clock.
const (
	Ready   ClockState = "ready" // it has not been started
	Running ClockState = "running"
	Paused  ClockState = "paused"
)

// Clock is the round's clock at one moment.
type Clock struct {
	Round       int         `json:"round"`
	State       ClockState  `json:"state"`
	SecondsLeft int         `json:"seconds_left"` // negative once the time is up
	EndsAt      time.Time   `json:"ends_at,omitzero"`
	Extra       []ExtraTime `json:"extra_time"`

	Face      string `json:"-"` // "1:59:30"
	Note      string `json:"-"` // "Ends at 15:30", "Paused"
	ExtraNote string `json:"-"` // the tables with extra time, if there are any
}

// ExtraTime is what one table has beyond the hall's time.
type ExtraTime struct {
	Table   int `json:"table"`
	Minutes int `json:"minutes"`
}

// timeOfDay writes a moment as the clock on the hall's wall shows it.
func timeOfDay(t time.Time) string { return t.Local().Format("15:04") }

// Clock shows the time that a table has, or with table 0 the hall.
func (r *Presenter) Clock(t hall.Timer, table int, now time.Time) Clock {
	left := t.Left(table, now)
	c := Clock{
		Round: t.Round, State: Ready, SecondsLeft: int(left.Round(time.Second).Seconds()), EndsAt: t.Ends(table),
		Extra: []ExtraTime{}, Face: hall.Face(left),
	}
	note := msg.Key("clock.ready")
	switch {
	case t.Running() && left <= 0:
		c.State, note = Running, msg.Key("clock.over")
	case t.Running():
		c.State, note = Running, msg.Key("clock.ends").Str("Time", timeOfDay(c.EndsAt))
	case t.Begun():
		c.State, note = Paused, msg.Key("clock.standing")
	}
	for _, table := range slices.Sorted(maps.Keys(t.Extra)) {
		c.Extra = append(c.Extra, ExtraTime{table, int(t.Extra[table].Minutes())})
	}
	c.Note = r.say.Text(note)
	if len(c.Extra) > 0 {
		tables := make([]msg.Text, len(c.Extra))
		for i, x := range c.Extra {
			tables[i] = msg.Key("clock.extra_at").Int("Table", x.Table).Int("Minutes", x.Minutes)
		}
		c.ExtraNote = r.say.Text(msg.Key("clock.extra").With("Tables", msg.All(tables)))
	}
	return c
}

// Live is what the hall is told besides the games.
type Live struct {
	Name          string `json:"name"`
	Game          string `json:"game"`
	Round         int    `json:"round"`
	Rounds        int    `json:"rounds"`
	Over          bool   `json:"over"`
	Announcement  string `json:"announcement"`
	HeldFrom      int    `json:"held_from_round"` // 0 if no round is held back
	StandingsHeld bool   `json:"standings_held"`
	Address       string `json:"address"`
	Clock         Clock  `json:"clock"`
}

// Live shows the state of the day.
func (r *Presenter) Live(c hall.Controls, t hall.Timer, now time.Time) Live {
	e := r.event
	return Live{
		Name: r.Heading().Name, Game: e.Game().ID, Round: e.LastRound(), Rounds: e.PlannedRounds(), Over: e.Over(),
		Announcement: c.Announcement, HeldFrom: c.HeldFrom, StandingsHeld: c.RankingHeld, Address: c.Address, Clock: r.Clock(t, 0, now),
	}
}
