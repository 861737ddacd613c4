package importer

import (
	"strconv"
	"strings"

	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// t3Header counts the lines above T3's players: version, event name, event id, number of players.
const t3Header = 4

var (
	t3Player = pattern(`(?m)^\d+(\|\|[^|\n]*){7,}\|\|x[ \t\r]*$`)
	digits   = pattern(`\d+`)
)

// t3Within is how many bytes a first player is looked for in.
const t3Within = 2000

func isT3(text string) bool { return t3Player().MatchString(text[:min(len(text), t3Within)]) }

func (s *sheet) readT3(text string) error {
	s.remarks = nil // its encoding is no guess
	s.rows = []Row{{Line: t3Header, Cells: []string{"First name", "Last name", "Nickname", "Army", "Team", "T3"}}}
	var eventID, count string
	var problems msg.Problems
	number := 0
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		number++
		switch {
		case problems.Full():
			return problems.Err()
		case len(line) > maxCell:
			return msg.AtLine(number, tooLong(line, maxCell))
		case number == t3Header-1:
			eventID = digits().FindString(strings.ReplaceAll(line, "T3", ""))
		case number == t3Header:
			count = digits().FindString(line)
		case number < t3Header, line == "":
		default:
			p, ok := listfile.ParseT3Line(eventID, line)
			if !ok || !strings.HasSuffix(line, listfile.T3End) || eventID == "" {
				problems.Add(msg.AtLine(number, msg.Invalid(msg.Key("t3.line").Str("Value", plaintext.Excerpt(line)))))
				continue
			}
			if err := s.add(number, []string{p.First, p.Last, p.Nickname, p.Army, p.Team, p.Ref()}); err != nil {
				return err
			}
			s.rows[len(s.rows)-1].Cells[len(s.rows[0].Cells)-1] = p.Ref() // not tidied, since it goes back as it came
		}
	}
	if stated, err := strconv.Atoi(count); err == nil && stated != len(s.rows)-1 {
		s.remarks = append(s.remarks, msg.Key("t3.count").Int("Stated", stated).Int("Found", len(s.rows)-1))
	}
	return problems.Err()
}

// t3Identity is what tells T3's entrants apart, whatever their names.
type t3Identity struct{ event, id string }

func identityOf(ref string) (t3Identity, bool) {
	p, ok := listfile.ParseT3Ref(ref)
	return t3Identity{p.Event, p.ID}, ok
}

// tellApart goes by T3's ids. An entrant whom the roster knows by one takes the roster's name, and a new
// one who has another's name gets the id after it. It returns those new names.
func (l *List) tellApart(entrants []tournament.Entrant) (renamed []string) {
	if !l.has(roleRef) {
		return nil
	}
	known, bearer, shared := map[t3Identity]string{}, map[string]t3Identity{}, map[string]bool{}
	bear := func(name string, who t3Identity) {
		key := tournament.NameKey(name)
		if other, taken := bearer[key]; taken && other.id != who.id {
			shared[key] = true
		}
		bearer[key] = who
	}
	for _, p := range l.event.Players() {
		if who, ok := identityOf(p.Ref); ok {
			known[who] = p.Name
			bear(p.Name, who)
		}
	}
	for _, e := range entrants {
		if who, ok := identityOf(e.Ref); ok {
			bear(e.Name, who)
		}
	}
	for i := range entrants {
		switch who, ok := identityOf(entrants[i].Ref); {
		case !ok:
		case known[who] != "":
			entrants[i].Name = known[who]
		case shared[tournament.NameKey(entrants[i].Name)]:
			entrants[i].Name += " (" + who.id + ")"
			renamed = append(renamed, entrants[i].Name)
		}
	}
	return renamed
}
