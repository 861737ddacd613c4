package web

import (
	"net/http"
	"net/url"
	"strconv"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

// inFormat serves an event that has no games yet, in a format that only such an event can take.
func inFormat(t *testing.T, game string, players int, settings rules.Values) *venue {
	t.Helper()
	v := newVenue(t, game, players, 0, nil)
	v.must(v.RemoveRound(t.Context(), 1))
	v.must(v.Set(t.Context(), settings))
	return v
}

func (v *venue) ownLeaguePage(id tournament.PlayerID) string {
	return v.ownPage(id) + leaguePath
}

func TestAPlayerRecordsALeaguesGameFromTheirOwnPage(t *testing.T) {
	v := inFormat(t, "twilight-struggle", 4, rules.Values{"format": "league"})
	form, opponent := v.ownLeaguePage(1), v.Event().Player(3).Name
	v.get(form).is(http.StatusOK, "Record a game", opponent)
	v.post(form, url.Values{"opponent": {"3"}, "faction": {"ussr"}, "date": {"2199-01-01"}}).is(http.StatusBadRequest, "in the future")
	v.post(form, url.Values{"opponent": {"1"}}).is(http.StatusBadRequest)
	for range 2 { // a second press makes no second game
		v.post(form, url.Values{"opponent": {"3"}, "faction": {"ussr"}, "date": {"2020-02-03"}}).is(http.StatusOK, "Game 1", "3 February 2020").lacks("Round", "Table")
	}
	v.post(v.link(1), totals("1", "0")).is(http.StatusOK)
	v.must(v.AcceptAll(t.Context(), v.Snapshot().Claims()))
	if g := v.game(1); len(v.Event().State().Games) != 1 || !g.Finished() || g.Seats[rules.A].Faction != "ussr" {
		t.Fatalf("got %+v", v.Event().State().Games)
	}

	v.get(form).is(http.StatusOK).lacks(opponent)
	v.post(form, url.Values{"opponent": {"3"}}).is(http.StatusConflict, "more than the 1 game")
	v.get("/api/v1/round").is(http.StatusOK, `"date":"2020-02-03"`)
	for _, path := range []string{"/pairings", "/standings", "/standings?of=cross-table", "/players/1", "/display", "/display?show=pairings"} {
		v.get(path).is(http.StatusOK, opponent).lacks("Round", "round 1")
	}
}

func TestWithDrawnListsAPhoneRecordsOnlyWhatIsOnThem(t *testing.T) {
	v := inFormat(t, "generic", 4, rules.Values{"format": "league", "league_opponents": "1", "date": "2020-01-01"})
	v.pair()
	league, _ := v.Event().League()
	for other := range tournament.PlayerID(3) {
		status := http.StatusConflict
		if _, listed := league.Open(tournament.Arrangement{Players: [2]tournament.PlayerID{4, other + 1}}); listed {
			status = http.StatusOK
		}
		v.post(v.ownLeaguePage(4), url.Values{"opponent": {strconv.Itoa(int(other + 1))}}).is(status)
	}
	v.get("/api/v1/standings?of=cross-table").is(http.StatusOK, `"overdue":true`)
	v.get("/pairings").is(http.StatusOK, "Overdue since 8 January 2020")

	v.get(v.ownPage(4)).is(http.StatusOK, "My games and results").lacks("My table", "next rounds")
	for id := range tournament.PlayerID(3) {
		v.must(v.Drop(t.Context(), v.Event().Player(id+1)))
		v.post(v.ownLeaguePage(4), url.Values{"opponent": {strconv.Itoa(int(id + 1))}}).is(http.StatusConflict).lacks("more than", "no game left on")
	}
}

func TestTheHallFollowsTheGroupsAndCanSeeTheClubsAndTheCamps(t *testing.T) {
	v := inFormat(t, "operation-ww2", 8, rules.Values{"groups": "2"})
	v.pair()
	v.play()
	camps := view.New(v.Event(), i18n.English).Camps(0).Score
	v.get("/standings").is(http.StatusOK, "Group A · Standings after round 1", "Group B", "Cross table", camps)
	v.get("/display").is(http.StatusOK, "Group A", "Group B", camps)
	v.get("/api/v1/standings?of=group-b").is(http.StatusOK, `"group":"B"`)
	v.get("/api/v1/camps").is(http.StatusOK, `"allies":`)
	v.get("/display?show=clubs").is(http.StatusOK, "Clubs")
	v.get("/standings?of=group-c").is(http.StatusNotFound)
	v.must(v.HoldStandings(t.Context(), true))
	v.get("/api/v1/standings?of=group-b").is(http.StatusForbidden)
}
