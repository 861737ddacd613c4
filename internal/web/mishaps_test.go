package web

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync"
	"testing"

	"arbitro/internal/desk"
	"arbitro/rules"
	"arbitro/tournament"
)

// goesThrough sends the browser through a proxy that holds up every form while the lock is held.
func (b *browser) goesThrough(slow *sync.Mutex) {
	server, _ := url.Parse(b.base)
	proxy := httputil.NewSingleHostReverseProxy(server)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			slow.Lock()
			defer slow.Unlock()
		}
		proxy.ServeHTTP(w, r)
	}))
	b.t.Cleanup(func() {
		_ = front.Config.Close() // its streams never end
		front.Close()
	})
	b.base = front.URL
}

func (b *browser) lacks(text string) {
	b.t.Helper()
	b.waits("a page without "+text, func() bool { page := b.text(); return page != "" && !strings.Contains(page, text) })
}

// reloads leaves the page by a script's means, and waits for the next.
func (b *browser) reloads(how string) {
	b.t.Helper()
	b.eval("(window.old = true, " + how + ")")
	b.waits("the next page", func() bool { return b.eval(`!window.old && document.readyState`) == "complete" })
}

func (b *browser) canSend() bool {
	return b.eval(`!document.getElementById("send").disabled`) == "true"
}

func TestAPhoneShowsOnlyTheTotalsOfItsAnswersAndKeepsThem(t *testing.T) {
	t.Parallel() // it mostly waits
	v := newVenue(t, generic, 4, 0, nil)
	a, b := v.name(1, rules.A), v.name(1, rules.B)
	phone := newPhone(t, v)
	var slow sync.Mutex
	phone.goesThrough(&slow)
	phone.opens("/pairings")
	phone.opens(v.link(1))
	phone.fills("vp_a", "20")
	phone.fills("vp_b", "8")
	phone.sees(a + " wins")

	slow.Lock()
	phone.fills("vp_b", "31")
	phone.sees("Adding up")
	if page := phone.text(); strings.Contains(page, "wins") || strings.Contains(page, a+" 20") || phone.canSend() {
		t.Errorf("while the server is slow, sending is possible: %t, and the page says %s", phone.canSend(), page)
	}
	slow.Unlock()
	phone.sees(b + " wins")

	for _, typo := range []string{"5-", "e"} {
		phone.fills("vp_b", typo)
		phone.sees("“"+typo+"”", "Not complete yet")
	}

	address := v.server.Listening()
	v.must(desk.Receipt{}, v.server.Close())
	phone.fills("vp_b", "32")
	phone.sees("no totals yet")
	v.serve(address)
	phone.sees(b+" 32", b+" wins")

	phone.reloads("location.reload()")
	phone.sees("not sent yet", b+" 32")
	phone.eval("history.back()")
	phone.sees("Results: 0 of 2")
	phone.eval("history.forward()")
	phone.sees(b + " 32")
	phone.taps("Italiano")
	phone.sees("Vince "+b, a+" 20", b+" 32")
	phone.taps("Invia il risultato")
	phone.taps("Invia una correzione")
	phone.sees("Vince " + b)
	phone.lacks("non sono ancora state inviate")
	phone.fills("vp_b", "12")
	phone.sees("Vince " + a)
	phone.taps("Invia il risultato")
	phone.sees("Inviato in segreteria", b+" 12")
}

func TestAnOpenPageFollowsWhateverHappensToItsGame(t *testing.T) {
	t.Parallel() // it mostly waits
	v := newVenue(t, ww2, 4, 0, rules.Values{"scenario_list": "radio"})
	attacker, _ := v.game(1).Attacker.Seat()
	phone := newPhone(t, v)
	phone.opens(v.link(1))
	phone.eval(`document.querySelectorAll("[value=destroyed], [value=killed]").forEach(e => e.click())`)
	phone.sees(v.name(1, attacker) + " wins")
	v.must(v.SwapSides(t.Context(), v.game(1)))
	phone.sees("have changed. Nothing is sent yet", v.name(1, attacker.Other())+" wins")
	v.must(v.Redraw(t.Context(), 1))
	phone.sees("paired again")
	v.must(v.Undo(t.Context(), v.Snapshot().Undo))
	phone.sees(v.name(1, attacker.Other()) + " wins")

	me := v.Event().Player(v.game(1).Seats[rules.A].Player)
	phone.opens("/")
	phone.taps(me.Name)
	phone.sees("TABLE 1")
	v.must(v.EditPlayer(t.Context(), me, tournament.Profile{Name: "Renamed Sample"}))
	phone.sees("Renamed Sample", "Not you?")
	v.play()
	v.pair()
	phone.sees("Round 2 of 3", "Renamed Sample")

	phone.opens("/tables/2/1")
	v.must(v.HoldPairings(t.Context(), true))
	phone.sees("Round 2 will be announced shortly")
	v.must(v.HoldPairings(t.Context(), false))
	phone.sees("Table 1", v.name(1, rules.B))
}

func TestARefereesButtonsStayPutAndOutlastTheServer(t *testing.T) {
	t.Parallel() // it mostly waits
	v := newVenue(t, generic, 8, 0, nil)
	phone := newPhone(t, v)
	v.post(v.link(3), totals("3", "0"))
	phone.opens(v.referee("Sample referee"))
	const buttons = `[...document.querySelectorAll("[data-decides] button")]`
	first := `(b => b.value + " " + b.getBoundingClientRect().top + " " + b.disabled)(` + buttons + `[0])`
	phone.waits("a button that takes taps", func() bool { return strings.HasSuffix(phone.eval(first), "false") })
	before := phone.eval(first)
	phone.eval(`document.addEventListener("changed", () => window.paused = ` + buttons + `.map(b => b.disabled).join())`)
	v.post(v.link(1), totals("1", "0"))
	phone.waits("only the new button to be paused", func() bool { return phone.eval("window.paused") == "false,true" })
	if after := phone.eval(first); after != before {
		t.Errorf("the first button went from %s to %s", before, after)
	}
	phone.waits("both buttons to take taps", func() bool { return phone.eval(buttons+".some(b => b.disabled)") == "false" })
	v.enters(3, "3", "0")
	phone.waits("the button that moved up to be paused", func() bool { return phone.eval("window.paused") == "true" })

	address := v.server.Listening()
	v.must(desk.Receipt{}, v.server.Close())
	phone.sees("No connection")
	phone.taps("Accept")
	phone.sees("No answer from the desk", "To decide")
	v.serve(address)
	phone.lacks("No connection")
	phone.taps("Accept")
	phone.sees("Accepted a report", "Results: 2 of 4")
}
