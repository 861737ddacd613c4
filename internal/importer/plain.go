package importer

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arbitro/internal/msg"
)

var (
	address = pattern(`[<(]?[^\s<(@]+@[^\s@]+\.\pL+[>)]?`)
	// Phones put invisible characters around the marks of a list.
	numberMark = pattern(`^[#(]?(\d{1,5})(?:( ?[.):°º–-]+)[\s\pZ\p{Cf}]*|[\s\pZ]+|$)`)
	keycaps    = pattern(`^(?:\d\x{fe0f}?\x{20e3}|🔟)+[\s\pZ\p{Cf}]*`)
	bulletMark = pattern(`^(?:(?:[-*] )?\[[ xX]?\]|[a-z]\) |[*+>]\p{Cf}*[\s\pZ]|[-–—•·◦‣▪▫●○■□☐☑✓✔✅➡👉🔹🔸]\x{fe0f}?)[\s\pZ\p{Cf}]*`)
)

// mark is what sets a line off as an item of a list.
type mark int

const (
	unmarked mark = iota
	bullet
	bareNumber // which could also be part of a name, or of a date
	numbered
)

// item is a cell without its mark.
type item struct {
	text   string
	mark   mark
	number int
}

func itemOf(cell string) item {
	if head := keycaps().FindString(cell); head != "" {
		number, _ := strconv.Atoi(strings.Join(words(head), "")) // 🔟 has no digits, and so no number
		return item{cell[len(head):], numbered, number}
	}
	if head := bulletMark().FindString(cell); head != "" && !startsWithDigit(cell[1:]) && !strings.HasSuffix(cell[len(head):], head) {
		return item{text: cell[len(head):], mark: bullet}
	}
	head := numberMark().FindStringSubmatch(cell)
	if head == nil || startsWithDigit(cell[len(head[0]):]) || datePattern().MatchString(cell) {
		return item{text: cell}
	}
	it := item{text: cell[len(head[0]):], mark: numbered}
	it.number, _ = strconv.Atoi(head[1]) // the pattern takes only digits
	if head[2] == "" {
		it.mark = bareNumber
	}
	return it
}

func startsWithDigit(text string) bool { return strings.IndexFunc(text, unicode.IsDigit) == 0 }

// isProse reports whether a line is a title or a sentence, and so no name.
func isProse(line string) bool {
	const openings phrases = "thanks,thank,grazie,ciao,hello,buongiorno,buonasera"
	said, line := words(line), strings.TrimRight(line, "*_ ")
	return strings.HasSuffix(line, ":") || strings.Contains(line, ": ") || strings.HasPrefix(line, "# ") ||
		len(said) > 2 && strings.ContainsAny(line[len(line)-1:], "?!") || len(said) > 0 && openings.has(said[0])
}

// items takes the marks off a column, by line. It reports whether the list is a marked one, as it is
// when at least half of the lines that could be names say so. A line that is no item of it is unmarked.
func (l *List) items(column int) (items map[int]item, marked bool) {
	rows := l.Rows[l.Header+1:]
	items = make(map[int]item, len(rows))
	count := map[mark]int{}
	for _, r := range rows {
		items[r.Line] = itemOf(r.Cell(column))
		count[items[r.Line].mark]++
	}
	latest, in, out, begun := 0, 0, 0, false
	for _, r := range rows {
		it := items[r.Line]
		switch {
		case it.mark == bareNumber && it.number != latest+1 && (count[bareNumber] < 2 || count[bareNumber] <= count[numbered]),
			it.mark == bullet && count[numbered] > 1 && !begun: // the time and the place, above the names
			items[r.Line] = item{text: r.Cell(column)}
		case it.mark != unmarked:
			latest, in, begun = it.number, in+1, true
		case !isProse(strings.Join(r.filled(), ", ")) && l.sectionOf(r) == nil:
			out++
		}
	}
	return items, in > out || in > 1 && in == out || count[numbered] > 2 && l.countsUp(items)
}

// countsUp reports whether a list is numbered 1, 2, 3, with nothing but the items in between.
func (l *List) countsUp(items map[int]item) bool {
	rows := l.Rows[l.Header+1:]
	first := slices.IndexFunc(rows, func(r Row) bool { return items[r.Line].number == 1 })
	return first > 0 && first+2 < len(rows) && items[rows[first+1].Line].number == 2 && items[rows[first+2].Line].number == 3
}

func isWordy(cell string) bool {
	return strings.ContainsFunc(address().ReplaceAllString(cell, ""), unicode.IsLetter)
}

// nameRows returns the rows that could hold a name, in a list that has no headings to go by.
func (l *List) nameRows() []Row {
	items, marked := l.items(0)
	return slices.DeleteFunc(slices.Clone(l.Rows[l.Header+1:]), func(r Row) bool {
		if marked {
			return items[r.Line].mark == unmarked
		}
		return isProse(strings.Join(r.filled(), ", ")) || l.sectionOf(r) != nil
	})
}

// findPlainNames takes a list without a header for names, if only one of its columns could be.
func (l *List) findPlainNames() {
	var wordy []int
	rows := l.nameRows()
	for column := range l.Roles {
		if slices.ContainsFunc(rows, func(r Row) bool { return isWordy(r.Cell(column)) }) {
			wordy = append(wordy, column)
		}
	}
	if len(wordy) == 1 {
		l.SetRole(wordy[0], roleName)
	}
}

// noNames is the error of a roster without a column of names. It points at a line that is unclear.
func (l *List) noNames() error {
	for _, r := range l.nameRows() {
		if l.Header == NoHeader && len(slices.DeleteFunc(r.filled(), func(cell string) bool { return !isWordy(cell) })) > 1 {
			return msg.AtLine(r.Line, msg.Invalid(msg.Key("read.no_names").Str("Value", r.Excerpt())))
		}
	}
	return l.lacking("read.no_names")
}
