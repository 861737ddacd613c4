package exporter

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
)

// table is an export before it has a format. Its headings are the same in every language.
type table struct {
	headings []string
	names    map[string]string // what people call the columns of a table of figures
	rows     [][]cell
	document any // the same facts for JSON
	warnings []msg.Text
}

// cell is a text or a figure.
type cell struct {
	text   string
	figure bool
}

func text[S ~string](s S) cell { return cell{text: string(s)} }

func figure[N int | float64](n N) cell {
	return cell{strconv.FormatFloat(float64(n), 'f', -1, 64), true}
}

// optional is a figure for which 0 means none.
func optional(n int) cell {
	if n == 0 {
		return cell{}
	}
	return figure(n)
}

func truth(b bool) cell { return text(strconv.FormatBool(b)) }

// headed returns the table under the headings that people read, if it is given any.
func (t table) headed(headings map[string]string) table {
	if headings == nil {
		return t
	}
	t.headings = slices.Clone(t.headings)
	for i, id := range t.headings {
		t.headings[i] = cmp.Or(t.names[id], headings[id], id)
	}
	return t
}

func (t table) withHeadings() [][]cell {
	headings := make([]cell, len(t.headings))
	for i, heading := range t.headings {
		headings[i] = text(heading)
	}
	return append([][]cell{headings}, t.rows...)
}

func (t table) writeCSV(w io.Writer, piped bool) error {
	if !piped {
		if _, err := io.WriteString(w, "\ufeff"); err != nil {
			return err
		}
	}
	var records [][]string
	for _, row := range t.withHeadings() {
		record := make([]string, len(row))
		for i, c := range row {
			record[i] = c.text
			if !c.figure {
				record[i] = listfile.Guard(c.text)
			}
		}
		records = append(records, record)
	}
	return csv.NewWriter(w).WriteAll(records)
}

// objects returns the rows for JSON, without their empty cells.
func (t table) objects() []map[string]any {
	objects := make([]map[string]any, len(t.rows))
	for i, row := range t.rows {
		objects[i] = map[string]any{}
		for column, c := range row {
			if c.figure {
				objects[i][t.headings[column]] = json.Number(c.text)
			} else if c.text != "" {
				objects[i][t.headings[column]] = c.text
			}
		}
	}
	return objects
}
