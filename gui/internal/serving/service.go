// Package serving is the Hall screen: the server for phones and the projector, the submissions that come
// from the tables, the helpers and the clock. The Round screen borrows its clock and its panel.
package serving

import (
	"arbitro/gui/internal/host"
	"arbitro/gui/internal/native"
	"arbitro/internal/awake"
	"arbitro/internal/desk"
	"arbitro/internal/web"
)

// Service is an open event's server, on or off. It outlives the screens, which are made afresh when
// the language changes.
type Service struct {
	server *web.Server // nil while it is off

	allowSleep func() // nil unless the computer was asked to stay awake
	maySleep   bool   // it was asked, and has not agreed
}

// Start starts the server, if it is off, and keeps the computer awake for it.
func (s *Service) Start(shell *host.Shell, d *desk.Desk, listen string) error {
	if s.server != nil {
		return nil
	}
	server, err := web.Start(shell.Context(), d, listen)
	if err != nil {
		return err
	}
	s.server = server
	if _, onDesktop := native.Handle(shell.Window); onDesktop {
		release, agreed := awake.Keep(shell.Key("awake.reason"))
		s.allowSleep, s.maySleep = release, !agreed
	}
	return nil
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
	if s.allowSleep != nil {
		s.allowSleep()
	}
	*s = Service{}
	if server == nil {
		return nil
	}
	return server.Close()
}
