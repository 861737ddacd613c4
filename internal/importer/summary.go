package importer

import (
	"slices"

	"arbitro/internal/msg"
)

// summary says what was guessed, and what was passed over.
func (l *List) summary(passed []Row) []msg.Text {
	summary := slices.Clone(l.sheet.remarks)
	if l.guessedHeader {
		summary = append(summary, msg.Key("summary.header").With("Line", l.Rows[l.Header].cited()))
	}
	for _, column := range l.twofold {
		if at := slices.IndexFunc(l.choices, func(c Choice) bool { return c.Role == l.Roles[column] }); at > 0 {
			summary = append(summary, msg.Key("summary.twofold").With("Column", l.columnName(column)).With("Role", l.choices[at].Label))
		}
	}
	unused := l.unusedColumns(passed)
	if len(unused) > 0 {
		summary = append(summary, msg.Key("summary.columns").Count(len(unused)).With("Columns", msg.Few(unused, l.columnName)))
	}
	if len(passed) > 0 {
		summary = append(summary, msg.Key("summary.lines").Count(len(passed)).With("Lines", msg.Few(passed, Row.cited)))
	}
	if l.sheet.gaps > 0 {
		summary = append(summary, msg.Key("summary.empty").Count(l.sheet.gaps))
	}
	return summary
}

// unusedColumns returns the ignored columns that have something in a row that was read.
func (l *List) unusedColumns(passed []Row) (unused []int) {
	found := make([]bool, len(l.Roles))
	for _, r := range l.Rows[l.Header+1:] {
		_, isPassed := slices.BinarySearchFunc(passed, r.Line, func(p Row, line int) int { return p.Line - line })
		if isPassed || roundOf(r.filled()...) > 0 {
			continue
		}
		for column, cell := range r.Cells {
			if cell != "" && l.Roles[column] == Ignored && !found[column] {
				found[column], unused = true, append(unused, column)
			}
		}
	}
	slices.Sort(unused)
	return unused
}
