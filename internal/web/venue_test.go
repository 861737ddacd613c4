package web

import (
	"html"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"arbitro/internal/desk"
	"arbitro/internal/hall"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

const (
	ww2      = "operation-ww2"
	generic  = "generic"
	loopback = "127.0.0.1:0"
)

// venue is a sample event with a round in play, and its server.
type venue struct {
	*desk.Desk
	t      testing.TB
	server *Server
	client *http.Client
}

func newEvent(tb testing.TB, game string, players, played int, settings rules.Values) *venue {
	tb.Helper()
	plan := sample.Plan{Game: game, Seed: 1, Players: players, Rounds: 3, Played: played, Language: i18n.English}
	d, err := sample.Create(tb.Context(), filepath.Join(tb.TempDir(), "cup.arbitro"), desk.Window, plan)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = d.Close() })
	jar, _ := cookiejar.New(nil)
	v := &venue{Desk: d, t: tb, client: &http.Client{Jar: jar, Transport: &http.Transport{}}}
	v.must(d.Set(tb.Context(), settings))
	v.must(desk.Receipt{}, d.MakeLinks(tb.Context()))
	if played < plan.Rounds {
		v.pair()
	}
	return v
}

func newVenue(tb testing.TB, game string, players, played int, settings rules.Values) *venue {
	tb.Helper()
	v := newEvent(tb, game, players, played, settings)
	v.serve(loopback)
	return v
}

func (v *venue) serve(address string) {
	server, err := Start(v.t.Context(), v.Desk, address)
	v.must(desk.Receipt{}, err)
	v.server = server
	v.t.Cleanup(func() {
		v.client.CloseIdleConnections()
		_ = server.Close()
	})
}

func (v *venue) must(_ desk.Receipt, err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *venue) pair() {
	v.must(v.Pair(v.t.Context(), v.Event().LastRound()+1, tournament.PairAbsentees))
}

func (v *venue) play() {
	v.must(desk.Receipt{}, sample.Play(v.t.Context(), v.Desk, rand.New(rand.NewPCG(1, 2))))
}

func (v *venue) game(table int) tournament.Game {
	return v.Event().Games(v.Event().LastRound())[table-1]
}

func (v *venue) name(table int, s rules.Seat) string {
	return v.Event().Player(v.game(table).Seats[s].Player).Name
}

func (v *venue) link(table int) string { return v.Snapshot().Hall.Path(v.Event(), v.game(table)) }

func (v *venue) vp(table int) [2]int { return v.Event().Outcome(v.game(table)).VP }

func (v *venue) referee(name string) string { return v.addHelper(hall.Referee, name) }

// addHelper returns the path of a new helper's pages.
func (v *venue) addHelper(role hall.Role, name string) string {
	v.must(v.AddHelper(v.t.Context(), role, name))
	who, err := v.Snapshot().Hall.HelperNamed(name)
	v.must(desk.Receipt{}, err)
	return who.Path()
}

func totals(a, b string) url.Values { return url.Values{"vp_a": {a}, "vp_b": {b}} }

type reply struct {
	t      testing.TB
	status int
	header http.Header
	body   string
}

func (v *venue) get(path string, header ...string) reply {
	v.t.Helper()
	return v.ask(http.MethodGet, path, nil, header...)
}

func (v *venue) post(path string, form url.Values) reply {
	v.t.Helper()
	return v.ask(http.MethodPost, path, form, "Content-Type", "application/x-www-form-urlencoded")
}

// ask makes a request without waiting for the next edition, and checks that the answer lacks no words.
func (v *venue) ask(method, path string, form url.Values, header ...string) reply {
	v.t.Helper()
	v.server.publish()
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.server.Local()+path, strings.NewReader(form.Encode()))
	v.must(desk.Receipt{}, err)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := v.client.Do(request)
	v.must(desk.Receipt{}, err)
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(response.Body)
	v.must(desk.Receipt{}, err)
	for _, mark := range []string{i18n.MissingMark, "no value", "ZgotmplZ"} {
		if _, after, found := strings.Cut(string(content), mark); found {
			v.t.Errorf("%s has %s%.60s", path, mark, after)
		}
	}
	return reply{v.t, response.StatusCode, response.Header, string(content)}
}

var tags = regexp.MustCompile(`<[^>]*>`)

func (r reply) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tags.ReplaceAllString(r.body, " "))), " ")
}

func (r reply) is(status int, texts ...string) reply {
	r.t.Helper()
	if r.status != status {
		r.t.Fatalf("status %d, and not %d: %.600s", r.status, status, r.text())
	}
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			r.t.Fatalf("%q is not in: %.2000s", text, r.text())
		}
	}
	return r
}

func (r reply) lacks(texts ...string) reply {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.body, text) {
			r.t.Fatalf("%q is in: %.2000s", text, r.text())
		}
	}
	return r
}

// hidden returns what a page's forms carry without showing it.
func (r reply) hidden() url.Values {
	values := url.Values{}
	for _, m := range regexp.MustCompile(`type="hidden" name="([^"]*)" value="([^"]*)"`).FindAllStringSubmatch(r.body, -1) {
		values.Set(m[1], html.UnescapeString(m[2]))
	}
	return values
}
