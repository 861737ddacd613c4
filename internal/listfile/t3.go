package listfile

import "strings"

// T3 (tabletopturniere.de) hands out sign-ups as .gip, and takes results back as .gep. Each line of
// both is a row of fields.
const (
	T3Separator = "||"
	T3End       = "||x"
)

// T3Player is how T3 knows a player. Both of its files begin a line with these fields, after Event.
type T3Player struct {
	Event                                       string
	ID, First, Last, Nickname, Army, Town, Team string
}

// ParseT3Line reads the fields at the head of a line of an event's sign-ups.
func ParseT3Line(event, line string) (T3Player, bool) {
	const fields = 7
	f := strings.SplitN(line, T3Separator, fields+1)
	if len(f) <= fields {
		return T3Player{}, false
	}
	return T3Player{event, f[0], f[1], f[2], f[3], f[4], f[5], f[6]}, true
}

// ParseT3Ref reads what Ref wrote.
func ParseT3Ref(ref string) (T3Player, bool) {
	event, fields, _ := strings.Cut(ref, T3Separator)
	p, ok := ParseT3Line(event, fields+T3End)
	return p, ok && p.Ref() == ref
}

// Fields returns the head of the player's line.
func (p T3Player) Fields() string {
	return strings.Join([]string{p.ID, p.First, p.Last, p.Nickname, p.Army, p.Town, p.Team}, T3Separator)
}

// Ref returns the record as an event keeps it, in a player's Ref.
func (p T3Player) Ref() string { return p.Event + T3Separator + p.Fields() }
