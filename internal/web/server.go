// Package web serves the hall: pages for the players' phones and the projector, the forms behind the
// score sheets' QR codes, the referees' pages, and a read-only JSON API. It holds no rule: it shows
// the desk's snapshots, and hands what it is sent to the desk. docs/http-api.md describes it.
package web

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
)

// Server is the hall's server, running.
type Server struct {
	desk     *desk.Desk
	listener net.Listener
	http     *http.Server
	stop     context.CancelFunc
	stopped  <-chan struct{}
	running  sync.WaitGroup

	publishing sync.Mutex
	latest     atomic.Pointer[moment]
	streams    atomic.Int64
	guesses    guesses
	devices    *deviceLog
	decisions  decisions
	// door lets the hall's changes through to the desk one at a time, so that the organiser's own
	// never wait behind a queue of phones.
	door sync.Mutex
}

// Start serves an event until Close. The address is HOST:PORT, :PORT or PORT, the last two for every
// network that the computer is on. Changes by other processes show if the caller has the desk Follow.
func Start(ctx context.Context, d *desk.Desk, address string) (*Server, error) {
	listener, err := listen(ctx, address)
	if err != nil {
		return nil, err
	}
	ctx, stop := context.WithCancel(context.WithoutCancel(ctx))
	s := &Server{desk: d, listener: listener, stop: stop, stopped: ctx.Done(), devices: newDeviceLog()}
	s.http = &http.Server{
		Handler: guarded(s.routes()), MaxHeaderBytes: mostHeaderBytes, ConnState: s.devices.note,
		ReadHeaderTimeout: headerTimeout, ReadTimeout: readTimeout, WriteTimeout: writeTimeout, IdleTimeout: idleTimeout,
	}
	s.publish()
	s.running.Go(s.follow)
	s.running.Go(func() { _ = s.http.Serve(listener) }) // it outlasts passing failures, and ends with Close
	return s, nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	page := func(pattern string, serve func(*visit) error) { mux.Handle(pattern, s.page(serve)) }
	page("GET /{$}", (*visit).home)
	page("GET /find", (*visit).find)
	page("POST /me", (*visit).remember)
	page("GET /players/{id}", (*visit).player)
	page("GET /pairings", (*visit).pairings)
	page("GET /tables/{round}/{table}", (*visit).table)
	page("GET /tables/{round}/{table}/plan.svg", (*visit).plan)
	page("GET /tables/{round}/{table}/picture", (*visit).picture)
	page("GET /standings", (*visit).standings)
	page("GET /bracket", (*visit).bracket)
	page("GET /timetable", (*visit).timetable)
	page("GET /prizes", (*visit).prizes)
	page("GET "+DisplayPath, (*visit).display)
	page("GET /qr.png", (*visit).code)
	page("GET /", (*visit).missing)

	page("GET /r/{secret}", withGame((*player).form))
	page("POST /r/{secret}", withGame((*player).send))
	page("GET /r/{secret}/receipt", withGame((*player).receipt))

	page("GET /referee/{secret}", withReferee((*referee).tables))
	page("GET /referee/{secret}/{round}/{table}", withReferee((*referee).form))
	page("POST /referee/{secret}/{round}/{table}", withReferee((*referee).send))
	page("POST /referee/{secret}/{round}/{table}/confirm", withReferee((*referee).confirm))
	page("POST /referee/{secret}/{round}/{table}/clear", withReferee((*referee).clear))
	page("POST /referee/{secret}/decide", withReferee((*referee).decide))

	page("GET /door/{secret}", withDoorkeeper((*doorkeeper).list))
	page("POST /door/{secret}/{id}", withDoorkeeper((*doorkeeper).act))

	page("GET /me/{secret}", withOwner((*owner).page))
	page("POST /me/{secret}/list", withOwner((*owner).handIn))
	page("POST /me/{secret}/drop", withOwner((*owner).askToDrop))
	page("GET /me/{secret}/lists/{id}", withOwner((*owner).list))
	page("GET /lists/{id}", (*visit).publicList)
	page("GET /me/{secret}"+leaguePath, withOwner((*owner).leagueForm))
	page("POST /me/{secret}"+leaguePath, withOwner((*owner).beginGame))
	page("GET /me/{secret}/vote/{category}", withOwner((*owner).ballot))
	page("POST /me/{secret}/vote/{category}", withOwner((*owner).vote))

	page("GET /judge/{secret}", withJudge((*judge).sheets))
	page("GET /judge/{secret}/{category}/{player}", withJudge((*judge).form))
	page("POST /judge/{secret}/{category}/{player}", withJudge((*judge).send))

	page("GET /captain/{secret}", withCaptain((*captain).page))
	page("POST /captain/{secret}", withCaptain((*captain).choose))

	s.apiRoutes(mux)
	mux.HandleFunc("GET /events", s.stream)
	mux.HandleFunc("GET /assets/{name}", serveAsset)
	return mux
}

// Close stops the server. A submission that is being saved is answered first.
func (s *Server) Close() error {
	const grace = time.Second
	s.stop()
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	err := s.http.Shutdown(ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		err = s.http.Close()
	}
	s.running.Wait()
	return err
}

// change hands the desk a change from the hall. Once begun it is made, even if the phone hangs up.
func (s *Server) change(ctx context.Context, work func(context.Context) error) error {
	s.door.Lock()
	defer s.door.Unlock()
	return work(context.WithoutCancel(ctx))
}

// explain returns the status of an error, and what a visitor may be told of it. The name of the
// event's file is none of their business.
func explain(err error) (int, msg.Text) {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r.status, r.text
	}
	switch msg.CodeOf(err) {
	case msg.CodeInvalid:
		return http.StatusBadRequest, msg.TextOf(err)
	case msg.CodeNotFound:
		return http.StatusNotFound, msg.TextOf(err)
	case msg.CodeConflict:
		return http.StatusConflict, msg.TextOf(err)
	default:
		return http.StatusServiceUnavailable, msg.Key("serve.failed")
	}
}

// refusal is an error that only HTTP has a status for.
type refusal struct {
	status int
	text   msg.Text
}

func (r *refusal) Error() string { return r.text.String() }
