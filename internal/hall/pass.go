package hall

import (
	"crypto/hmac"
	"encoding/base32"
	"encoding/binary"
	"fmt"

	"arbitro/tournament"
)

// Purpose is what a player's link is for. It is also the first part of the link's path.
type Purpose string

// The purposes.
const (
	OwnPage   Purpose = "me"
	Captaincy Purpose = "captain"
)

// Pass is a link that belongs to one player. Its secret is the player's id, which never comes to mean
// somebody else, and a signature. So none is stored, and printing 2,000 badges changes nothing.
type Pass struct {
	Purpose Purpose
	Player  tournament.PlayerID
}

const playerSize = 3 // bytes, which hold every id that a file allows

// passSecret returns what opens a pass's pages. The controls must have their key.
func (s *State) passSecret(p Pass) string {
	head := binary.BigEndian.AppendUint32(nil, uint32(p.Player))[4-playerSize:]
	signed := fmt.Appendf(nil, "pass %s %d %d", p.Purpose, p.Player, s.Renewals[p])
	return base32.StdEncoding.EncodeToString(append(head, s.sign(signed)...))
}

// PassPath returns the first page of a pass.
func (s *State) PassPath(p Pass) string { return "/" + string(p.Purpose) + "/" + s.passSecret(p) }

// PlayerFor returns the player whose pass has a secret, if it was given for that purpose and has not
// been renewed since.
func (s *State) PlayerFor(e *tournament.Event, purpose Purpose, secret string) (tournament.Player, error) {
	raw, err := base32.StdEncoding.DecodeString(secret)
	if err != nil || s.Key == "" || len(raw) != playerSize+signatureSize {
		return tournament.Player{}, unknownLink()
	}
	player := e.Player(tournament.PlayerID(binary.BigEndian.Uint32(raw) >> 8))
	if player.ID == 0 || !hmac.Equal([]byte(secret), []byte(s.passSecret(Pass{purpose, player.ID}))) {
		return tournament.Player{}, unknownLink()
	}
	return player, nil
}
