package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/view"
	"arbitro/rules"
	"arbitro/tournament"
)

func publicPaths(round int) []string {
	return []string{
		"/", "/find?q=a", "/players/1", "/pairings", "/pairings?round=1", fmt.Sprintf("/tables/%d/1", round), "/standings", "/bracket",
		"/display", "/display?show=names", "/display?show=standings&page=1", "/display?show=clock",
		"/api/v1/event", "/api/v1/round", "/api/v1/standings", "/api/v1/tables",
	}
}

func TestEveryPageOfEveryGameIsWholeKeepsNamesAsTextAndHasNoSecret(t *testing.T) {
	const markup = `<img src=x onerror="alert(1)">`
	for _, game := range games.IDs() {
		t.Run(game, func(t *testing.T) {
			v := newVenue(t, game, 7, 1, rules.Values{"name": markup})
			p := v.Event().Player(v.game(1).Seats[rules.A].Player)
			v.must(v.EditPlayer(t.Context(), p, tournament.Profile{Name: markup, Club: markup}))
			v.must(v.Announce(t.Context(), markup))
			v.must(v.StartClock(t.Context()))
			v.must(v.AddTime(t.Context(), 1, 5))
			v.must(v.SetAddress(t.Context(), v.server.Local()))
			referee := v.referee(markup)
			v.post(v.link(1), totals("9", "2"))
			v.post(v.link(1), totals("2", "9"))
			v.post(v.link(2), totals("2", "9"))
			secrets := []string{v.Snapshot().Hall.Key, filepath.Base(referee), filepath.Base(v.link(1)), filepath.Base(v.link(2))}
			for _, lang := range []string{"en", "it"} {
				for _, path := range append(publicPaths(2), fmt.Sprint("/players/", p.ID), "/find?q="+url.QueryEscape(markup)) {
					v.get(path, "Accept-Language", lang).is(http.StatusOK).lacks(secrets...).lacks("<img src=x")
				}
				for _, path := range []string{v.link(1), v.link(1) + "/receipt", v.link(3) + "/receipt", referee, referee + "/2/1", referee + "/1/1"} {
					got := v.get(path, "Accept-Language", lang).is(http.StatusOK, markup).lacks("<img src=x", secrets[0])
					if got.header.Get("Referrer-Policy") != "no-referrer" || got.header.Get("Cache-Control") != "no-store" ||
						!strings.Contains(got.header.Get("Content-Security-Policy"), "default-src 'none'") {
						t.Errorf("%s has the headers %v", path, got.header)
					}
				}
			}
			v.get(referee).lacks(secrets[2:]...)
		})
	}
}

