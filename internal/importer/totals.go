package importer

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
)

// scoreDoubt is that of totals headed "Score", which on a pairing sheet are the players' running totals.
const scoreDoubt = 2

func (l *List) totalColumns() (a, b int) {
	return slices.Index(l.Roles, Role(rules.Total(rules.A))), slices.Index(l.Roles, Role(rules.Total(rules.B)))
}

// settleTotals leaves one way of giving the totals, or two that must agree.
func (l *List) settleTotals() {
	a, b := l.totalColumns()
	if next := a + 1; a >= 0 && b < 0 && next < len(l.Roles) && l.Heading(next) == "" && l.bearsOut(next, term{fits: isFigure}) {
		b, l.Roles[next] = next, Role(rules.Total(rules.B)) // one heading, merged over both
	}
	if a >= 0 && b >= 0 {
		l.settleBesideTotals()
		l.settleTypedBeside(a, b)
		return
	}
	// A column that seems to hold the only results is never passed over, whatever its cells say.
	for _, column := range l.columnsThatCanBe(roleScore) {
		if column == a && !l.has(roleScore) || l.Roles[column] == Ignored && !slices.ContainsFunc(l.Roles, l.isAnswer) {
			l.Roles[column] = roleScore
		}
	}
}

// mayBeRunningTotals reports whether the totals' headings could be those of the standings.
func (l *List) mayBeRunningTotals() bool {
	a, _ := l.totalColumns()
	return a >= 0 && l.means(a, func(t term) bool { return t.role == l.Roles[a] && t.doubt >= scoreDoubt })
}

// settleBesideTotals decides about a column such as "Result" in a list that has two totals too.
func (l *List) settleBesideTotals() {
	doubtful := l.mayBeRunningTotals()
	if !doubtful {
		l.ignore(roleScore)
	}
	for _, column := range l.columnsThatCanBe(roleScore) {
		switch {
		case l.Roles[column] != Ignored, l.has(roleScore), l.has(roleVerdict):
		case doubtful && l.isEmpty(column) && !headsWinners(l.Heading(column)):
			l.Roles[column] = roleScore
		case !l.asksForWinner() && l.bearsOut(column, term{fits: func(cell string) bool { return !isFigure(cell) }}):
			l.Roles[column] = roleVerdict
		}
	}
}

func (l *List) isEmpty(column int) bool {
	return !slices.ContainsFunc(l.Rows[l.Header+1:], func(r Row) bool { return r.Cell(column) != "" })
}

// settleTypedBeside finds totals that were typed after the last heading, with their own columns left empty.
func (l *List) settleTypedBeside(a, b int) {
	if l.Header == NoHeader || !l.isEmpty(a) || !l.isEmpty(b) {
		return
	}
	var typed []int
	for column := len(l.Rows[l.Header].Cells); column < len(l.Roles); column++ {
		if !l.isEmpty(column) {
			typed = append(typed, column)
		}
	}
	if len(typed) == 2 && !slices.ContainsFunc(typed, func(column int) bool { return !l.bearsOut(column, term{fits: isFigure, mostly: true}) }) {
		first, second := l.Roles[min(a, b)], l.Roles[max(a, b)]
		l.SetRole(typed[0], first)
		l.SetRole(typed[1], second)
		l.twofold = append(l.twofold, typed...)
	}
}

var gluedTotals = pattern(`[;,] *-?\d+ *[;,] *-?\d+[;,]*$`)

// checkStrayTotals refuses a game without a result whose row seems to have one, where nothing reads it.
func (l *List) checkStrayTotals(r Row) error {
	players, _, _ := l.playerColumns()
	after := max(slices.Index(l.Roles, players[rules.A]), slices.Index(l.Roles, players[rules.B]))
	for column, cell := range r.Cells {
		if l.Header == NoHeader || column <= after || cell == "" || l.Roles[column] != Ignored || l.stated[column] {
			continue
		}
		if l.Heading(column) == "" && (isFigure(cell) || scorePattern().MatchString(cell)) || gluedTotals().MatchString(cell) {
			return msg.Invalid(msg.Key("read.stray_total").Str("Value", plaintext.Excerpt(cell)).Int("Column", column+1))
		}
	}
	return nil
}
