package gui

import (
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

// atServedEvent returns an organiser who has paired a round of four games and started the server.
func atServedEvent(t *testing.T, lang i18n.Language) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 8, Rounds: 3, Language: lang})
	o.App.Preferences().SetString("listen", "127.0.0.1:0")
	o.ctrl(fyne.KeyReturn)
	o.frame.Show(host.Hall)
	if o.frame.service.Listening() != "" {
		t.Fatal("the server is on before it was started")
	}
	o.clicks(o.Key("serving.start"))
	return o
}

func (o *organiser) phoneSends(table int, a, b string) {
	o.t.Helper()
	link := o.frame.Snapshot.Hall.Links(o.event())(o.event().Games(1)[table-1])
	reply, err := http.PostForm(link, url.Values{"vp_a": {a}, "vp_b": {b}})
	if err != nil || reply.Body.Close() != nil || reply.StatusCode != http.StatusOK {
		o.t.Fatalf("%v, %v", reply, err)
	}
	o.notice()
}

func (o *organiser) hasResults(want ...[2]int) {
	o.t.Helper()
	for i, g := range o.event().Games(1)[:len(want)] {
		if got := o.event().Outcome(g).VP; got != want[i] {
			o.t.Fatalf("table %d has %v, and not %v", g.Table, got, want[i])
		}
	}
}

func (o *organiser) typesInto(placeholder, keys string) {
	for _, object := range o.inSight() {
		if entry, ok := object.(*ui.Entry); ok && entry.PlaceHolder == placeholder {
			o.Window.Canvas().Focus(entry)
		}
	}
	o.types(keys)
}

func isServed(address string) bool {
	reply, err := http.Get(address)
	return err == nil && reply.Body.Close() == nil
}

func TestTheServerLivesAsLongAsItsEventIsOpen(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	address := o.frame.Snapshot.Hall.Address
	o.sees("The server is on", "http://127.0.0.1:")
	o.setLanguage(i18n.Italian)
	o.sees("Il server è acceso", address)
	if !isServed(address) {
		t.Error("a change of language stopped it")
	}
	o.frame.Reopen(desk.Receipt{})
	o.settle()
	if !isServed(address) {
		t.Error("opening the same event again, as a restore does, stopped it")
	}
	o.ctrl(fyne.KeyW)
	if isServed(address) {
		t.Error("it outlived its event")
	}
}

func TestTheHallScreenAcceptsWithOneKeyAndShowsADisputeSideBySide(t *testing.T) {
	for _, lang := range i18n.Languages() {
		o := atServedEvent(t, lang)
		o.phoneSends(1, "17", "12")
		o.phoneSends(2, "20", "8")
		o.phoneSends(2, "8", "20")
		o.phoneSends(3, "5", "4")
		o.sees(o.Key("section.hall") + " (3)")
		o.types("aa") // the second meets a dispute, and settles nothing
		o.sees(o.Key("claim.disputed"), "! "+o.Key("claim.outcome"), "20\n8", "8\n20")
		if size := o.Window.Content().MinSize(); size.Width > 1280 || size.Height > 690 || strings.Contains(o.text(), i18n.MissingMark) {
			t.Errorf("the screen needs %v, and says:\n%s", size, o.text())
		}
		o.types("c")
		o.clicks(o.Key("claim.dismiss"))
		o.sees(o.Key("serving.no_reports"))
		o.hasResults([2]int{17, 12}, [2]int{8, 20}, [2]int{})
	}
}

func TestAReportSettledElsewhereLeavesNoOtherUnderTheKey(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	o.phoneSends(1, "17", "12")
	o.phoneSends(2, "20", "8")
	other := o.elsewhere()
	if _, err := other.AcceptAll(t.Context(), other.Snapshot().Claims()[:1]); err != nil {
		t.Fatal(err)
	}
	o.notice()
	o.types("a")
	o.hasResults([2]int{17, 12}, [2]int{})
}

