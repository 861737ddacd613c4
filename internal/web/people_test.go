package web

import (
	"regexp"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestAPlayerFollowsTheDayAndSendsAResultByPhone(t *testing.T) {
	v := newVenue(t, ww2, 8, 0, rules.Values{"scenario_list": "village"})
	long := "Wolfeschlegelsteinhausenbergerdorff Test"
	v.must(v.EditPlayer(t.Context(), v.Event().Player(v.game(2).Seats[rules.B].Player), tournament.Profile{Name: long}))
	phone := newPhone(t, v)
	phone.opens("/")
	phone.sees(long)
	phone.fills("q", "wolfe")
	phone.waits("the search", func() bool { return !strings.Contains(phone.text(), "Sample Club") })
	phone.taps(long)
	phone.sees("TABLE 2", "against "+v.name(2, rules.A))
	phone.waits("the plan", func() bool { return phone.eval(`document.querySelector(".plan").naturalWidth > 0`) == "true" })
	v.must(v.Announce(t.Context(), "Dice down at noon"))
	phone.sees("Dice down at noon")

	// The player listed second holds one house, and the others are empty.
	phone.opens(v.link(2))
	phone.tapsAmong("label:has([name=objective1])", long)
	phone.sees(long+" 8", "Not complete yet")
	phone.taps("Send the result")
	phone.sees("Not sent")
	phone.eval(`document.querySelectorAll("[value=empty]:not([name$='1'])").forEach(e => e.click())`)
	phone.fills("kills_b", "3\r")
	phone.sees(long + " wins")
	if len(v.Snapshot().Hall.Submissions) > 0 {
		t.Fatal("the Go key sent the sheet")
	}

	// The Wi-Fi drops just as it is sent.
	address := v.server.Listening()
	v.must(desk.Receipt{}, v.server.Close())
	phone.sees("No connection")
	phone.taps("Send the result")
	phone.sees("No answer from the desk")
	v.serve(address)
	phone.waits("the connection", func() bool { return !strings.Contains(phone.text(), "No connection") })
	phone.taps("Send the result")
	phone.sees("Sent to the desk")
	v.must(v.AcceptAll(t.Context(), v.Snapshot().Claims()))
	phone.sees("Result recorded")
	if vp := v.vp(2); vp[rules.B]-vp[rules.A] != 8+3 {
		t.Errorf("the result is %v", vp)
	}

	phone.taps("My table")
	phone.sees("Win")
	v.play()
	v.pair()
	phone.sees("Round 2 of 3", "How it adds up")
	phone.taps("Standings")
	phone.sees("Standings after round 1")
	if got := phone.eval(`document.querySelector(".mine a").innerText`); got != long {
		t.Errorf("the marked row is %q", got)
	}
}

func TestAPhoneWithoutScriptsCanDoItAll(t *testing.T) {
	v := newVenue(t, generic, 4, 0, trusting)
	phone := newPhone(t, v)
	phone.turnsOffScripts()
	phone.opens("/")
	phone.fills("q", v.name(1, rules.B)+"\r")
	phone.waits("the search", func() bool { return phone.text() != "" && !strings.Contains(phone.text(), v.name(1, rules.A)) })
	phone.taps(v.name(1, rules.B))
	phone.sees("TABLE 1")
	phone.opens(v.link(1))
	phone.fills("vp_a", "8")
	phone.fills("vp_b", "20")
	phone.taps("Add up")
	phone.sees(v.name(1, rules.B) + " wins")
	phone.taps("Send the result")
	phone.sees("Result recorded")
	if v.vp(1) != [2]int{8, 20} {
		t.Errorf("the result is %v", v.vp(1))
	}
}

func TestARefereeSettlesADisputeAcceptsAndCorrects(t *testing.T) {
	v := newVenue(t, generic, 6, 0, nil)
	phone := newPhone(t, v)
	phone.opens(v.referee("Sample referee"))
	v.post(v.link(1), totals("20", "8"))
	phone.sees("To decide", "Accept")
	v.post(v.link(1), totals("8", "20"))
	phone.taps("Dispute")
	phone.sees("≠ "+v.name(1, rules.A)+" 20 8", "Accept 20–8")
	phone.taps("Accept 8–20")
	phone.sees("Results: 1 of 3")

	v.post(v.link(2), totals("5", "5"))
	phone.taps("Accept")
	phone.sees("Results: 2 of 3")
	phone.taps(v.name(2, rules.A))
	phone.sees("Recorded: Draw")
	phone.fills("vp_b", "6")
	phone.sees(v.name(2, rules.B) + " wins")
	phone.taps("Save the result")
	phone.sees("Results: 2 of 3")
	history, err := v.History(t.Context())
	if err != nil || v.vp(1) != [2]int{8, 20} || v.vp(2) != [2]int{5, 6} {
		t.Fatalf("the results are %v and %v: %v", v.vp(1), v.vp(2), err)
	}
	for _, entry := range history[len(history)-3:] {
		if entry.Via != desk.Referee || entry.Who != "Sample referee" {
			t.Errorf("the history has %+v", entry)
		}
	}
	v.must(v.RevokeHelper(t.Context(), "Sample referee"))
	phone.sees("This link does not work here")
}

func TestTheProjectorTurnsItsPagesAndKeepsTheServersTime(t *testing.T) {
	v := newVenue(t, generic, 60, 0, rules.Values{"round_minutes": "40"})
	screen := newBrowser(t, v, 1920, 1080)
	screen.misreadsTheTime()
	screen.opens("/display?seconds=1")
	screen.sees("40:00", "Not started", "Zulu Sample", "2 / 2", "Alfa Sample", "1 / 2")
	v.must(v.StartClock(t.Context()))
	running := regexp.MustCompile(`\b3[89]:\d\d\b`)
	screen.waits("the running clock", func() bool { return running.MatchString(screen.eval(`document.querySelector(".clock b").innerText`)) })
	v.must(v.AddTime(t.Context(), 7, 10))
	v.must(v.Announce(t.Context(), strings.Repeat("A long announcement. ", 9)))
	screen.sees("table 7 +10 min", "A long announcement.")
	if screen.eval(`[...document.querySelectorAll(".current li")].every(e => e.scrollHeight <= e.clientHeight + 1) && document.body.scrollHeight <= innerHeight`) != "true" {
		t.Error("the rows do not fit the screen")
	}
	v.must(v.AddTime(t.Context(), 0, -45))
	screen.sees("Time is up", "+5:")
	v.play()
	screen.sees("Standings after round 1", "3 / 3")
}

func TestTheProjectorCutsNothingOffUnderAnAnnouncement(t *testing.T) {
	v := newVenue(t, ww2, 14, 1, rules.Values{"language": "it", "name": "Trofeo d’inverno del circolo di esempio"})
	v.play()
	v.pair()
	v.must(v.StartClock(t.Context()))
	v.must(v.Announce(t.Context(), strings.Repeat("Un lungo annuncio. ", 9)))
	screen := newBrowser(t, v, 1280, 720)
	screen.opens("/display")
	screen.sees("Un lungo annuncio.", "Alleati")
	screen.waits("the heading to fit", func() bool {
		return screen.eval(`[...document.querySelectorAll("header h1, header p")].every(e => e.scrollWidth <= e.clientWidth)`) == "true"
	})
	if screen.eval(`[...document.querySelectorAll(".current .seat")].every(e => e.offsetHeight <= e.parentNode.offsetHeight + 1)`) != "true" {
		t.Error("the names are taller than their rows")
	}
}
