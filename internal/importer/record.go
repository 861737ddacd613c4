package importer

import (
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// record is what one row says, by role. It holds nothing for an empty cell.
type record struct {
	Row
	values map[Role]string
}

// oneLine returns a value without the line breaks that a cell can hold.
func (r record) oneLine(role Role) string { return strings.Join(strings.Fields(r.values[role]), " ") }

// walk gives each row below the header to take, which reports whether it was of any use. It returns
// a summary of what was passed over, or all the rows' problems.
func (l *List) walk(take func(record) (used bool, err error)) ([]msg.Text, error) {
	passed := slices.Clone(l.Rows[:max(l.Header, 0)])
	values := map[Role]string{}
	var problems msg.Problems
	for i := l.Header + 1; i < len(l.Rows) && !problems.Full(); i++ {
		row, used := l.Rows[i], false
		if !l.isFurniture(i) {
			clear(values)
			err := l.gather(row, values)
			if err == nil {
				used, err = take(record{row, values})
			}
			var ofRow msg.Problems
			ofRow.Add(err)
			for _, problem := range ofRow {
				problems.Add(msg.AtLine(row.Line, problem))
			}
		}
		if !used {
			passed = append(passed, row)
		}
	}
	if len(problems) > 0 {
		return nil, problems.Err()
	}
	return l.summary(passed), nil
}

// isFurniture reports whether a row repeats the header, or adds up the list at its foot.
func (l *List) isFurniture(i int) bool {
	const totals phrases = "total,totals,totale,totali,tot,sum,somma,grand total,total players,totale iscritti"
	row := l.Rows[i]
	if l.Header != NoHeader && slices.EqualFunc(row.Cells, l.Rows[l.Header].Cells, strings.EqualFold) {
		return true
	}
	return i == len(l.Rows)-1 && totals.hasWords(strings.TrimRight(row.filled()[0], " 0123456789")) &&
		!slices.ContainsFunc(row.Cells, saysYesOrNo) // as the row of a player called Somma may
}

func saysYesOrNo(cell string) bool { return !isFigure(cell) && (yes.has(cell) || no.has(cell)) }

var spreadsheetErrors = []string{"#N/A", "#N/D", "#REF!", "#RIF!", "#VALUE!", "#VALORE!", "#NAME?", "#NOME?", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!"}

func (l *List) gather(row Row, values map[Role]string) error {
	// A comma in a name moves every later cell along, and the last one past the headings.
	if separator := l.sheet.separator; l.Header != NoHeader && separator != 0 && separator != '\t' && len(row.Cells) > l.Rows[l.Header].fields {
		return overflowing(row, separator)
	}
	for column, cell := range row.Cells {
		switch role := l.Roles[column]; {
		case role == Ignored, role.isDetail(), cell == "": // formOf reads the details
		case len(cell) > maxValue:
			return tooLong(cell, tournament.MaxNameLength)
		case slices.Contains(spreadsheetErrors, cell), strings.Contains(cell, "\ufffd"):
			return msg.Invalid(msg.Key("read.broken_cell").Str("Value", plaintext.Excerpt(cell)))
		case values[role] != "" && values[role] != cell:
			return l.disagreeing(slices.Index(l.Roles, role), column, row)
		default:
			values[role] = cell
		}
	}
	return nil
}

func overflowing(row Row, separator byte) error {
	return msg.Invalid(msg.Key("read.overflow").Str("Value", row.Excerpt()).Str("Separator", string(separator)))
}

// disagreeing is the error of a row in which two columns should say the same, and do not.
func (l *List) disagreeing(first, second int, row Row) error {
	return msg.Invalid(msg.Key("read.two_columns").With("First", l.columnName(first)).With("Second", l.columnName(second)).
		Str("A", plaintext.Excerpt(row.Cell(first))).Str("B", plaintext.Excerpt(row.Cell(second))))
}

// about says which column an error is about.
func (l *List) about(role Role, err error) error {
	if err == nil {
		return nil
	}
	return msg.Within(msg.Key("read.column").With("Column", l.columnName(slices.Index(l.Roles, role))), err)
}

// number reads a whole number, or 0 where there is none.
func (l *List) number(r record, role Role) (int, error) {
	if isNothing(r.values[role]) {
		return 0, nil
	}
	n, err := wholeNumber(r.values[role])
	return n, l.about(role, err)
}

// lacking is the error of a list in which no column has a role that is needed.
func (l *List) lacking(key string) error {
	row := l.Rows[max(l.Header, 0)]
	return msg.AtLine(row.Line, msg.Invalid(msg.Key(key).Str("Value", row.Excerpt())))
}
