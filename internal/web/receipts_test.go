package web

import (
	"fmt"
	"html"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"arbitro/rules"
	"arbitro/tournament"
)

// anotherPhone returns the venue as a phone with cookies of its own sees it.
func (v *venue) anotherPhone() *venue {
	other := *v
	jar, _ := cookiejar.New(nil)
	other.client = &http.Client{Jar: jar, Transport: v.client.Transport}
	return &other
}

// fillsIn opens a form and sends it, as a phone without scripts does.
func (v *venue) fillsIn(path string, answers url.Values) reply {
	v.t.Helper()
	action, _, _ := strings.Cut(path, "?")
	carried := v.get(path).is(http.StatusOK).hidden()
	carried.Del("latest") // it is in another form of the page
	return v.post(action, filled(carried, answers))
}

func (v *venue) enters(table int, a, b string) {
	v.t.Helper()
	v.must(v.EnterResult(v.t.Context(), v.game(table), tournament.Result{Answers: rules.Answers{"vp_a": a, "vp_b": b}}))
}

func (v *venue) dismisses() { v.must(v.Dismiss(v.t.Context(), v.Snapshot().Claims()[0].Latest())) }

// linkTo returns where the link with a text leads.
func (r reply) linkTo(text string) string {
	r.t.Helper()
	found := regexp.MustCompile(`href="([^"]*)"[^>]*>` + text).FindStringSubmatch(r.body)
	if found == nil {
		r.t.Fatalf("there is no link %q in: %s", text, r.text())
	}
	return html.UnescapeString(found[1])
}

func TestEachPhoneIsToldWhatBecameOfItsOwnSubmission(t *testing.T) {
	alfa := newVenue(t, generic, 4, 0, nil)
	bravo, link := alfa.anotherPhone(), alfa.link(1)
	alfa.post("/me", url.Values{"name": {alfa.name(1, rules.A)}})
	alfa.fillsIn(link, totals("20", "8")).is(http.StatusOK, "Sent to the desk")
	bravo.get(link).is(http.StatusOK, "A report of this game is waiting").lacks(`value="20"`, "has a result")
	alfa.get("/").lacks("disputed")
	bravo.fillsIn(link, totals("8", "20")).is(http.StatusOK, "The versions differ")
	alfa.get("/").is(http.StatusOK, "The result of round 1, table 1 is disputed").lacks(">20<")

	latest := alfa.Snapshot().Claims()[0].Latest()
	alfa.must(alfa.Accept(t.Context(), latest, latest))
	alfa.get("/").lacks("disputed")
	alfa.get(link+"/receipt").is(http.StatusOK, "The desk has decided otherwise", alfa.name(1, rules.A)+" 8 20").lacks("Result recorded")
	bravo.get(link+"/receipt").is(http.StatusOK, "Result recorded")
	alfa.enters(1, "9", "20")
	bravo.get(link+"/receipt").is(http.StatusOK, "The desk has decided otherwise")

	receipt := bravo.fillsIn(link, totals("9", "21")).is(http.StatusOK, "The versions differ")
	alfa.dismisses()
	bravo.get(link+"/receipt"+receipt.linkTo("Italiano")).is(http.StatusOK, "La segreteria ha deciso diversamente")
	alfa.anotherPhone().get(link+"/receipt").is(http.StatusOK, "The desk has decided otherwise")

	alfa.fillsIn(alfa.link(2), totals("1", "0"))
	alfa.dismisses()
	alfa.get(alfa.link(2)+"/receipt").is(http.StatusOK, "Set aside")
}

func TestACorrectionStartsFromWhatWasSentAndReplacesItEvenWithoutCookies(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	v.client.Jar = nil
	correction := v.post(v.link(1), totals("20", "8")).linkTo("Send a correction")
	if form := v.get(correction).is(http.StatusOK, "Sending again replaces it"); !strings.Contains(form.body, `value="20"`) {
		t.Errorf("the form is empty: %s", form.body)
	}
	v.fillsIn(correction, totals("20", "9")).is(http.StatusOK, "Sent to the desk", v.name(1, rules.B)+" 9")
	if claim := v.Snapshot().Claims()[0]; claim.Disputed() {
		t.Errorf("the claim is %+v", claim)
	}
}

