package web

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"
)

const (
	// Each stream has its own turn in this period, so that the hall's phones do not all ask for their
	// pages in the same instant.
	turnEvery = 600 * time.Millisecond
	// heartbeat lets a page tell a quiet hall from a lost connection.
	heartbeat = 15 * time.Second
)

// stream tells a page the version that it should be showing, and the server's time, as server-sent
// events. A page that is behind fetches itself again, so one that misses an event misses nothing.
func (s *Server) stream(w http.ResponseWriter, r *http.Request) {
	defer s.streams.Add(-1)
	if s.streams.Add(1) > mostStreams(len(s.desk.Event().Players())) {
		w.Header().Set("Retry-After", "10")
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // for a proxy
	followed, control := topic(r.URL.Query().Get("topic")), http.NewResponseController(w)
	turn := time.Now().Add(-rand.N(turnEvery))
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for told := ""; ; {
		m := s.latest.Load()
		if version := followed.version(m.edition, m.snapshot); version != told {
			if tell(w, control, version) != nil {
				return
			}
			told = version
		}
		select {
		case <-m.passed:
			s.pause(turnEvery - time.Since(turn)%turnEvery)
		case <-beat.C:
			told = ""
		case <-r.Context().Done():
			return
		case <-s.stopped:
			return
		}
	}
}

// tell sends one event. A phone that stops reading costs its own stream, and nothing else.
func tell(w http.ResponseWriter, control *http.ResponseController, version string) error {
	if err := control.SetWriteDeadline(time.Now().Add(2 * heartbeat)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "data: {\"version\":%q,\"now\":%d}\n\n", version, time.Now().UnixMilli()); err != nil {
		return err
	}
	return control.Flush()
}
