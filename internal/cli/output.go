package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"arbitro/internal/msg"
)

// show prints a report: as JSON if that was asked for, and otherwise for people.
func (a *app) show(view any, forPeople func()) error {
	if !a.json {
		forPeople()
		return nil
	}
	encoder := json.NewEncoder(a.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(view)
}

// print writes lines to standard output.
func (a *app) print(lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(a.out, line) // the writer keeps its error for Run
	}
}

// printWrapped writes paragraphs to fit a narrow terminal.
func (a *app) printWrapped(paragraphs []string) {
	for _, paragraph := range paragraphs {
		a.print(wrap(paragraph))
	}
}

// tell writes warnings and errors to standard error. They may quote a file, whose control characters
// must not reach the terminal.
func (a *app) tell(texts ...msg.Text) {
	printable := func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return ' '
		}
		return r
	}
	for _, text := range texts {
		_, _ = fmt.Fprintln(a.errs, strings.Map(printable, a.say().Text(text))) // there is nowhere else to complain
	}
}

// headings translates the names of columns, which are "cli.column.NAME" in the catalogues.
func (a *app) headings(names ...string) []string {
	headings := make([]string, len(names))
	for i, name := range names {
		headings[i] = a.say().Key("cli.column." + name)
	}
	return headings
}

// table prints rows under their headings, leaving out any column that has nothing in it.
func (a *app) table(headings []string, rows [][]string) {
	if len(rows) > 0 {
		a.print(align(append([][]string{headings}, rows...), 1)...)
	}
}

// section prints indented rows under a title, if there are any.
func (a *app) section(title string, rows [][]string) {
	if len(rows) > 0 {
		a.print("", title)
	}
	for _, line := range align(rows, 0) {
		a.print("  " + line)
	}
}

// align lays out rows, of which the first few are headings. Columns of figures align to the right.
func align(rows [][]string, headings int) []string {
	if len(rows) == 0 {
		return nil
	}
	lines := make([]string, len(rows))
	for column := range rows[0] {
		filled := func(row []string) bool { return row[column] != "" }
		wordy := func(row []string) bool { return strings.Trim(row[column], "0123456789.,-") != "" }
		if !slices.ContainsFunc(rows[headings:], filled) {
			continue
		}
		left, widest := slices.ContainsFunc(rows[headings:], wordy), 0
		for _, row := range rows {
			widest = max(widest, cells(row[column]))
		}
		for i, row := range rows {
			if gap := strings.Repeat(" ", widest-cells(row[column])); left {
				lines[i] += row[column] + gap + "  "
			} else {
				lines[i] += gap + row[column] + "  "
			}
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines
}

// cells returns how wide a terminal shows text.
func cells(text string) (n int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		case kind == width.EastAsianWide, kind == width.EastAsianFullwidth:
			n += 2
		default:
			n++
		}
	}
	return n
}

// wrap breaks paragraphs into lines that fit a narrow terminal.
func wrap(text string) string {
	const most = 78
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		line := ""
		for word := range strings.FieldsSeq(paragraph) {
			if line != "" && cells(line+word) > most {
				lines, line = append(lines, strings.TrimSpace(line)), ""
			}
			line += word + " "
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n")
}