func TestAFormThatWasOpenWhenTheSidesChangedIsNotTakenUnseen(t *testing.T) {
	v := newVenue(t, ww2, 4, 0, rules.Values{"scenario_list": "radio"})
	sheet, home := url.Values{"radio": {"destroyed"}, "codebook": {"killed"}}, v.referee("Sample referee")
	for table, path := range map[int]string{1: v.link(1), 2: home + "/1/2"} {
		open := v.get(path).hidden()
		v.must(v.SwapSides(t.Context(), v.game(table)))
		again := v.post(path, filled(open, sheet)).is(http.StatusConflict, "have just changed")
		v.post(path, filled(again.hidden(), sheet)).is(http.StatusOK)
	}
	listed := v.get(home).hidden()
	v.must(v.Confirmed().Set(t.Context(), rules.Values{"radio_defender": "scaled"}))
	v.post(home+"/decide", filled(listed, url.Values{"report": listed["latest"]})).is(http.StatusConflict, "have just changed")
	if v.game(1).Finished() || !v.game(2).Finished() {
		t.Errorf("the games are %+v", v.Event().Games(1))
	}
}

func TestARefereeIsToldWhatTheDeskWouldBeAndASecondTapChangesNothing(t *testing.T) {
	v := newVenue(t, ww2, 4, 0, rules.Values{"scenario_list": "village"})
	home := v.referee("Sample referee")
	v.post(v.link(1), totals("170", "12"))
	warning := v.server.latest.Load().presenters["en"].Claim(v.Snapshot().Claims()[0]).Versions[0].Warnings[0]
	listed := v.get(home).is(http.StatusOK, warning).hidden()
	for range 2 {
		v.post(home+"/decide", filled(listed, url.Values{"report": listed["latest"]})).is(http.StatusOK, "Accepted a report", warning)
	}
	v.post(v.referee("Second referee")+"/decide", filled(listed, url.Values{"report": listed["latest"]})).is(http.StatusOK, "accepted already")

	v.post(v.link(1), totals("17", "12")).is(http.StatusOK, "The versions differ")
	v.fillsIn(home+"/1/1", totals("170", "12")).is(http.StatusOK, "Set aside what was reported", "To check").lacks("To decide")
	doubted := v.get(home+"/1/1").is(http.StatusOK, "Confirm the score").hidden()
	v.post(home+"/1/1/confirm", doubted).is(http.StatusOK, "Confirmed round 1, table 1").lacks("To check")
}

func TestTheWordOnWhatARefereeSavedStaysTrue(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	home := v.referee("Sample referee")
	v.enters(2, "1", "0")
	saved := v.name(1, rules.A) + " 9–1"
	v.fillsIn(home+"/1/1", totals("9", "1")).is(http.StatusOK, saved)
	page := home + "?done=" + v.server.decisions.latest[0].id
	v.pair()
	v.get(page).is(http.StatusOK, "Round 2 of 3", "Round 1, table 1", saved)
	v.must(v.EnterResult(t.Context(), v.Event().Games(1)[0], tournament.Result{Answers: rules.Answers{"vp_a": "1", "vp_b": "9"}}))
	v.get(page).is(http.StatusOK).lacks(saved)
}

func TestARefereeHearsThatACorrectionChangesWhoWentThrough(t *testing.T) {
	v := newVenue(t, generic, 8, 3, nil)
	v.must(v.Cut(t.Context(), 4, true))
	v.enters(1, "9", "1")
	v.enters(2, "9", "1")
	v.pair()
	v.fillsIn(v.referee("Sample referee")+"/4/1", totals("1", "9")).is(http.StatusOK, "who went through")
}

func TestTheGameForThirdPlaceIsNotCalledTheFinal(t *testing.T) {
	v := newVenue(t, generic, 8, 3, nil)
	v.must(v.Cut(t.Context(), 4, true))
	v.get("/pairings").lacks("third")
	v.play()
	v.pair()
	v.post("/me", url.Values{"name": {v.name(2, rules.A)}})
	place := fmt.Sprint("/5/", v.game(2).Table)
	for _, path := range []string{"/", "/tables" + place, v.link(2), v.link(2) + "/receipt", v.referee("Sample referee") + place} {
		v.get(path).is(http.StatusOK, "Game for third place").lacks("Final")
	}
	v.get(v.link(1)).is(http.StatusOK, "Final").lacks("third")
	for _, path := range []string{"/pairings", "/display?show=pairings"} {
		if page := v.get(path).is(http.StatusOK); strings.Count(page.text(), "For third place") != 1 {
			t.Errorf("%s says %s", path, page.text())
		}
	}
}

func TestWhoSitsOutIsToldSo(t *testing.T) {
	v := newVenue(t, generic, 7, 0, nil)
	resting := v.Event().Players()[0]
	v.must(v.GrantLeave(t.Context(), resting, 2, false))
	v.play()
	v.pair()
	v.post("/me", url.Values{"name": {resting.Name}}).is(http.StatusOK, "Sitting out this round")
	v.get("/pairings").is(http.StatusOK, resting.Name+" Sits out")
	v.get("/display").is(http.StatusOK, "Sits out: "+resting.Name)
	v.get("/display?show=names").is(http.StatusOK, resting.Name+" Sits out")
}
