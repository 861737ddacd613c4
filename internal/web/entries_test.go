package web

import (
	"bytes"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"arbitro/internal/desk"
	"arbitro/internal/entries"
	"arbitro/internal/hall"
	"arbitro/rules"
	"arbitro/tournament"
)

// withEntries gives every player private details, each of which has "zq" in it.
func withEntries(t *testing.T) *venue {
	t.Helper()
	v := newVenue(t, ww2, 6, 0, rules.Values{"fee": "15", "list_points": "1000"})
	v.must(v.DefineField(t.Context(), tournament.Field{Name: "Allergies", Kind: tournament.TextField}))
	v.must(v.FillEntries(t.Context(), v.Event().Players(), entries.Form{
		Details: map[entries.Detail]string{entries.Email: "zq-mail@example.org", entries.Phone: "zq-phone", entries.Note: "zq-note", entries.Paid: "7.77"},
		Fields:  map[string]string{"Allergies": "zq-nuts"}, List: &entries.Content{Bytes: []byte("zq-list <b>rifles</b>")},
	}))
	return v
}

func (v *venue) ownPage(p tournament.PlayerID) string {
	return v.Snapshot().Hall.PassPath(hall.Pass{Purpose: hall.OwnPage, Player: p})
}

func (v *venue) helperPage(role hall.Role) string { return v.addHelper(role, "Sample "+string(role)) }

// everyPattern reads the routes from the source, so that a new one cannot escape the test.
func everyPattern(t *testing.T) (patterns []string) {
	t.Helper()
	files, _ := filepath.Glob("*.go") // the pattern is well formed
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range regexp.MustCompile(`"GET (/[^"]*)"`).FindAllSubmatch(source, -1) {
			if pattern := string(found[1]); pattern != "/events" && !strings.HasSuffix(file, "_test.go") {
				patterns = append(patterns, pattern)
			}
		}
	}
	return append(patterns, DisplayPath, "/api/v1/event", "/api/v1/round", "/api/v1/standings")
}

func TestNoRouteShowsAPrivateDetailToTheWrongReader(t *testing.T) {
	v := withEntries(t)
	secrets := []string{filepath.Base(v.link(1)), filepath.Base(v.ownPage(2))}
	for _, role := range hall.Roles() {
		secrets = append(secrets, filepath.Base(v.helperPage(role)))
	}
	opened := 0
	for _, pattern := range everyPattern(t) {
		for i, secret := range secrets {
			if i > 0 && !strings.Contains(pattern, "{secret}") {
				break
			}
			path := regexp.MustCompile(`\{\w+\}`).ReplaceAllString(strings.NewReplacer("{secret}", secret, "{$}", "").Replace(pattern), "1")
			got := v.get(path)
			if got.status == http.StatusOK {
				opened++
			}
			if strings.Contains(got.body, "zq-") || strings.Contains(got.body, "7.77") && !strings.HasPrefix(pattern, "/door/") {
				t.Errorf("%s shows a private detail", path)
			}
		}
	}
	if opened < 15 {
		t.Errorf("only %d pages opened", opened)
	}
}

func TestALinkReachesOnlyItsOwnRoleUntilItIsRevoked(t *testing.T) {
	v := withEntries(t)
	door, referee, own := v.helperPage(hall.Door), v.helperPage(hall.Referee), v.ownPage(1)
	v.get("/referee/" + filepath.Base(door)).is(http.StatusNotFound)
	for _, other := range []string{referee, own} {
		v.post("/door/"+filepath.Base(other)+"/1", url.Values{"do": {"fee"}}).is(http.StatusNotFound)
	}
	v.post(door+"/1", url.Values{"do": {"paid"}, "paid": {"1.500"}}).is(http.StatusBadRequest, "thousands or decimals", "Back")
	v.must(v.RevokeHelper(t.Context(), "Sample door"))
	v.must(v.RenewPass(t.Context(), hall.Pass{Purpose: hall.OwnPage, Player: 1}))
	v.post(door+"/1", url.Values{"do": {"fee"}}).is(http.StatusNotFound)
	v.post(own+"/drop", url.Values{"drop": {"yes"}}).is(http.StatusNotFound)
	if entry := v.Snapshot().Entries.Of(1); entry.Payment.Cents != 777 || entry.AsksToDrop {
		t.Errorf("the entry is %+v", entry)
	}
}

