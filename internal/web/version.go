package web

import (
	"fmt"
	"strings"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
)

// topic is what a page follows. It fetches itself again only when its topic's version changes.
type topic string

const (
	publicTopic topic = ""
	everything  topic = "all" // waiting submissions and held rounds too
)

// gameTopic keeps the hall's open score sheets quiet while the other tables send theirs.
func gameTopic(round, table int) topic { return topic(fmt.Sprintf("%d.%d", round, table)) }

func (t topic) version(e *edition, s *desk.Snapshot) string {
	switch t {
	case publicTopic:
		return e.version
	case everything:
		return fmt.Sprintf("%d.%d", s.Revision, s.Hall.Revision)
	}
	round, table, _ := strings.Cut(string(t), ".")
	g, err := s.Event.GameAt(number(round), number(table))
	if err != nil {
		return "gone"
	}
	// Anybody may ask, so the key keeps the digest from giving away what went into it.
	return digest(fmt.Append(nil, e.heading, hall.TermsOf(s.Event, g), s.Hall.ClaimOn(s.Event, g), s.Hall.SentFor(s.Event, g), s.Hall.Key))
}
