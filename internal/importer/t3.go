package importer

import (
	"strconv"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
)

// t3Header counts the lines above T3's players: version, event name, event id, number of players.
const t3Header = 4

var (
	t3Player = pattern(`(?m)^\d+(\|\|[^|\n]*){7,}\|\|x[ \t]*$`)
	digits   = pattern(`\d+`)
)

func isT3(text string) bool { return t3Player().MatchString(text[:min(len(text), 2000)]) }

func (s *sheet) readT3(text string) error {
	s.remarks = nil // its encoding is no guess
	s.rows = []Row{{Line: t3Header, Cells: []string{"First name", "Last name", "Nickname", "Army", "Team", "T3"}}}
	var eventID, count string
	number := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		switch number++; {
		case number == t3Header-1:
			eventID = digits().FindString(strings.ReplaceAll(line, "T3", ""))
		case number == t3Header:
			count = digits().FindString(line)
		case number < t3Header, line == "":
		default:
			p, ok := listfile.ParseT3Line(eventID, line)
			if !ok || !strings.HasSuffix(line, listfile.T3End) || eventID == "" {
				return atLine(number, msg.Invalid(msg.Key("t3.line").Str("Value", Excerpt(line))))
			}
			if err := s.add(number, []string{p.First, p.Last, p.Nickname, p.Army, p.Team, p.Ref()}); err != nil {
				return err
			}
		}
	}
	if stated, err := strconv.Atoi(count); err == nil && stated != len(s.rows)-1 {
		s.remarks = append(s.remarks, msg.Key("t3.count").Int("Stated", stated).Int("Found", len(s.rows)-1))
	}
	return nil
}
