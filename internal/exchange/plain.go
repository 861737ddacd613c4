package exchange

import (
	"slices"
	"strings"
	"unicode"
)

var (
	address  = pattern(`[<(]?[^\s<(@]+@[^\s@]+\.\pL+[>)]?`)
	itemMark = pattern(`^(\d+ ?[.)-] *|\d+ +|[-–*•·] +)`)
)

// findPlainNames takes a list without a header for names, if only one of its columns could be.
func (l *List) findPlainNames() {
	var wordy []int
	for column := range l.Roles {
		if slices.ContainsFunc(l.Rows, func(r Row) bool {
			return strings.ContainsFunc(address().ReplaceAllString(r.Cell(column), ""), unicode.IsLetter)
		}) {
			wordy = append(wordy, column)
		}
	}
	if len(wordy) == 1 {
		l.Roles[wordy[0]] = roleName
	}
}

// plainName clears a name in a list without a header of what a message or a note puts around it. It
// returns nothing for a title, which ends in a colon, or is a first line that stands apart.
func (l *List) plainName(r record) string {
	name := r.values[roleName]
	apart := len(l.Rows) > 2 && r.Line == l.Rows[0].Line && l.Rows[1].Line > r.Line+1 && l.Rows[2].Line == l.Rows[1].Line+1
	if apart || strings.HasSuffix(name, ":") || strings.HasPrefix(name, "# ") {
		return ""
	}
	if last := l.Rows[len(l.Rows)-1]; itemMark().MatchString(last.Cell(slices.Index(l.Roles, roleName))) {
		name = itemMark().ReplaceAllString(name, "")
	}
	if strings.Contains(name, "@") {
		name = strings.Trim(address().ReplaceAllString(name, ""), " -–")
	}
	return name
}
