package importer

import (
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

const month = `(?:jan(?:uary)?|feb(?:ruary|braio)?|mar(?:ch|zo)?|apr(?:ile?)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember|embre)?|` +
	`dec(?:ember)?|gen(?:naio)?|mag(?:gio)?|giu(?:gno)?|lug(?:lio)?|ago(?:sto)?|set(?:tembre)?|ott(?:obre)?|dic(?:embre)?)`

var (
	scorePattern = pattern(`(?i)^([-+]?\d+) *(?:[-–—:]|a|to|vs?\.?) *([-+]?\d+)(?: ?(?:vp|pv))?$`)
	// These are the ways in which a spreadsheet shows 3-4 or 24:15 once it has taken them for a date or a time.
	datePattern = pattern(`(?i)^(?:\d\d?[-/ ]` + month + `(?:[-/ ]\d{2,4})?|` + month + `[-/ ]\d{1,4}|\d{1,4}[-/.]\d\d?[-/.]\d{1,4}(?: [\d:.]+)?|\d+:\d\d:\d\d|\d\d?:\d\d [ap]m)$`)
)

// isScore reports whether a cell has both totals, or had them when they were typed.
func isScore(cell string) bool {
	return scorePattern().MatchString(minusSigns.Replace(cell)) || datePattern().MatchString(cell)
}

func isFigure(cell string) bool { _, err := strconv.Atoi(cell); return err == nil }

// readScore adds the totals that one cell gives to the answers. They are in the order of the
// players' columns.
func (l *List) readScore(r record, answers rules.Answers) error {
	cell := r.values[roleScore]
	totals := scorePattern().FindStringSubmatch(minusSigns.Replace(cell))
	switch {
	case isNothing(cell):
		return nil
	case datePattern().MatchString(cell):
		return l.about(roleScore, msg.Invalid(msg.Key("read.date").Str("Value", Excerpt(cell))))
	case totals == nil:
		return l.about(roleScore, msg.Invalid(msg.Key("read.score").Str("Value", Excerpt(cell))))
	}
	if l.reversed() {
		slices.Reverse(totals[1:])
	}
	for _, s := range rules.Seats() {
		id, total := rules.Total(s), strings.TrimPrefix(totals[1+s], "+")
		if n, err := strconv.Atoi(total); err == nil && answers.Number(id, n) != n {
			return l.disagreeing(slices.Index(l.Roles, roleScore), slices.Index(l.Roles, Role(id)), r.Row)
		}
		answers[id] = total
	}
	return nil
}
