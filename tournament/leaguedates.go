package tournament

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"arbitro/internal/msg"
)

// Day is a date, written as 2027-03-28, so that days sort as texts do. The zero Day is none.
type Day string

// DayOf returns the day of a moment, in that moment's time zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Time returns the day's first moment in UTC, or the zero time for none.
func (d Day) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d)) // what is no date is none
	return t
}

func (d Day) cleaned() (Day, error) {
	const earliest, latest = "1950", "2200"
	d = Day(strings.TrimSpace(string(d)))
	if d != "" && (d.Time().IsZero() || d < earliest || d > latest) {
		return "", msg.Invalid(msg.Key("league.bad_date").With("Cause", msg.Key("settings.bad_date").Str("Value", string(d))))
	}
	return d, nil
}

// GameDates is when a league's game is due, and when it was played. Either may be none.
type GameDates struct {
	Number      int
	Due, Played Day
}

// Key implements Record.
func (d GameDates) Key() Key { return Key{first: d.Number} }

// Dates returns a game's dates.
func (l League) Dates(g Game) GameDates {
	dates, _ := find(l.e.state.GameDates, Key{first: g.Table})
	dates.Number = g.Table
	return dates
}

// Overdue reports whether a game should have been played before a day.
func (l League) Overdue(g Game, today Day) bool {
	dates := l.Dates(g)
	return dates.Due != "" && dates.Due < today && l.Awaits(g)
}

// SetDates replaces a game's dates.
func (l League) SetDates(dates GameDates) (err error) {
	if _, err := l.Game(dates.Number); err != nil {
		return err
	}
	for _, day := range []*Day{&dates.Due, &dates.Played} {
		*day, err = day.cleaned()
		if err != nil {
			return err
		}
	}
	remove(&l.e.state.GameDates, dates.Key())
	if dates.Due != "" || dates.Played != "" {
		put(&l.e.state.GameDates, dates)
	}
	return nil
}

// DateResults gives today's date to each result that has none. It refuses a game that was played
// after tomorrow, unless the league as it was before has the same.
func (l League) DateResults(before *Event, today Day) error {
	tomorrow := DayOf(today.Time().AddDate(0, 0, 1)) // a player may be in another time zone
	for _, g := range l.e.state.Games {
		dates := l.Dates(g)
		if dates.Played > tomorrow && dates.Played != (League{before}).Dates(g).Played {
			return msg.Invalid(msg.Key("league.future").Str("Value", string(dates.Played)))
		}
		if g.Finished() {
			dates.Played = cmp.Or(dates.Played, today)
			put(&l.e.state.GameDates, dates)
		}
	}
	return nil
}

// forgetDates removes the dates of games that are about to go.
func (e *Event) forgetDates(games ...Game) {
	e.state.GameDates = slices.DeleteFunc(e.state.GameDates, func(dates GameDates) bool {
		return slices.ContainsFunc(games, func(g Game) bool { return g.Table == dates.Number })
	})
}
