// Package hall holds what an event shares with the room while it is played: the links on the score
// sheets, the helpers, the submissions from the tables, the clock, and what is announced or held back.
//
// None of it is part of the tournament. It is kept beside the history and not in it, so undo never
// stops the clock, and no secret can reach the log or an export.
package hall

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// State is the hall at one moment. It never changes.
type State struct {
	Revision int // grows with every change, by whichever process
	Controls
	Helpers     []Helper       // by name
	Renewals    map[Pass]int   // how often a pass was revoked, and replaced by another
	Submissions []Submission   // every one that was ever sent, by id
	Choices     []SecretChoice // the captains', in the latest round
}

// Controls are what the organiser has set.
type Controls struct {
	Key          string // signs the links of games and players; empty until one is needed
	Address      string // where phones find the server; empty while they are not in use
	Announcement string
	HeldFrom     int // the first round that the public may not see, or 0
	RankingHeld  bool
	Clock        Clock
}

// RoundToHold returns the round that holding back would hide: the latest if no game of it is over,
// and otherwise the next, so that it is hidden from the moment that it is paired.
func RoundToHold(e *tournament.Event) int {
	last := e.LastRound()
	if last > 0 && len(e.OpenTables(last)) == len(e.Games(last)) {
		return last
	}
	return last + 1
}

// Hides reports whether a round is held back.
func (c Controls) Hides(round int) bool { return c.HeldFrom > 0 && round >= c.HeldFrom }

// Public returns the event without the rounds that are held back, so that nothing made from it can
// give them away.
func (c Controls) Public(e *tournament.Event) (*tournament.Event, error) {
	if !c.Hides(e.LastRound()) {
		return e, nil
	}
	public := e.Clone()
	for c.Hides(public.LastRound()) {
		if err := public.RemoveRound(); err != nil {
			return nil, err
		}
	}
	return public, nil
}

// CleanAddress checks the address at which phones find the server, and returns it in the form to
// which a path can be added. An empty one stays empty.
func CleanAddress(address string) (string, error) {
	const longest = 100 // a longer one makes a score sheet's code too fine to scan
	address = strings.TrimSpace(address)
	if address == "" {
		return "", nil
	}
	u, err := url.Parse(strings.TrimSuffix(address, "/"))
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || len(address) > longest ||
		*u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return "", msg.Invalid(msg.Key("hall.bad_address").Str("Value", address))
	}
	return u.String(), nil
}

// StillAt reports whether the address that is set is good for a server that has these. One that is a name
// or has TLS belongs to a proxy, of which the server knows nothing.
func (c Controls) StillAt(addresses []string) bool {
	u, err := url.Parse(c.Address)
	if err != nil || c.Address == "" {
		return false
	}
	_, err = netip.ParseAddr(u.Hostname())
	return err != nil || u.Scheme == "https" || slices.Contains(addresses, c.Address)
}

// CleanText puts an announcement or a referee's name on one line, and checks its length.
func CleanText(text string) (string, error) { return plaintext.Clean(text, tournament.MaxNameLength) }