func TestTheRoundScreenMarksReportsAndNeverAcceptsOneByAccident(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	o.frame.Show(host.Round)
	o.types("3\n6")
	o.phoneSends(1, "17", "12")
	o.phoneSends(2, "20", "8")
	o.phoneSends(3, "1", "1")
	o.sees("Waiting", "3 tables have a report waiting", "This table has sent a result")
	o.types("\n2\n")
	o.types("2\n\n\n9\n3\n") // a paper sheet, typed without a look at the screen
	o.sees("had reported otherwise")
	o.types("a")
	o.sees("Accept (A)", "17")
	o.types("a")
	o.hasResults([2]int{17, 12}, [2]int{9, 3}, [2]int{6, 2})

	o.phoneSends(1, "12", "17")
	o.sees("Dispute")
	o.types("1\n")
	o.clicks("Keep the result")
	o.hasResults([2]int{17, 12})
	if len(o.frame.Snapshot.Claims()) > 0 {
		t.Error("the dispute is still there")
	}
}

func TestTheClockTheBoardTheRefereesAndThePaperAreRunFromTheHallScreen(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	o.sees("2:00:00", "Not started")
	o.clicks("Time")
	o.clicks("Add 15 minutes")
	o.sees("2:15:00")
	o.clicks("Time")
	o.clicks("Extra time for a table…")
	o.types("2\t5\n")
	o.clicks("Start")
	o.clicks("Hold back the standings")
	o.clicks("Hold back round 1 from phones and the projector")
	o.typesInto("A line for the projector and the phones", "Lunch\n")
	o.typesInto("A helper’s name", "Sample referee\n")
	state := o.elsewhere().Snapshot().Hall
	if !state.Clock.Running() || !state.RankingHeld || state.HeldFrom != 1 || state.Announcement != "Lunch" || len(state.Helpers) != 1 {
		t.Fatalf("the hall is %+v", state)
	}
	o.sees(state.Address + state.Helpers[0].Path())
	o.clicks("Revoke")
	if len(o.frame.Snapshot.Hall.Helpers) > 0 {
		t.Error("the referee is still there")
	}
	o.clicks("Poster")
	o.types("\n")
	o.ctrl(fyne.KeyReturn)
	o.types("\n")
	o.sees("Pause", "table 2 +5 min", "The hall cannot see this round")
	o.clicks("Make it public")
	if o.frame.Snapshot.Hall.Hides(1) {
		t.Error("the round is still held back")
	}
	for name, want := range map[string]string{"Poster.pdf": state.Address, "Round pack 1.pdf": "Scan to report"} {
		if text := pdfText(t, filepath.Join(o.home, "sample PDF", name)); !strings.Contains(text, want) {
			t.Errorf("%s says %s", name, text)
		}
	}
}

func TestReopeningAnEventWithCodesOnItsSheetsSaysThatTheServerIsOff(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	path := o.frame.Desk.Path()
	if _, err := o.frame.Desk.SetAddress(t.Context(), "http://127.0.0.1:8420"); err != nil {
		t.Fatal(err)
	}
	o.welcome()
	o.open(path)
	o.settle()
	o.sees("The score sheets have QR codes, but this window’s server is off.")
}

func TestTheNextRoundIsNotPairedOverADisputeWithoutAWord(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	o.frame.Show(host.Round)
	o.types("1\n5\n3\n2\n5\n3\n3\n5\n3\n4\n5\n3\n")
	o.phoneSends(2, "3", "5")
	o.sees("Pair round 2", "The result of table 2 is still disputed.")
}

func TestTypingTheRecordedResultAgainSettlesItsDispute(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	o.clicks("Round")
	o.types("1\n20\n8\n")
	o.phoneSends(1, "8", "20")
	o.types("1\n20\n8\n")
	o.sees("Set aside what was reported")
	o.hasResults([2]int{20, 8})
	if claims := o.frame.Snapshot.Claims(); len(claims) > 0 {
		t.Errorf("%+v still waits", claims)
	}
}

func TestAHalfTypedSheetFollowsSidesThatAreSwappedElsewhereAndSaysSo(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\nt5\n")
	if _, err := o.elsewhere().SwapFactions(t.Context(), o.gameAt(1)); err != nil {
		t.Fatal(err)
	}
	o.notice()
	o.sees("The sides have changed")
	o.types("3\n")
	o.tableHas(1, rules.Answers{"vp_a": "5", "vp_b": "3"})
}

func TestAnUndoThatAsksNamesItsChange(t *testing.T) {
	o := atServedEvent(t, i18n.English)
	o.phoneSends(1, "7", "3")
	o.ctrl(fyne.KeyU)
	o.sees("Undo: Paired round 1", "Go ahead")
}
