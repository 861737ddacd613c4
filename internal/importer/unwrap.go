package importer

import (
	"slices"
	"strings"

	"arbitro/internal/msg"
)

// A spreadsheet that expects other separators shows each line of a file whole, in its first column.
// What is typed then goes in the columns beside it, and the sheet is saved so.

// wrapped returns the separator within the first column's cells and the number of headings there, if
// rows are of that kind.
func (v *vocabulary) wrapped(rows []Row) (separator byte, width int) {
	if len(rows) == 0 {
		return 0, 0
	}
	for _, separator := range []byte(",;") {
		inner, first := sheet{separator: separator, limit: topOfList}, rows[0].Cell(0)
		if strings.Contains(first, ", ") || inner.split(first) != nil || len(inner.rows) != 1 {
			continue
		}
		if _, roles := v.findHeader(inner.rows); roles > 1 {
			return separator, inner.rows[0].fields
		}
	}
	return 0, 0
}

// isWrappedText is wrapped for text that was split on trial, where a stray separator can look the same.
func (v *vocabulary) isWrappedText(trial sheet) bool {
	if inner, _ := v.wrapped(trial.rows); inner == 0 || inner == trial.separator || trial.rows[0].fields == 1 {
		return false
	}
	top := trial.rows[0]
	return len(top.Cells) == 1 || !slices.ContainsFunc(trial.rows, func(r Row) bool { return r.fields != top.fields })
}

// unwrap splits the first column, if it holds whole lines, and puts the other columns after its parts.
func (s *sheet) unwrap(v *vocabulary) error {
	separator, width := v.wrapped(s.rows)
	if separator == 0 {
		return nil
	}
	rows := s.rows
	s.rows, s.separator, s.cells, s.bytes, s.blank = nil, 0, 0, 0, 0
	for _, row := range rows {
		inner := sheet{separator: separator, limit: s.limit}
		err := inner.split(strings.ReplaceAll(row.Cell(0), "\n", " "))
		if err != nil || len(inner.rows) > 0 && len(inner.rows[0].Cells) > width {
			return msg.AtLine(row.Line, overflowing(row, separator))
		}
		cells := make([]string, width, width+len(row.Cells))
		if len(inner.rows) > 0 {
			copy(cells, inner.rows[0].Cells)
		}
		if err := s.add(row.Line, append(cells, row.Cells[1:]...)); err != nil {
			return err
		}
	}
	return nil
}
