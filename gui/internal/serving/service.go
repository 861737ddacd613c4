// Package serving is the Hall screen: the server for phones and the projector, the submissions that come
// from the tables, the referees and the clock. The Round screen borrows its clock and its panel.
package serving

import (
	"context"

	"arbitro/internal/desk"
	"arbitro/internal/web"
)

// Service is an open event's server, on or off. It outlives the screens, which are made afresh when
// the language changes.
type Service struct {
	server *web.Server // nil while it is off
}

// Start starts the server, if it is off.
func (s *Service) Start(ctx context.Context, d *desk.Desk, listen string) (err error) {
	if s.server == nil {
		s.server, err = web.Start(ctx, d, listen)
	}
	return err
}

// Listening returns what Start needs to listen in the same place again, or nothing while it is off.
func (s *Service) Listening() string {
	if s.server == nil {
		return ""
	}
	return s.server.Listening()
}

// Stop stops the server, if it is on.
func (s *Service) Stop() error {
	server := s.server
	s.server = nil
	if server == nil {
		return nil
	}
	return server.Close()
}
