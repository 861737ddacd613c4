package web

import (
	"fmt"
	"sync"
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/i18n"
	"arbitro/internal/judged"
	"arbitro/internal/view"
	"arbitro/tournament"
)

// publishEvery keeps a rush of results from having the long pages made again for each.
const publishEvery = 200 * time.Millisecond

// moment is what the server shows of one snapshot.
type moment struct {
	*edition
	snapshot *desk.Snapshot
	passed   chan struct{} // closed once there is a later one
}

// edition is all that the public may see. It lasts while only private things change.
type edition struct {
	version  string
	heading  string        // the version of what stands at the top of every page
	controls hall.Controls // without its key
	timer    hall.Timer
	timed    bool              // the latest round is public and being played
	waiting  int               // the round that is paired but held back, or 0
	event    *tournament.Event // without the rounds that are held back
	err      error             // why there is no event
	disputed []tournament.Game // of those rounds; what the versions say is not public
	identity string            // tells this event from any other that a phone has been to

	presenters map[i18n.Language]*view.Presenter
	names      func() directory
	results    func() judged.Results
	pages      sync.Map // the pages that are the same for everybody: pageKey to func() (*body, error)
}

func newEdition(s *desk.Snapshot, controls hall.Controls, disputed []tournament.Game, version string) *edition {
	e := &edition{version: version, disputed: disputed, identity: digest([]byte(s.Event.Fingerprint() + s.Hall.Key)), controls: controls, timer: s.Timer(), presenters: map[i18n.Language]*view.Presenter{}}
	e.results = publicResults(s, controls)
	last := s.Event.LastRound()
	if controls.Hides(last) {
		e.waiting = controls.HeldFrom
	} else {
		e.timed = roundIsOpen(s.Event, last)
	}
	e.heading = digest(fmt.Append(nil, controls, e.timer, e.timed, s.Event.Settings().Name, s.Event.PlannedRounds()))
	e.event, e.err = controls.Public(s.Event)
	if e.err == nil {
		for _, lang := range i18n.Languages() {
			e.presenters[lang] = view.New(e.event, lang)
		}
		e.names = sync.OnceValue(func() directory { return newDirectory(e.presenters[i18n.English]) })
	}
	return e
}

func disputedGames(s *desk.Snapshot) (games []tournament.Game) {
	for _, claim := range s.Claims() {
		if claim.Disputed() && !s.Hall.Hides(claim.Game.Round) {
			games = append(games, claim.Game)
		}
	}
	return games
}

// publish brings what the server shows up to the desk's latest snapshot.
func (s *Server) publish() *moment {
	s.publishing.Lock()
	defer s.publishing.Unlock()
	old, snapshot := s.latest.Load(), s.desk.Snapshot()
	if old != nil && old.snapshot == snapshot && !old.outdated() {
		return old
	}
	controls := snapshot.Hall.Controls
	controls.Key = ""
	disputed := disputedGames(snapshot)
	// A restored event comes to the same revisions again, but not at the same times.
	version := fmt.Sprintf("%d.%s", snapshot.Revision, digest(fmt.Append(nil, controls, snapshot.Undo.At, disputed)))
	next := &moment{snapshot: snapshot, passed: make(chan struct{})}
	if old != nil && old.version == version && old.snapshot.Event == snapshot.Event && !old.outdated() {
		next.edition = old.edition
	} else {
		next.edition = newEdition(snapshot, controls, disputed, version)
	}
	s.latest.Store(next)
	if old != nil {
		close(old.passed)
	}
	return next
}

// follow publishes each change until the server stops. The desk only drops a note, and never waits.
func (s *Server) follow() {
	changed := make(chan struct{}, 1)
	defer s.desk.Watch(func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})()
	for {
		s.publish()
		if !s.pause(publishEvery) {
			return
		}
		select {
		case <-changed:
		case <-s.stopped:
			return
		}
	}
}

// pause waits a while, and reports whether the server is still running.
func (s *Server) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-s.stopped:
		return false
	}
}

type pageKey struct {
	name string
	lang i18n.Language
}

// shared returns a page that is made once for all who ask. Its name must not come straight from a
// request, or there would be no end to them.
func (e *edition) shared(key pageKey, build func() (*body, error)) (*body, error) {
	page, _ := e.pages.LoadOrStore(key, sync.OnceValues(build))
	return page.(func() (*body, error))()
}
