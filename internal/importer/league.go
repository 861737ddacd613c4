package importer

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// The columns that a league's list has in the place of the round and the table.
const (
	roleGameNumber Role = listfile.GameNumber
	roleDate       Role = listfile.Date
	roleDue        Role = listfile.Due
)

func (v *vocabulary) offerLeague() {
	v.limit.rows = max(v.limit.rows, 2*tournament.MaxLeagueGames)
	v.offerOwn(roleGameNumber, "")
	v.offerOwn(roleDate, "played,played on,date played,game date,day,when,data,data partita,giocata il,giorno,quando")
	v.learn(term{role: roleDate, doubt: 1}, "timestamp", "informazioni cronologiche") // of an online form
	v.offerOwn(roleDue, "due date,due by,deadline,play by,scadenza,entro,entro il")
}

// dateOrder says whether a list's dates have the day or the month first.
type dateOrder int

const (
	unknownOrder dateOrder = iota
	dayFirst
	monthFirst
)

// A date in figures may have a time after it.
var figuresDate = pattern(`^(\d{1,4})([-/.])(\d\d?)[-/.](\d{1,4})(?:[ T,].*)?$`)

// dateOrder finds the order from a date that can be read only one way. Failing that, Italians put the
// day first.
func (l *List) dateOrder() dateOrder {
	const months = 12
	for column, role := range l.Roles {
		if role != roleDate && role != roleDue {
			continue
		}
		for _, row := range l.Rows[l.Header+1:] {
			switch parts := figuresDate().FindStringSubmatch(row.Cell(column)); {
			case parts == nil || len(parts[1]) > 2:
			case parts[2] == "." || figureOf(parts[1]) > months:
				return dayFirst
			case figureOf(parts[3]) > months:
				return monthFirst
			}
		}
	}
	if l.event.Settings().Language == "it" {
		return dayFirst
	}
	return unknownOrder
}

func figureOf(digits string) int {
	n, _ := strconv.Atoi(digits) // a pattern has checked them
	return n
}

func readDay(cell string, order dateOrder) (tournament.Day, error) {
	const century = 2000
	if isNothing(cell) {
		return "", nil
	}
	parts := figuresDate().FindStringSubmatch(cell)
	if parts == nil {
		return "", msg.Invalid(msg.Key("read.day").Str("Value", plaintext.Excerpt(cell)))
	}
	day, month, year := figureOf(parts[1]), figureOf(parts[3]), figureOf(parts[4])
	switch {
	case len(parts[1]) > 2:
		day, year = year, day
	case order == monthFirst:
		day, month = month, day
	case order == unknownOrder && day != month:
		return "", msg.Invalid(msg.Key("read.day_order").Str("Value", plaintext.Excerpt(cell)))
	}
	if year < 100 {
		year += century
	}
	read := tournament.Day(fmt.Sprintf("%04d-%02d-%02d", year, month, day))
	if read.Time().IsZero() {
		return "", msg.Invalid(msg.Key("read.day").Str("Value", plaintext.Excerpt(cell)))
	}
	return read, nil
}

// readDates fills in a league game's number and dates.
func (g *gameReader) readDates(e *tournament.Entry, r record) (err error) {
	if !g.inLeague {
		return nil
	}
	e.Table, err = g.number(r, roleGameNumber)
	if err != nil {
		return err
	}
	e.Played, err = readDay(strings.TrimSpace(r.values[roleDate]), g.dateOrder)
	if err != nil {
		return g.about(roleDate, err)
	}
	e.Due, err = readDay(strings.TrimSpace(r.values[roleDue]), g.dateOrder)
	return g.about(roleDue, err)
}

// redated counts the games of a league to which a list gives other dates than they had.
func redated(before, after *tournament.Event) int {
	was, _ := before.League()
	is, _ := after.League()
	return len(slices.DeleteFunc(was.Games(), func(g tournament.Game) bool {
		return was.Dates(g) == is.Dates(g) || (!g.Finished() && was.Dates(g).Due == is.Dates(g).Due)
	}))
}
