package exchange

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/encoding/charmap"

	"arbitro/internal/msg"
	"arbitro/internal/view"
)

// T3 (tabletopturniere.de) hands out sign-ups as .gip, and takes results back as .gep. A player's Ref
// holds the event's id and then the fields by which both files know the player.
const (
	t3Separator = "||"
	t3End       = "||x"
	t3Header    = 4 // lines: version, event name, event id, number of players
	t3Identity  = 7 // fields: id, first name, last name, nickname, army, town, team
)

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
			f := strings.SplitN(line, t3Separator, t3Identity+1)
			if len(f) <= t3Identity || !strings.HasSuffix(line, t3End) || eventID == "" {
				return atLine(number, msg.Invalid(msg.Key("t3.line").Str("Value", Excerpt(line))))
			}
			ref := eventID + t3Separator + strings.Join(f[:t3Identity], t3Separator)
			if err := s.add(number, []string{f[1], f[2], f[3], f[4], f[6], ref}); err != nil {
				return err
			}
		}
	}
	if stated, err := strconv.Atoi(count); err == nil && stated != len(s.rows)-1 {
		s.remarks = append(s.remarks, msg.Key("t3.count").Int("Stated", stated).Int("Found", len(s.rows)-1))
	}
	return nil
}

// writeT3 writes the places of the players who came from T3, and names any others.
func writeT3(w io.Writer, r *view.Presenter) (warnings []msg.Text, err error) {
	standings, err := r.Standings(0)
	if err != nil {
		return nil, err
	}
	var eventID string
	var lines, strangers []string
	for _, s := range standings.Rows {
		id, identity, _ := strings.Cut(r.Event().Player(s.ID).Ref, t3Separator)
		if strings.Count(identity, t3Separator) != t3Identity-1 || id != cmp.Or(eventID, id) {
			strangers = append(strangers, s.Player)
			continue
		}
		eventID = id
		// The place, the total, the points and the difference; then list, painting, quiz, fair play and other.
		lines = append(lines, fmt.Sprintf("%s||%d||%d||%d||%d||0||0||0||0||0", identity, s.Place, s.Points, s.Points, s.VPFor-s.VPAgainst))
	}
	if len(lines) == 0 {
		return nil, msg.Conflict(msg.Key("t3.nobody"))
	}
	if len(strangers) > 0 {
		warnings = append(warnings, msg.Key("t3.strangers").With("Names", msg.Few(strangers, msg.Raw)))
	}
	if !standings.Final {
		warnings = append(warnings, msg.Key("t3.unfinished"))
	}
	var file []byte
	for _, line := range append([]string{"#GoePP-Exportdatei, v1.3.3 Export vom " + time.Now().Format("02.01.2006"), "#TID-" + eventID}, lines...) {
		file = append(appendLatin1(file, line), t3End+"\r\n"...)
	}
	_, err = w.Write(file)
	return warnings, err
}

func appendLatin1(file []byte, text string) []byte {
	for _, r := range text {
		b, ok := charmap.ISO8859_1.EncodeRune(r)
		if !ok || r < ' ' {
			b = '?'
		}
		file = append(file, b)
	}
	return file
}
