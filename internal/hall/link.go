package hall

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// gamePath is where a game's secret opens its form.
const gamePath = "/r/"

// NewSecret returns 128 bits that nobody can guess.
func NewSecret() string { return rand.Text() }

// Meeting is what makes a game the same game. It lasts while the game is moved to another table with
// the same scenario, and ends when the game is paired again.
type Meeting struct {
	Round, Redraws int
	Scenario       rules.ScenarioID
	Players        [2]tournament.PlayerID
}

// MeetingOf returns the meeting of one of an event's games.
func MeetingOf(e *tournament.Event, g tournament.Game) Meeting {
	round, _ := e.Round(g.Round) // it has a game
	return Meeting{g.Round, round.Redraws, g.Scenario, playersOf(g)}
}

// GameIn returns the meeting's game, if the event has it.
func (m Meeting) GameIn(e *tournament.Event) (tournament.Game, bool) {
	g, seated := e.GameOf(m.Round, m.Players[rules.A])
	return g, seated && MeetingOf(e, g) == m
}

func playersOf(g tournament.Game) [2]tournament.PlayerID {
	return [2]tournament.PlayerID{g.Seats[rules.A].Player, g.Seats[rules.B].Player}
}

// A game's secret is its round, its first player and a digest of its meeting, and then a signature
// of those. So none is stored, an undo brings a printed sheet's link back to life, and a link that
// has died can be told from a guess.
const (
	headSize      = 8
	signatureSize = 12

	// The round has the first byte, and a league's beyond 255 also the four bits that no player's id needs.
	playerBits = 20
)

func (c Controls) sign(head []byte) []byte {
	mac := hmac.New(sha256.New, []byte(c.Key))
	mac.Write(head)
	return mac.Sum(nil)[:signatureSize]
}

func (m Meeting) head() []byte {
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %d %s", m.Players[rules.B], m.Redraws, m.Scenario))
	head := binary.BigEndian.AppendUint32(nil, uint32(m.Round)<<24|uint32(m.Round)>>8<<playerBits|uint32(m.Players[rules.A]))
	return append(head, digest[:headSize-len(head)]...)
}

// Secret returns what opens a game's form. The controls must have their key.
func (c Controls) Secret(e *tournament.Event, g tournament.Game) string {
	head := MeetingOf(e, g).head()
	return base32.StdEncoding.EncodeToString(append(head, c.sign(head)...))
}

func unknownLink() error { return msg.NotFound(msg.Key("hall.unknown_link")) }

// Path returns the page of a game's form.
func (c Controls) Path(e *tournament.Event, g tournament.Game) string {
	return gamePath + c.Secret(e, g)
}

// Links returns what gives each game's whole link, for its score sheet, or nil while phones are not
// in use.
func (c Controls) Links(e *tournament.Event) func(tournament.Game) string {
	if c.Address == "" {
		return nil
	}
	return func(g tournament.Game) string { return c.Address + c.Path(e, g) }
}

// GameFor returns the game that a secret opens. The error is msg.CodeNotFound for a secret that was
// never given out, and msg.CodeConflict for one whose game has been paired again.
func (c Controls) GameFor(e *tournament.Event, secret string) (tournament.Game, error) {
	raw, err := base32.StdEncoding.DecodeString(secret)
	if err != nil || c.Key == "" || len(raw) != headSize+signatureSize || !hmac.Equal(raw[headSize:], c.sign(raw[:headSize])) {
		return tournament.Game{}, unknownLink()
	}
	first := binary.BigEndian.Uint32(raw)
	g, ok := e.GameOf(int(first>>24|first>>playerBits&0xf<<8), tournament.PlayerID(first&(1<<playerBits-1)))
	if !ok || !slices.Equal(MeetingOf(e, g).head(), raw[:headSize]) {
		return tournament.Game{}, msg.Conflict(msg.Key("hall.dead_link"))
	}
	return g, nil
}
