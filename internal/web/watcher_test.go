package web

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"testing"
	"time"
)

// watcher is one open page. It speaks HTTP by hand, to leave the processors to the server.
type watcher struct {
	events  *bufio.Scanner
	conns   [2]net.Conn // for the stream, and for the page
	replies *bufio.Reader
	request []byte
	content bytes.Buffer
	packed  bool

	pages []time.Duration
	held  []holding
}

// holding is a moment from which a client had a revision of the event.
type holding struct {
	revision int
	at       time.Time
}

func newWatcher(b *testing.B, address, path, me, lang string) *watcher {
	b.Helper()
	w := &watcher{request: fmt.Appendf(nil, "GET %s HTTP/1.1\r\nHost: hall\r\nAccept-Encoding: gzip\r\nAccept-Language: %s\r\nCookie: %s=%s\r\n\r\n",
		path, lang, meCookie, url.PathEscape(me))}
	for i := range w.conns {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			b.Fatal(err)
		}
		_ = conn.SetDeadline(time.Now().Add(2 * time.Minute))
		w.conns[i] = conn
	}
	_, _ = io.WriteString(w.conns[0], "GET /events HTTP/1.1\r\nHost: hall\r\n\r\n")
	w.events, w.replies = bufio.NewScanner(w.conns[0]), bufio.NewReader(w.conns[1])
	if err := w.fetch(); err != nil {
		b.Fatal(err)
	}
	return w
}

func (w *watcher) fetch() error {
	start := time.Now()
	if _, err := w.conns[1].Write(w.request); err != nil {
		return err
	}
	response, err := http.ReadResponse(w.replies, nil)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("status %d", response.StatusCode)
	}
	w.content.Reset()
	_, err = w.content.ReadFrom(response.Body)
	w.pages, w.packed = append(w.pages, time.Since(start)), response.Header.Get("Content-Encoding") == "gzip"
	return err
}

// follow fetches the page at each event until it has the last revision, and checks that it really has.
func (w *watcher) follow(b *testing.B, last int) {
	b.Helper()
	defer func() { _, _ = w.conns[0].Close(), w.conns[1].Close() }()
	var newest atomic.Int64
	behind := make(chan struct{}, 1) // as in a browser, the events that come during a fetch make one more
	go func() {
		defer close(behind)
		for revision := 0; w.events.Scan(); {
			if _, err := fmt.Sscanf(w.events.Text(), `data: {"version":"%d.`, &revision); err == nil {
				newest.Store(int64(revision))
				select {
				case behind <- struct{}{}:
				default:
				}
			}
		}
	}()
	for range behind {
		revision := int(newest.Load())
		if err := w.fetch(); err != nil {
			b.Error(err)
			return
		}
		w.held = append(w.held, holding{revision, time.Now()})
		if revision >= last {
			break
		}
	}
	var page io.Reader = &w.content
	if w.packed {
		page, _ = gzip.NewReader(page)
	}
	if head, _ := io.ReadAll(io.LimitReader(page, 200)); !bytes.Contains(head, fmt.Appendf(nil, `data-version="%d.`, last)) {
		b.Errorf("a client ended with %s", head)
	}
}

// delays returns how long after each acknowledgement the client had that submission.
func (w *watcher) delays(first int, acknowledged []time.Time) []time.Duration {
	var delays []time.Duration
	for _, h := range w.held {
		for len(delays) < min(h.revision-first, len(acknowledged)) {
			delays = append(delays, max(0, h.at.Sub(acknowledged[len(delays)])))
		}
	}
	return delays
}