func TestListsAreSecretUntilTheyAreRevealed(t *testing.T) {
	v := withEntries(t)
	me, opponent, stranger := v.game(1).Seats[rules.A].Player, v.game(1).Seats[rules.B].Player, v.game(2).Seats[rules.A].Player
	home := v.ownPage(me)
	reach := func(when, want string) {
		t.Helper()
		got := ""
		for _, path := range []string{listPath(home, me), listPath(home, opponent), listPath(home, stranger), listPath("", opponent)} {
			got += map[bool]string{true: "y", false: "-"}[strings.Contains(v.get(path).body, "zq-list &lt;b&gt;rifles")]
		}
		if got != want {
			t.Errorf("%s: own, opponent's, stranger's and public are %s, want %s", when, got, want)
		}
	}
	reach("at first", "y---")
	v.must(v.RevealLists(t.Context(), entries.Opponents))
	reach("to opponents", "yy--")
	v.post(home+"/list", url.Values{"text": {"tailored"}}).is(http.StatusConflict, "have been revealed", "tailored")
	v.must(v.HoldPairings(t.Context(), true))
	reach("with the round held back", "y---")
	v.must(v.RevealLists(t.Context(), entries.Everybody))
	reach("to all", "yyyy")
	v.must(v.FillEntries(t.Context(), []tournament.Player{v.Event().Player(opponent)}, entries.With(entries.ListStatus, "sent-back")))
	reach("sent back", "y-y-")
}

func TestAListOverItsLimitIsRefusedWithTheLimit(t *testing.T) {
	v := withEntries(t)
	body := "--b\r\nContent-Disposition: form-data; name=file; filename=list.pdf\r\n\r\n%PDF-" + strings.Repeat(" ", entries.MaxPDF) + "\r\n--b--\r\n"
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, v.server.Local()+v.ownPage(1)+"/list", strings.NewReader(body))
	v.must(desk.Receipt{}, err)
	request.Header.Set("Content-Type", "multipart/form-data; boundary=b")
	response, err := v.client.Do(request)
	v.must(desk.Receipt{}, err)
	defer func() { _ = response.Body.Close() }()
	var page bytes.Buffer
	if _, err := page.ReadFrom(response.Body); err != nil || !strings.Contains(page.String(), `role="alert">A list may be a PDF of up to 2 MB`) || v.Snapshot().Entries.Of(1).List.IsPDF {
		t.Errorf("got %s, %v", response.Status, err)
	}
}

func TestAPlayerHandsInAListAndAHelperWorksTheDoorInABrowser(t *testing.T) {
	v := withEntries(t)
	p, pdf := v.Event().Player(1), filepath.Join(t.TempDir(), "list.pdf")
	content := "%PDF-1.4 <script>alert(1)</script>" + strings.Repeat(" ", 200_000)
	v.must(desk.Receipt{}, os.WriteFile(pdf, []byte(content), 0o666))
	b := newBrowser(t, v, 320, 640)
	b.opens(v.ownPage(p.ID))
	b.taps("Hand in another")
	b.do(chromedp.SetUploadFiles("input[type=file]", []string{pdf}))
	b.fills("points", "1020\r")
	b.sees("Handed in · 1020", "more than the 1000 points")
	if got := v.get(listPath(v.ownPage(p.ID), p.ID)); got.body != content || !strings.HasPrefix(got.header.Get("Content-Disposition"), "attachment") {
		t.Errorf("the list comes as %v", got.header)
	}
	v.must(v.FillEntries(t.Context(), []tournament.Player{p}, entries.Form{Details: map[entries.Detail]string{entries.ListStatus: "sent-back", entries.ListRemark: "Too dear"}}))
	b.sees("Sent back", "Too dear")
	b.taps("I have to leave")
	b.taps("Ask to drop")
	b.sees("You have asked to drop")

	b.opens(v.helperPage(hall.Door))
	b.fills("q", p.Name)
	b.waits("one player", func() bool { return b.eval(`document.querySelectorAll(".entrant").length`) == "1" })
	b.taps("Check in")
	b.sees("Present: 1 of 6", "Asks to drop")
	b.taps("Take 7.23")
	b.sees("Paid 15")
	if last := v.Snapshot().Undo; last.Via != desk.ViaHelper(hall.Door) || last.Who != "Sample door" {
		t.Errorf("the payment is logged as %+v", last)
	}
}

func TestAListIsCalledMissingOnlyWhereTheEventAsksForOne(t *testing.T) {
	asking := newVenue(t, ww2, 2, 0, rules.Values{"list_points": "1000"})
	asking.get(asking.ownPage(1)).is(http.StatusOK, "Missing", "Hand in a list")
	plain := newVenue(t, ww2, 2, 0, nil)
	plain.get(plain.ownPage(1)).is(http.StatusOK, "Hand in a list").lacks("Missing")
}
