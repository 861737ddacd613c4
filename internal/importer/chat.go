package importer

import (
	"slices"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/rules"
	"arbitro/tournament"
)

const writtenScore = `(\d+ ?[-–—:] ?\d+|\d+ a \d+)`

var (
	tableMark    = pattern(`(?i)^(?:table|tavolo|tav\.?|t) ?(\d+) ?[:.)–-]? +`)
	scoreAfter   = pattern(`^(.+?)[:,]? \(?` + writtenScore + `\)?$`)
	scoreBetween = pattern(`^(.+?) ` + writtenScore + ` (.+)$`)
	versus       = pattern(`(?i) (?:vs?\.?|contro) | ?[-–—] ?`)
	byeLine      = pattern(`(?i)^(?:(?:bye|riposa|riposo):? (.+)|(.+?)[ :(–-]+(?:bye|riposa|riposo)\)?)$`)
)

// tabulate turns results that are written as in a message, "Ann Sample - Bob Sample 24-15", into a table.
// It does nothing unless a line has a game between two players of the event.
func (s *sheet) tabulate(event *tournament.Event) (found bool) {
	const note, score, longest = 4, 3, 200_000 // bytes, which is far more than a chat lets a message have
	if s.bytes > longest {
		return false
	}
	roster := playersByKey(event)
	known := func(name string) bool { return roster[tournament.NameKey(name)].ID != 0 }
	headings := []string{string(roleTable), string(seated(listfile.Player, rules.A)), string(seated(listfile.Player, rules.B)), string(roleScore)}
	rows := []Row{{Cells: headings}}
	for _, row := range s.rows {
		if len(row.Cells) > 1 && slices.ContainsFunc(row.Cells, known) {
			return false // a table, whose columns the organiser can name
		}
		line := strings.Join(strings.Fields(strings.Join(row.filled(), " ")), " ")
		cells := gameCells(line, known)
		if cells == nil {
			// A line about a player is refused as no score, and any other is passed over.
			column := note
			if namesAny(line, known) {
				column = score
			}
			cells = append(make([]string, column), line)
		}
		found = found || known(cells[1]) && known(cells[2])
		rows = append(rows, Row{Line: row.Line, Cells: cells})
	}
	if found {
		s.rows, s.separator = rows, 0
	}
	return found
}

// gameCells returns the table, the two names and the score that a line gives, or nil.
func gameCells(line string, known func(string) bool) []string {
	const longest = 4 * tournament.MaxNameLength
	if len(line) > longest {
		return nil
	}
	table := ""
	if it := itemOf(line); it.mark == bullet || it.mark == numbered {
		line = it.text
	}
	if head := tableMark().FindStringSubmatch(line); head != nil {
		table, line = head[1], line[len(head[0]):]
	}
	if parts := byeLine().FindStringSubmatch(line); parts != nil {
		return []string{"", parts[1] + parts[2], "-"}
	}
	if parts := scoreBetween().FindStringSubmatch(line); parts != nil && (known(parts[1]) || known(parts[3])) {
		return []string{table, parts[1], parts[3], parts[2]}
	}
	score := ""
	if parts := scoreAfter().FindStringSubmatch(line); parts != nil {
		line, score = parts[1], parts[2]
	}
	// A name may have a dash of its own, so the best cut is one with a player on each side.
	const mostCuts = 8
	var best []string
	for _, at := range versus().FindAllStringIndex(line, mostCuts) {
		a, b := line[:at[0]], line[at[1]:]
		if known(a) && known(b) || best == nil && a != "" && b != "" && (known(a) || known(b)) {
			best = []string{table, a, b, score}
		}
	}
	return best
}

// namesAny reports whether a line has a player's name in it, or else a score that is not a title's.
func namesAny(line string, known func(string) bool) bool {
	const mostWords = 4
	line = line[:min(len(line), longestCompared)]
	said := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" ,:;!*()", r) })
	for from := range said {
		for to := from + 1; to <= min(len(said), from+mostWords); to++ {
			if known(strings.Join(said[from:to], " ")) {
				return true
			}
		}
	}
	return roundOf(line) == 0 && slices.ContainsFunc(said, scorePattern().MatchString)
}
