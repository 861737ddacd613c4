package web

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/exporter"
	"arbitro/internal/i18n"
	"arbitro/internal/importer"
	"arbitro/internal/sample"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestLinksAndSubmissionsLastThroughARestoreAndAMoveWhileTheServerRuns(t *testing.T) {
	v := newVenue(t, generic, 8, 0, nil)
	first, second, third, referee := v.link(1), v.link(2), v.link(3), v.referee("Sample Referee")
	v.must(v.BackUp(t.Context()))
	v.post(first, totals("20", "8")).is(http.StatusOK, "Sent to the desk")
	v.must(v.AcceptAll(t.Context(), v.Snapshot().Claims()))

	v.must(desk.Restore(t.Context(), v.Path(), v.Backups(t.Context()).List[0].Path, desk.CommandLine))
	v.post(second, totals("3", "9")).is(http.StatusOK, "Sent to the desk")
	v.get(first+"/receipt").is(http.StatusOK, "Sent to the desk")

	v.must(desk.Receipt{}, os.Truncate(v.Path(), 100))
	v.post(third, totals("1", "0")).is(http.StatusServiceUnavailable, i18n.For(i18n.English).Key("serve.failed")).lacks("cup.arbitro")
	v.must(v.SaveElsewhere(t.Context(), filepath.Join(t.TempDir(), "moved.arbitro")))
	v.post(third, totals("1", "0")).is(http.StatusOK, "Sent to the desk")
	v.get(referee).is(http.StatusOK)
	v.must(v.AcceptAll(t.Context(), v.Snapshot().Claims()))
	if got := [...][2]int{v.vp(1), v.vp(2), v.vp(3)}; got != [...][2]int{{20, 8}, {3, 9}, {1, 0}} {
		t.Errorf("the results are %v", got)
	}
}

func TestADrawnKnockOutGameIsNotTakenUntilSomebodyGoesThrough(t *testing.T) {
	v := newVenue(t, generic, 8, 3, nil)
	v.must(v.Cut(t.Context(), 4, false))
	level := totals("5", "5")
	v.post(v.link(1), level).is(http.StatusBadRequest, "Not sent")
	level.Set(string(rules.FieldThrough), "a")
	v.post(v.link(1), level).is(http.StatusOK, "Sent to the desk")
	level.Set(string(rules.FieldThrough), "b")
	v.post(v.link(1), level).is(http.StatusOK, "The versions differ")
}

func TestAnEventSentInByPhoneToItsFinalVerifiesAndExportsWhole(t *testing.T) {
	for game, settings := range map[string]rules.Values{ww2: {"sides": "at-table", "scenario_list": "radio"}, "twilight-struggle": {"bidding": "on"}} {
		settings["cut"], settings["third_place"] = "4", "yes"
		v, rng := newVenue(t, game, 7, 0, settings), rand.New(rand.NewPCG(3, 0))
		for {
			for _, g := range v.Event().Games(v.Event().LastRound()) {
				form := url.Values{}
				for id, answer := range sample.Answers(v.Event(), g, rng) {
					form.Set(string(id), answer)
				}
				v.post(v.Snapshot().Hall.Path(v.Event(), g), form).is(http.StatusOK, "Sent to the desk")
			}
			v.must(v.AcceptAll(t.Context(), v.Snapshot().Claims()))
			if v.Event().Over() {
				break
			}
			v.must(v.HoldPairings(t.Context(), true))
			v.pair()
			v.get("/standings").is(http.StatusOK)
			v.must(v.HoldPairings(t.Context(), false))
		}
		if checked, err := v.Verify(t.Context()); err != nil || checked.Rounds != 5 || len(checked.Faults)+len(checked.ByHand) > 0 {
			t.Errorf("%s: %+v, %v", game, checked, err)
		}
		results := v.export(v.Event(), exporter.Results)
		if strings.Contains(results, v.Snapshot().Hall.Key) {
			t.Errorf("%s: the export has the links' key", game)
		}
		twin := v.Event().Clone()
		for twin.LastRound() > 0 {
			v.must(desk.Receipt{}, twin.RemoveRound())
		}
		list, err := importer.ReadResults(importer.Source{Data: []byte(results)}, twin)
		v.must(desk.Receipt{}, err)
		preview, err := list.PreviewResults(0)
		v.must(desk.Receipt{}, err)
		_, err = twin.Import(preview.Entries)
		v.must(desk.Receipt{}, err)
		if got, want := v.export(twin, exporter.Standings), v.export(v.Event(), exporter.Standings); got != want {
			t.Errorf("%s: from its export, the standings are\n%s\nand not\n%s", game, got, want)
		}
	}
}

func (v *venue) export(e *tournament.Event, content exporter.Content) string {
	var file bytes.Buffer
	_, err := exporter.Write(&file, view.New(e, i18n.English), exporter.Export{Content: content})
	v.must(desk.Receipt{}, err)
	return file.String()
}
