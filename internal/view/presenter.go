// Package view turns an event into what is shown: rounds, standings, tables and sheets, in one
// language. The window, the web, the PDFs and the command line all show the same values, and the
// JSON of these types is what the command line and the API print.
package view

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// Presenter presents an event that no longer changes. It is safe for concurrent use.
type Presenter struct {
	event *tournament.Event
	say   *i18n.Printer
	today tournament.Day

	standings func() tournament.Standings
	nameOrder func() map[tournament.PlayerID]int
	doubts    func() []msg.Text
	camps     func() Camps
}

// New returns a presenter that speaks one language.
func New(event *tournament.Event, lang i18n.Language) *Presenter {
	r := &Presenter{event: event, say: i18n.For(lang), today: tournament.DayOf(time.Now())}
	r.standings = sync.OnceValue(func() tournament.Standings { return event.Standings(event.LastRound()) })
	r.nameOrder = sync.OnceValue(r.sortNames)
	r.doubts = sync.OnceValue(event.DoubtWarnings)
	r.camps = sync.OnceValue(func() Camps { return r.countCamps(0) })
	return r
}

// Prepare works out what takes longest, so that it is ready when it is asked for. It may run on any goroutine.
func (r *Presenter) Prepare() {
	r.nameOrder()
	r.standings()
	r.camps()
}

// DoubtWarnings is the event's, which scores every game and so is asked only once.
func (r *Presenter) DoubtWarnings() []msg.Text { return r.doubts() }

// Event returns the event that is presented.
func (r *Presenter) Event() *tournament.Event { return r.event }

// Printer returns the presenter's language.
func (r *Presenter) Printer() *i18n.Printer { return r.say }

// Heading is what stands at the top of every screen and sheet.
type Heading struct {
	Name, Game  string
	Date, Place string // either may be empty
}

// Heading names the event.
func (r *Presenter) Heading() Heading {
	s := r.event.Settings()
	h := Heading{Name: s.Name, Game: r.say.Text(r.event.Game().Name), Place: s.Place}
	if h.Name == "" {
		h.Name = r.say.Key("report.unnamed")
	}
	if !s.Date.IsZero() {
		h.Date = r.say.Date(s.Date)
	}
	return h
}

// Join puts a dot between the parts that are not empty.
func Join(parts ...string) string { return plaintext.Join(parts...) }

// UnlessZero writes a number, or nothing for 0.
func UnlessZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Collator returns a comparison of texts in the order of the event's language, for use on one
// goroutine.
func (r *Presenter) Collator() *collate.Collator {
	return collate.New(language.Make(r.event.Settings().Language), collate.Numeric)
}

// CompareNames orders two players by name.
func (r *Presenter) CompareNames(a, b tournament.PlayerID) int {
	order := r.nameOrder()
	return order[a] - order[b]
}

func (r *Presenter) sortNames() map[tournament.PlayerID]int {
	type keyed struct {
		id  tournament.PlayerID
		key string
	}
	collator, buffer := r.Collator(), &collate.Buffer{}
	var names []keyed
	for _, p := range r.event.Players() {
		names = append(names, keyed{p.ID, string(collator.KeyFromString(buffer, p.Name))})
	}
	slices.SortStableFunc(names, func(a, b keyed) int { return strings.Compare(a.key, b.key) })
	order := make(map[tournament.PlayerID]int, len(names))
	for i, name := range names {
		order[name.id] = i
	}
	return order
}

func (r *Presenter) name(id tournament.PlayerID) string { return r.event.Player(id).Name }
