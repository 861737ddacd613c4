package web

import (
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/games"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

var trusting = rules.Values{"phone_reports": "trust"}

func TestEveryGamesOwnSheetCanBeSentFromAPhone(t *testing.T) {
	for _, game := range games.IDs() {
		v, rng := newVenue(t, game, 12, 0, trusting), rand.New(rand.NewPCG(7, 0))
		for table := 1; table <= 6; table++ {
			g := v.game(table)
			answers, page, form := sample.Answers(v.Event(), g, rng), v.get(v.link(table)).is(http.StatusOK), url.Values{}
			for field := range v.Event().Form(g).Fields() {
				form.Set(string(field.ID), answers[field.ID])
				if !strings.Contains(page.body, `name="`+string(field.ID)+`"`) {
					t.Errorf("%s: the form lacks %s", game, field.ID)
				}
			}
			v.post(v.link(table), form).is(http.StatusOK, "Result recorded")
			if got, want := v.game(table).Answers, v.Event().Assess(g, answers).Answers; !maps.Equal(got, want) {
				t.Errorf("%s: sent %v, and recorded %v", game, want, got)
			}
		}
	}
}

func TestASheetWithAMistakeComesBackAsItWasFilledIn(t *testing.T) {
	v := newVenue(t, generic, 4, 0, trusting)
	got := v.post(v.link(1), totals("17", "")).is(http.StatusBadRequest, "Not sent")
	if !strings.Contains(got.body, `value="17"`) || !strings.Contains(got.body, `id="problem-vp_b" class="problem" data-checked>This`) {
		t.Errorf("the sheet came back as %s", got.body)
	}
	v.post(v.link(1), url.Values{"vp_a": {"1"}, "vp_b": {"2"}, "note": {"x"}}).is(http.StatusBadRequest, "note")
	v.post(v.link(1), url.Values{"vp_a": {"1"}, "vp_b": {"2"}, fieldCheck: {"1"}}).is(http.StatusOK, v.name(1, rules.B)+" wins")
	if v.game(1).Finished() || len(v.Snapshot().Hall.Submissions) > 0 {
		t.Error("something was saved")
	}
}

func TestTheReceiptFollowsASubmissionToItsEnd(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	v.post(v.link(1), totals("20", "8")).is(http.StatusOK, "Sent to the desk", v.name(1, rules.A)+" 20")
	v.post(v.link(1), totals("8", "20")).is(http.StatusOK, "The versions differ", v.name(1, rules.A)+" 20 8")
	claim := v.Snapshot().Claims()[0]
	v.must(v.Accept(t.Context(), claim.Latest(), claim.Submissions[1].ID))
	v.get(v.link(1)+"/receipt").is(http.StatusOK, "Result recorded", v.name(1, rules.B)+" wins")
	v.post(v.link(1), totals("20", "8")).is(http.StatusOK, "The desk has decided")
}

func TestALinkToAGameThatWasPairedAgainSaysSo(t *testing.T) {
	v := newVenue(t, generic, 4, 0, trusting)
	old := v.link(1)
	v.must(v.Redraw(t.Context(), 1))
	v.get(old).is(http.StatusGone, "paired again")
	v.post(old, totals("1", "0")).is(http.StatusGone)
	if len(v.Event().OpenTables(1)) != 2 || len(v.server.guesses.misses) > 0 {
		t.Error("a dead link gave a result, or was taken for a guess")
	}
}

func TestAWholeHallSubmitsAtOnceAndTwice(t *testing.T) {
	const tables = 24
	v := newVenue(t, generic, 2*tables, 0, trusting)
	before := v.Snapshot().Revision
	var phones sync.WaitGroup
	for i := range 2 * tables {
		table := 1 + i/2
		link := v.server.Local() + v.link(table)
		phones.Go(func() {
			response, err := v.client.PostForm(link, totals(strconv.Itoa(table), "0"))
			if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusOK {
				t.Errorf("table %d: %v, %v", table, response, err)
			}
		})
	}
	phones.Wait()
	for table := 1; table <= tables; table++ {
		if v.vp(table) != [2]int{table, 0} {
			t.Errorf("table %d has %v", table, v.vp(table))
		}
	}
	if changes := v.Snapshot().Revision - before; changes != tables || len(v.Snapshot().Claims()) > 0 {
		t.Errorf("%d changes, and the claims %v", changes, v.Snapshot().Claims())
	}
}

func filled(hidden, answers url.Values) url.Values {
	form := maps.Clone(hidden)
	maps.Copy(form, answers)
	return form
}

func TestARefereeNeverReplacesAResultUnseen(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	table := v.referee("Sample referee") + "/1/1"
	seen := v.get(table).hidden()
	v.must(v.EnterResult(t.Context(), v.game(1), tournament.Result{Answers: rules.Answers{"vp_a": "3", "vp_b": "3"}}))
	refused := v.post(table, filled(seen, totals("9", "1"))).is(http.StatusConflict, "Recorded: Draw · 3–3")
	if v.vp(1) != [2]int{3, 3} {
		t.Fatalf("the result is %v", v.vp(1))
	}
	for range 2 {
		v.post(table, filled(refused.hidden(), totals("9", "1"))).is(http.StatusOK)
	}
	if last := v.Snapshot().Undo; v.vp(1) != [2]int{9, 1} || last.Via != desk.Referee || last.Who != "Sample referee" {
		t.Errorf("the result is %v, by %+v", v.vp(1), last)
	}
	seen = v.get(table).hidden()
	v.must(v.Confirmed().Redraw(t.Context(), 1))
	v.post(table, filled(seen, totals("5", "0"))).is(http.StatusConflict)
}

func TestARevokedRefereeCanDoNothing(t *testing.T) {
	v := newVenue(t, generic, 4, 0, nil)
	home := v.referee("Sample referee")
	v.post(v.link(1), totals("9", "1"))
	seen := v.get(home + "/1/1").hidden()
	elsewhere, err := desk.Open(t.Context(), v.Path(), desk.CommandLine)
	v.must(desk.Receipt{}, err)
	v.must(elsewhere.RevokeHelper(t.Context(), "sample REFEREE"))
	v.must(desk.Receipt{}, elsewhere.Close())
	v.post(home+"/decide", filled(seen, url.Values{"report": seen["latest"]})).is(http.StatusNotFound)
	v.post(home+"/1/1", filled(seen, totals("9", "1"))).is(http.StatusNotFound)
	v.get(home).is(http.StatusNotFound)
	if v.game(1).Finished() {
		t.Error("the table has a result")
	}
}
