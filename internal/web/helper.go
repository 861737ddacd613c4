package web

import (
	"net/http"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
)

// helper is a visit by somebody who holds a helper's link.
type helper struct {
	*visit
	hall.Helper
	desk *desk.Desk // which logs changes under the helper's name
}

// withHelper serves a page to the holders of one role's links, and to nobody else.
func withHelper(role hall.Role, serve func(*helper) error) func(*visit) error {
	return func(v *visit) error {
		who, err := unlockAfresh(v, func(s *desk.Snapshot, secret string) (hall.Helper, error) { return s.Hall.HelperFor(role, secret) })
		if err != nil {
			return err
		}
		v.back = who.Path()
		return serve(&helper{v, who, v.server.desk.As(desk.ViaHelper(role), who.Name)})
	}
}

// unlockAfresh is unlock for a link that can be revoked. One that another process has just revoked must
// change nothing more.
func unlockAfresh[T any](v *visit, open func(*desk.Snapshot, string) (T, error)) (found T, err error) {
	if v.Method == http.MethodPost {
		if err := v.server.change(v.Context(), v.server.desk.Refresh); err != nil {
			return found, err
		}
	}
	return unlock(v, open)
}
