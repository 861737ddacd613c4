package hall

import (
	"crypto/hmac"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Role is the work that a helper's link allows. It is also the first part of the link's path.
type Role string

// The roles.
const (
	Referee Role = "referee" // enters and corrects any result
	Door    Role = "door"    // checks players in, and takes their fees
	Judge   Role = "judge"   // gives marks
)

// Roles lists every role.
func Roles() []Role { return []Role{Referee, Door, Judge} }

// Name returns what a helper in the role is called.
func (r Role) Name() msg.Text { return msg.Key("via." + string(r)) }

// Helper is somebody who does part of the desk's work from a phone.
type Helper struct {
	Name, Secret string
	Role         Role
}

// Path returns the helper's private page.
func (h Helper) Path() string { return "/" + string(h.Role) + "/" + h.Secret }

// HelperFor returns the helper who holds a secret, if it was given for that role.
func (s *State) HelperFor(role Role, secret string) (Helper, error) {
	for _, h := range s.Helpers {
		if hmac.Equal([]byte(h.Secret), []byte(secret)) && h.Role == role {
			return h, nil
		}
	}
	return Helper{}, unknownLink()
}

// HelperNamed returns the helper who has a name, however it is typed.
func (s *State) HelperNamed(name string) (Helper, error) {
	for _, h := range s.Helpers {
		if tournament.NameKey(h.Name) == tournament.NameKey(name) {
			return h, nil
		}
	}
	return Helper{}, msg.NotFound(msg.Key("hall.no_referee").Str("Name", name))
}
