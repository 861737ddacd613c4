package web

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"arbitro/internal/msg"
)

func TestAnOversizedSubmissionIsRefused(t *testing.T) {
	v := newVenue(t, generic, 4, 0, trusting)
	v.post(v.link(1), url.Values{"vp_a": {"9"}, "vp_b": {"0"}, "_pad": {strings.Repeat("x", mostBodyBytes)}}).is(http.StatusRequestEntityTooLarge)
	if v.game(1).Finished() {
		t.Error("it left a result")
	}
}

func TestAGuesserIsStoppedAndTheLinksInUseGoOnWorking(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	v.get(v.link(1)).is(http.StatusOK)
	v.get("/r/WRONG").is(http.StatusNotFound)
	v.get("/referee/WRONG").is(http.StatusNotFound)
	for range mostMisses - 3 {
		v.server.guesses.note("127.0.0.1", "WRONG", false)
	}
	v.get("/r/WRONG").is(http.StatusNotFound)
	v.get("/r/WRONG").is(http.StatusTooManyRequests)
	v.get(v.link(2)).is(http.StatusTooManyRequests)
	v.post(v.link(1), totals("1", "0")).is(http.StatusOK)
	v.get("/standings").is(http.StatusOK)
	if g := &v.server.guesses; !g.allow("127.0.0.2", "OTHER", time.Now()) || !g.allow("127.0.0.1", "OTHER", time.Now().Add(missWindow)) {
		t.Error("the limit holds for another address, or for ever")
	}
}

// dial sends the start of a request by hand.
func (v *venue) dial(request string) net.Conn {
	conn, err := net.Dial("tcp", v.server.Listening())
	if err != nil {
		v.t.Fatal(err)
	}
	v.t.Cleanup(func() { _ = conn.Close() })
	_, _ = fmt.Fprint(conn, request)
	return conn
}

func TestPhonesThatStallHoldUpNobody(t *testing.T) {
	v := newVenue(t, generic, 4, 0, trusting)
	v.dial("GET /events HTTP/1.1\r\nHost: hall\r\n\r\n") // and never reads
	v.dial("POST " + v.link(1) + " HTTP/1.1\r\nHost: hall\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: 15\r\n\r\nvp_a=2&vp_b=1")
	for i := range 20 {
		v.must(v.Announce(t.Context(), strconv.Itoa(i)))
	}
	v.post(v.link(2), totals("1", "0")).is(http.StatusOK, "Result recorded")
	if v.game(1).Finished() {
		t.Error("a submission that was cut short counted")
	}
}

func TestAStreamTellsOfPublicChangesAndStreamsAreLimited(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	first := v.server.publish().version
	events := bufio.NewScanner(v.dial("GET /events HTTP/1.1\r\nHost: hall\r\n\r\n"))
	await := func(version string) {
		for events.Scan() {
			if strings.Contains(events.Text(), strconv.Quote(version)) {
				return
			}
		}
		t.Fatalf("the stream ended before %s", version)
	}
	await(first)
	v.post(v.link(1), totals("1", "0"))
	if v.server.publish().version != first {
		t.Error("a submission that only waits sent every phone for its page")
	}
	v.must(v.Announce(t.Context(), "Lunch"))
	if second := v.server.publish().version; second == first {
		t.Error("an announcement is not a new version")
	} else {
		await(second)
	}
	v.server.streams.Add(mostStreams(4) - 1)
	v.get("/events").is(http.StatusServiceUnavailable)
	v.get("/").is(http.StatusOK)
}

func TestAnOpenSheetIsDisturbedOnlyByItsOwnGameAndTheHeading(t *testing.T) {
	v := newVenue(t, generic, 4, 0, trusting)
	seen := ""
	changed := func() bool {
		m, before := v.server.publish(), seen
		seen = gameTopic(1, 1).version(m.edition, m.snapshot)
		return seen != before
	}
	changed()
	v.post(v.link(2), totals("1", "0"))
	if changed() || !strings.Contains(v.get(v.link(1)).body, seen) {
		t.Error("another table's result is a new version")
	}
	v.must(v.AddTime(t.Context(), 1, 5))
	if !changed() {
		t.Error("extra time is not")
	}
	for _, vp := range []string{"1", "2"} {
		v.post(v.link(1), totals(vp, "0"))
		if !changed() {
			t.Error("its own submission is not")
		}
	}
}

func TestAnAddressThatCannotBeListenedOnIsExplained(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	for address, want := range map[string]msg.Code{
		"": msg.CodeInvalid, "hall": msg.CodeInvalid, "127.0.0.1:99999": msg.CodeInvalid, v.server.Listening(): msg.CodeConflict,
	} {
		if _, err := Start(t.Context(), v.Desk, address); msg.CodeOf(err) != want {
			t.Errorf("%q: %v", address, err)
		}
	}
}
