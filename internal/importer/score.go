package importer

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
)

const month = `(?:jan(?:uary)?|feb(?:ruary|braio)?|mar(?:ch|zo)?|apr(?:ile?)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember|embre)?|` +
	`dec(?:ember)?|gen(?:naio)?|mag(?:gio)?|giu(?:gno)?|lug(?:lio)?|ago(?:sto)?|set(?:tembre)?|ott(?:obre)?|dic(?:embre)?)`

var (
	scorePattern  = pattern(`(?i)^([-+]?\d+) *(?:[-–—:]|a|to|vs?\.?) *([-+]?\d+)(?: ?(?:vp|pv))?$`)
	halvesPattern = pattern(`^(?:½|1/2|0[.,]5) *[-–—:] *(?:½|1/2|0[.,]5)$`) // a draw, as in chess
	// These are the ways in which a spreadsheet shows 3-4 or 24:15 once it has taken them for a date or a time.
	datePattern = pattern(`(?i)^(?:\d\d?[-/ ]` + month + `(?:[-/ ]\d{2,4})?|` + month + `[-/ ]\d{1,4}|\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?: [\d:.]+)?|\d+:\d\d:\d\d|\d\d?:\d\d [ap]m)$`)
)

// isScore reports whether a cell has both totals, or had them when they were typed.
func isScore(cell string) bool {
	return scorePattern().MatchString(minusSigns.Replace(cell)) || datePattern().MatchString(cell) || halvesPattern().MatchString(cell)
}

func isFigure(cell string) bool { _, err := strconv.Atoi(cell); return err == nil }

// totalsOf reads a score, which is in the order of the players' columns.
func (l *List) totalsOf(cell string) (totals [2]string, ok bool) {
	match := scorePattern().FindStringSubmatch(minusSigns.Replace(cell))
	if match == nil {
		return totals, false
	}
	totals = [2]string{strings.TrimPrefix(match[1], "+"), strings.TrimPrefix(match[2], "+")}
	if l.reversed() {
		slices.Reverse(totals[:])
	}
	return totals, true
}

// readScore adds the totals that one cell gives to the answers.
func (l *List) readScore(r record, answers rules.Answers) error {
	cell, column := r.values[roleScore], slices.Index(l.Roles, roleScore)
	totals, ok := l.totalsOf(cell)
	switch a, _ := l.totalColumns(); {
	case isNothing(cell) && column >= 0 && answers[rules.Total(rules.A)] != "" && l.mayBeRunningTotals():
		return msg.Invalid(msg.Key("read.running_totals").With("Empty", l.columnName(column)).With("Filled", l.columnName(a)))
	case isNothing(cell):
		return nil
	case datePattern().MatchString(cell):
		return l.about(roleScore, msg.Invalid(msg.Key("read.date").Str("Value", plaintext.Excerpt(cell))))
	case !ok:
		return l.about(roleScore, msg.Invalid(msg.Key("read.score").Str("Value", plaintext.Excerpt(cell))))
	}
	for _, s := range rules.Seats() {
		id := rules.Total(s)
		if n, err := strconv.Atoi(totals[s]); err == nil && answers.Number(id, n) != n {
			return l.disagreeing(column, slices.Index(l.Roles, Role(id)), r.Row)
		}
		answers[id] = totals[s]
	}
	return nil
}