func TestThePagesAndTheCatalogueAgreeOnKeys(t *testing.T) {
	var source strings.Builder
	for _, pattern := range []string{"*.go", "pages/*.html"} {
		names, _ := fs.Glob(os.DirFS("."), pattern)
		for _, name := range names {
			content, _ := os.ReadFile(name)
			source.Write(content)
		}
	}
	all := regexp.MustCompile(`[{(]t "`).ReplaceAllString(source.String(), `{word "web.`)
	for _, m := range regexp.MustCompile(`\{word "([a-z_.]+[a-z])"`).FindAllStringSubmatch(all, -1) {
		if strings.Contains(i18n.For(i18n.English).Key(m[1]), i18n.MissingMark) {
			t.Errorf("a page uses %s, which has no translation", m[1])
		}
	}
	catalogue, err := os.ReadFile("../i18n/locales/web.en.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range regexp.MustCompile(`(?m)^"web\.[^"]+"`).FindAllString(string(catalogue), -1) {
		if !strings.Contains(all, key) {
			t.Errorf("no page uses %s", key)
		}
	}
}

func TestAPhoneFindsItsPlayerWithoutAccentsAndRemembers(t *testing.T) {
	v := newVenue(t, ww2, 8, 1, nil)
	p := v.Event().Player(v.game(3).Seats[rules.B].Player)
	v.must(v.EditPlayer(t.Context(), p, tournament.Profile{Name: "Niccolò D’Esempio; 100%"}))
	v.get("/find?q="+url.QueryEscape("d'esempio niccolo")).is(http.StatusOK, "Niccolò").lacks(v.name(3, rules.A))
	g := view.New(v.Event(), i18n.English).Game(v.game(3))
	want := []string{"Table 3", "against " + g.A.Player, g.ScenarioName, g.B.SideName, g.B.FactionName, "How it adds up"}
	v.post("/me", url.Values{"name": {g.B.Player}}).is(http.StatusOK, want...)
	v.get("/").is(http.StatusOK, want...)
	if plan := v.get("/tables/2/3/plan.svg").is(http.StatusOK); !strings.HasPrefix(plan.body, "<svg") {
		t.Errorf("the plan is %.80s", plan.body)
	}
}

func TestPagesSpeakThePhonesLanguageAndTheProjectorTheEvents(t *testing.T) {
	v := newVenue(t, generic, 4, 0, rules.Values{"language": "it"})
	v.get("/", "Accept-Language", "de-CH, it;q=0.5, en-GB;q=0.8").is(http.StatusOK, "Find your name")
	v.get("/", "Accept-Language", "de").is(http.StatusOK, "Trova il tuo nome")
	v.get("/display", "Accept-Language", "en").is(http.StatusOK, "Turno 1 di 3")
	v.get("/?lang=en")
	v.get("/", "Accept-Language", "it").is(http.StatusOK, "Find your name")
}

func TestARoundThatIsHeldBackChangesNoPublicPage(t *testing.T) {
	v := newVenue(t, ww2, 7, 0, nil)
	v.play()
	v.must(v.HoldPairings(t.Context(), true))
	shown := func() (texts []string) {
		for _, path := range slices.DeleteFunc(publicPaths(1), func(p string) bool { return p == "/api/v1/event" || strings.HasPrefix(p, "/display?") }) {
			texts = append(texts, strings.ReplaceAll(v.get(path).is(http.StatusOK).text(), "Round 2 will be announced shortly. ", ""))
		}
		return texts
	}
	before := shown()
	v.pair()
	for i, after := range shown() {
		if after != before[i] {
			t.Errorf("pairing a held round turned\n%s\ninto\n%s", before[i], after)
		}
	}
	v.get("/pairings").is(http.StatusOK, "Round 1 of 3", "Round 2 will be announced")
	v.get("/display?show=names").is(http.StatusOK, "Round 2 will be announced").lacks("Alfa")
	for _, path := range []string{"/pairings?round=2", "/tables/2/1"} {
		v.get(path).is(http.StatusNotFound, "Round 2 will be announced")
	}
	v.get("/tables/2/1/plan.svg").is(http.StatusNotFound)
	for _, name := range []string{"round", "standings", "tables"} {
		v.get("/api/v1/" + name + "?round=2").is(http.StatusForbidden)
	}
	v.get(v.referee("Sample referee")).is(http.StatusOK, "Round 2 of 3")
	v.must(v.HoldPairings(t.Context(), false))
	v.get("/pairings").is(http.StatusOK, "Round 2 of 3").lacks("announced")
}

func TestStandingsThatAreHeldBackAreNowhere(t *testing.T) {
	v := newVenue(t, generic, 8, 3, nil)
	v.must(v.Cut(t.Context(), 4, true))
	v.get("/bracket").is(http.StatusOK, "Semi-finals", "seed 1", "For third place")
	v.get("/players/1").is(http.StatusOK, "How it adds up")
	v.must(v.HoldStandings(t.Context(), true))
	for _, path := range []string{"/standings", "/bracket", "/display?show=standings"} {
		v.get(path).is(http.StatusOK, "The standings will be announced").lacks("Sample<")
	}
	v.get("/players/1").is(http.StatusOK, "The standings will be announced").lacks("How it adds up", "Place")
	for _, name := range []string{"standings", "bracket", "workings?player=Alfa+Sample"} {
		v.get("/api/v1/" + name).is(http.StatusForbidden).lacks("Sample")
	}
}

func TestTheAPIGivesTheViewsOwnJSON(t *testing.T) {
	v := newVenue(t, ww2, 6, 1, nil)
	r := view.New(v.Event(), i18n.English)
	encoded := func(value any, err error) string {
		data, _ := json.Marshal(value)
		if err != nil {
			t.Fatal(err)
		}
		return string(data) + "\n"
	}
	for path, want := range map[string]string{
		"round": encoded(r.Round(2)), "round?round=1": encoded(r.Round(1)), "standings": encoded(r.Standings(0)),
		"tables": encoded(r.Floor(2)), "workings?player=alfa+sample": encoded(r.Workings(1)),
	} {
		if got := v.get("/api/v1/" + path).is(http.StatusOK); got.body != want || got.header.Get("Content-Type") != kindJSON {
			t.Errorf("%s is\n%s\nand not\n%s", path, got.body, want)
		}
	}
	for _, path := range []string{"round?round=9", "round?round=x", "bracket", "workings?player=Nobody", "nothing"} {
		v.get("/api/v1/"+path).is(http.StatusNotFound, `{"error":`)
	}
	v.post("/api/v1/round", nil).is(http.StatusMethodNotAllowed)
}

func TestPhonesAreOfferedTheHallsNetworkFirst(t *testing.T) {
	var all []network
	for _, line := range []string{"lo 127.0.0.1", "docker0 172.17.0.1", "eth0 169.254.3.4", "eth1 203.0.113.9", "wlan0 fd00::1", "wlan0 192.168.1.20"} {
		name, ip, _ := strings.Cut(line, " ")
		all = append(all, network{name, netip.MustParseAddr(ip)})
	}
	if got := fmt.Sprint(forPhones(all, nil)); got != "[192.168.1.20 203.0.113.9 172.17.0.1]" {
		t.Errorf("got %s", got)
	}
}
