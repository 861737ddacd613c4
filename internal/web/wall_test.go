package web

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"arbitro/rules"
	"arbitro/tournament"
)

// playsACut plays a cut of three to its end: one bye, and a semi-final that is drawn.
func playsACut(t *testing.T) (v *venue, through string) {
	t.Helper()
	v = newVenue(t, "generic", 6, 0, rules.Values{"rounds": "1", "cut": "3", "tiebreaks": "vp_for"})
	for table := 1; table <= 3; table++ {
		v.enters(table, fmt.Sprint(10+table), "1")
	}
	v.pair()
	through = v.name(1, rules.B)
	v.must(v.EnterResult(t.Context(), v.game(1), tournament.Result{Answers: rules.Answers{"vp_a": "5", "vp_b": "5", "through": "b"}}))
	v.pair()
	return v, through
}

func TestTheBracketNamesItsByesItsDrawsAndItsChampion(t *testing.T) {
	v, through := playsACut(t)
	for _, path := range []string{"/bracket", DisplayPath} {
		v.get(path).is(http.StatusOK, "Bye", "Drawn: "+through+" went through").lacks("Champion")
	}
	v.enters(1, "9", "2")
	for _, path := range []string{"/bracket", DisplayPath + "?show=bracket"} {
		v.get(path).is(http.StatusOK, "Champion "+v.name(1, rules.A))
	}
	v.must(v.HoldStandings(t.Context(), true))
	v.get(DisplayPath+"?show=bracket").is(http.StatusOK).lacks("Champion", through)
}

func TestTheTimetableIsOnPhonesAndOnTheProjectorBetweenRounds(t *testing.T) {
	v := newVenue(t, "generic", 2, 0, nil)
	v.get("/pairings").is(http.StatusOK).lacks("Timetable")
	v.must(v.Set(t.Context(), rules.Values{"timetable": "9.30 Round 1; 12:00 <b>Lunch</b>"}))
	v.get("/pairings").is(http.StatusOK, "Timetable")
	v.get("/timetable").is(http.StatusOK, "09:30 Round 1", "12:00 <b>Lunch</b>")
	v.get(DisplayPath).is(http.StatusOK).lacks("Lunch")
	v.enters(1, "9", "2")
	v.get(DisplayPath).is(http.StatusOK, "12:00 <b>Lunch</b>")
}

func TestTheLanguageLinkKeepsTheRound(t *testing.T) {
	v := newVenue(t, "generic", 4, 1, nil)
	if page := v.get("/pairings?round=1").body; !strings.Contains(page, `href="?lang=it&amp;round=1"`) {
		t.Errorf("no link keeps round 1:\n%s", page)
	}
}

func TestADisputeMarksThePhonesOwnVersion(t *testing.T) {
	v := newVenue(t, "generic", 2, 0, nil)
	v.fillsIn(v.link(1), totals("9", "2"))
	v.anotherPhone().fillsIn(v.link(1), totals("2", "9"))
	if text := v.get(v.link(1) + "/receipt").text(); strings.Count(text, "Yours") != 1 || strings.Index(text, "Yours") > strings.Index(text, "Sent at") {
		t.Errorf("the first of the two is not marked: %s", text)
	}
}

func TestARefereeClearsAResultUnlessItHasChangedMeanwhile(t *testing.T) {
	v := newVenue(t, "generic", 2, 0, nil)
	v.enters(1, "9", "2")
	form := v.referee("Sample Referee") + "/1/1"
	stale := v.get(form).is(http.StatusOK, "Clear this result").hidden()
	v.enters(1, "9", "3")
	v.post(form+"/clear", stale).is(http.StatusConflict, "All tables")
	v.post(form+"/clear", v.get(form).hidden())
	if v.game(1).Finished() {
		t.Error("the result is still there")
	}
}

func TestTheProjectorShowsLongNamesWholeAndPhonesFit320PixelsInItalian(t *testing.T) {
	v := newVenue(t, "operation-ww2", 7, 1, rules.Values{"timetable": "9:30 Turno 1; 12:00 Pranzo", "language": "it"})
	for i, name := range []string{"Alessandro De Sample", "Maximilian Wolfgang Sample-Mustermann", "WWWWWWWW MMMMMMMM Sample"} {
		p := v.Event().Players()[i]
		renamed := p.Profile
		renamed.Name = name
		v.must(v.EditPlayer(t.Context(), p, renamed))
	}
	wall := newBrowser(t, v, 1280, 720)
	for _, show := range []programme{showPairings, showNames, showStandings, showTimetable} {
		wall.opens(DisplayPath + "?show=" + string(show))
		if cut := wall.eval(`[...document.querySelectorAll(".current .fit")].filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > 1.3 * e.clientHeight).map(e => e.textContent).join()`); cut != "" {
			t.Errorf("%s cuts %s", show, cut)
		}
	}
	phone, referee := newBrowser(t, v, 320, 640), v.referee("Sample Referee")
	v.fillsIn(v.link(1), totals("20", "12"))
	for _, path := range []string{"/", "/pairings", "/standings", "/players/2", "/tables/2/1", "/tables/2/1?large", "/timetable", v.link(2), v.link(1) + "/receipt", referee, referee + "/2/1", referee + "/1/1"} {
		joint := map[bool]string{false: "?", true: "&"}[strings.Contains(path, "?")]
		phone.opens(path + joint + "lang=it")
		if width := phone.eval(`String(document.documentElement.scrollWidth)`); width != "320" {
			t.Errorf("%s is %s pixels wide", path, width)
		}
	}
}
