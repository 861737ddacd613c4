package web

import (
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"arbitro/internal/desk"
	"arbitro/internal/msg"
)

// The limits. Each is far beyond what a whole hall needs, even from behind one address.
const (
	mostBodyBytes   = 64 << 10 // the longest score sheet takes under 1 kB
	mostHeaderBytes = 16 << 10
	mostMisses      = 1000 // wrong secrets from one address, in a missWindow
	missWindow      = time.Minute

	headerTimeout = 15 * time.Second
	readTimeout   = 30 * time.Second
	writeTimeout  = time.Minute
	idleTimeout   = time.Minute
)

// mostStreams is how many pages may be kept up to date at once.
func mostStreams(players int) int64 { return 2000 + 4*int64(players) }

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

func guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("Referrer-Policy", "no-referrer") // a private page's address is its secret
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("X-Robots-Tag", "noindex")
		h.Set("Cache-Control", "no-store")
		limit := int64(mostBodyBytes)
		if isUpload(r) {
			limit = mostUploadBytes
		}
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		next.ServeHTTP(w, r)
	})
}

// readForm reads the whole of a request before the desk hears of it, so a slow one holds up nobody.
func readForm(r *http.Request) error {
	err := r.ParseForm()
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return &refusal{http.StatusRequestEntityTooLarge, msg.Key("serve.too_large").Int("Limit", mostBodyBytes>>10)}
	}
	if err != nil {
		return msg.Invalid(msg.Key("serve.garbled"))
	}
	return nil
}

// guesses counts each address's wrong secrets.
type guesses struct {
	sync.Mutex
	since  time.Time
	misses map[string]int
	proven map[string]bool // the secrets that have opened a page
}

// allow reports whether a secret may be tried. One that has worked before always may, so that a
// guesser does not shut out the tables that share its address.
func (g *guesses) allow(from, secret string, now time.Time) bool {
	g.Lock()
	defer g.Unlock()
	if now.Sub(g.since) >= missWindow {
		g.since, g.misses = now, map[string]int{}
	}
	return g.misses[from] < mostMisses || g.proven[secret]
}

func (g *guesses) note(from, secret string, right bool) {
	g.Lock()
	defer g.Unlock()
	if g.proven == nil {
		g.proven = map[string]bool{}
	}
	if right {
		g.proven[secret] = true
	} else {
		g.misses[from]++
		delete(g.proven, secret)
	}
}

// unlock finds what the secret in a visit's path opens, and moves the visit to the snapshot in which
// it does. A link that has merely died is not counted as a guess.
func unlock[T any](v *visit, open func(*desk.Snapshot, string) (T, error)) (found T, err error) {
	secret := v.PathValue("secret")
	from, _, _ := net.SplitHostPort(v.RemoteAddr) // the listener is TCP
	if !v.server.guesses.allow(from, secret, time.Now()) {
		v.turnedAway = true
		v.w.Header().Set("Retry-After", "60")
		return found, &refusal{http.StatusTooManyRequests, msg.Key("serve.too_many_guesses")}
	}
	d := v.server.desk
	v.snapshot = d.Snapshot()
	// Another process may have made the link an instant ago.
	found, err = open(v.snapshot, secret)
	if err != nil && v.server.change(v.Context(), d.Refresh) == nil {
		v.snapshot = d.Snapshot()
		found, err = open(v.snapshot, secret)
	}
	if msg.CodeOf(err) == msg.CodeConflict {
		return found, &refusal{http.StatusGone, msg.TextOf(err)}
	}
	v.turnedAway = err != nil
	v.server.guesses.note(from, secret, err == nil)
	return found, err
}
