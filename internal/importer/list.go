package importer

import (
	"slices"
	"strconv"

	"arbitro/internal/entries"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// NoHeader is the Header of a list that has none.
const NoHeader = -1

// List is a roster or a list of results, as cells.
type List struct {
	Rows   []Row
	Header int    // the row with the headings, as an index into Rows; see SetHeader
	Roles  []Role // one for each column; see SetRole

	Sheet  string   // the sheet that was read, if the source is a workbook
	Sheets []string // all of that workbook's

	sheet         *sheet
	byFaction     []int        // the columns that go by faction, in a list whose players do not
	twofold       []int        // the columns whose headings have two meanings, of which one was guessed
	stated        map[int]bool // the columns whose roles the organiser gave
	guessedHeader bool         // none of its headings is known
	book          *entries.Book
	updating      bool
	*vocabulary
}

// Choices lists the roles that a column can have, Ignored first.
func (l *List) Choices() []Choice { return l.choices }

// SetHeader says which of the rows has the headings, if any, and guesses the roles afresh.
func (l *List) SetHeader(row int) {
	width := 0
	for _, r := range l.Rows[max(row, 0):] {
		width = max(width, len(r.Cells))
	}
	l.Header, l.Roles = row, slices.Repeat([]Role{Ignored}, width)
	l.stated, l.guessedHeader = map[int]bool{}, false
	if row != NoHeader {
		l.guessRoles()
	}
	l.settle(l)
	clear(l.stated)
}

// SetHeaderLine is SetHeader by the number of a line, of which 0 is none.
func (l *List) SetHeaderLine(line int) error {
	row := slices.IndexFunc(l.Rows, func(r Row) bool { return r.Line == line })
	if row == NoHeader && line != 0 {
		return msg.NotFound(msg.Key("read.no_line").Int("Line", line))
	}
	l.SetHeader(row)
	return nil
}

// Heading returns a column's heading, if it has one.
func (l *List) Heading(column int) string {
	if l.Header == NoHeader {
		return ""
	}
	heading := l.Rows[l.Header].Cell(column)
	// Of two lines of headings, the upper has those that are merged over both.
	if upper := l.Header - 1; heading == "" && upper >= 0 && l.Rows[upper].Line+1 == l.Rows[l.Header].Line && l.Rows[upper].Cell(column) != "" && len(l.Rows[upper].filled()) > 2 {
		return l.Rows[upper].Cell(column)
	}
	return heading
}

// columnName names a column in a message: by its heading, or else by its number.
func (l *List) columnName(column int) msg.Text {
	if heading := l.Heading(column); heading != "" {
		return quoted(heading)
	}
	return msg.Number(column + 1)
}

// Assign gives a role to the column with a heading or a number, and takes it from any other. In a
// list without a header, the row in which the heading is found becomes the header.
func (l *List) Assign(column string, role Role) error {
	roles := make([]Role, len(l.choices))
	for i, choice := range l.choices {
		roles[i] = choice.Role
	}
	if !slices.Contains(roles, role) {
		return msg.Invalid(msg.Key("value.choice").Str("Value", string(role)).With("Choices", msg.AnyOf(roles)))
	}
	named := func(cell string) bool { return cell != "" && gist(cell) == gist(column) }
	at, err := strconv.Atoi(column)
	at--
	if err != nil {
		if l.Header == NoHeader || l.guessedHeader && !slices.ContainsFunc(l.Rows[l.Header].Cells, named) {
			l.SetHeader(slices.IndexFunc(l.Rows[:min(len(l.Rows), headerWithin)], func(r Row) bool { return slices.ContainsFunc(r.Cells, named) }))
		}
		at = slices.IndexFunc(l.Rows[max(l.Header, 0)].Cells, named)
	}
	if at < 0 || at >= len(l.Roles) {
		return msg.NotFound(msg.Key("read.no_column").Str("Value", column).Count(len(l.Roles)))
	}
	l.SetRole(at, role)
	return nil
}

// SetRole gives one of Choices to a column, counted from 0, and takes it from any other.
func (l *List) SetRole(column int, role Role) {
	if role != OwnField {
		l.ignore(role)
	}
	l.Roles[column], l.stated[column] = role, true
	l.byFaction = slices.DeleteFunc(l.byFaction, func(c int) bool { return c == column || l.Roles[c] == Ignored })
}

// SetEvent keeps the list as it is read, for an event that has changed since.
func (l *List) SetEvent(event *tournament.Event) { l.event = event }

// isExport reports whether the list is a roster that this program wrote, for scripts or for people.
func (l *List) isExport() bool {
	own := append(inEachLanguage(msg.Key("column.checked_in")), listfile.CheckedIn)
	return l.Header != NoHeader && slices.ContainsFunc(l.Rows[l.Header].Cells, func(cell string) bool { return slices.Contains(own, cell) })
}

func (l *List) has(role Role) bool { return slices.Contains(l.Roles, role) }

func (l *List) ignore(role Role) {
	for column := range l.Roles {
		if l.Roles[column] == role {
			l.Roles[column] = Ignored
		}
	}
}
