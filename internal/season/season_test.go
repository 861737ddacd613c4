package season

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"arbitro/internal/msg"
)

type club struct {
	*Season
	t *testing.T
}

func newClub(t *testing.T, settings Values) club {
	t.Helper()
	s, err := New("secret", settings)
	if err != nil {
		t.Fatal(err)
	}
	return club{s, t}
}

func (c club) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// finishers returns a table in which everybody has a place of their own. "Ann/Reds" is Ann, of the Reds.
func finishers(names ...string) Results {
	entrants := make([]Entrant, len(names))
	for i, name := range names {
		entrants[i].Name, entrants[i].Club, _ = strings.Cut(name, "/")
		entrants[i].Place = i + 1
	}
	return TableResults(entrants)
}

func (c club) add(date string, r Results) (EventID, []msg.Text) {
	c.t.Helper()
	id, notes, err := c.Add(r, Terms{Name: "Cup " + date, Date: date})
	c.must(err)
	return id, notes
}

func (c club) id(name string) PersonID {
	c.t.Helper()
	p, err := c.FindPerson(name)
	c.must(err)
	return p.ID
}

func (c club) ranking() *Ranking {
	c.t.Helper()
	restored, err := Restore(c.Clone().State())
	c.must(err)
	r, err := restored.Rank()
	c.must(err)
	return r
}

func (c club) wantRanking(want string) {
	c.t.Helper()
	var rows []string
	for _, row := range c.ranking().Rows {
		rows = append(rows, fmt.Sprintf("%d %s %.4g", row.Place, row.Name, row.Points))
	}
	if got := strings.Join(rows, ", "); got != want {
		c.t.Errorf("got  %s\nwant %s", got, want)
	}
}

func wantRefusal(t *testing.T, err error, key string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), key) {
		t.Errorf("got %v, want %s", err, key)
	}
}

func TestTheBestEventsCountAndEqualTotalsShareAPlace(t *testing.T) {
	c := newClub(t, Values{"points": "10, 6, 4", "best": "2", "least_events": "2"})
	c.add("2027-01-01", finishers("Ann", "Bob", "Cy", "Di"))
	c.add("2027-02-01", finishers("BOB", "Ann", "Cy"))
	id, _ := c.add("2027-03-01", finishers("Eve", "Cy", "Ann"))
	c.wantRanking("1 Ann 16, 1 Bob 16, 3 Cy 10, 0 Eve 10, 0 Di 0")

	terms := c.Event(id).Terms
	terms.Weight = 2.5
	c.must(c.SetTerms(id, terms))
	c.wantRanking("1 Ann 20, 2 Cy 19, 3 Bob 16, 0 Eve 25, 0 Di 0")
}

func TestTotalsThatDifferOnlyAsBinaryFractionsAreEqual(t *testing.T) {
	c := newClub(t, Values{"points": "0.3, 0.2, 0.1"})
	c.add("2027-01-01", finishers("Ann", "Bob"))
	c.add("2027-02-01", finishers("Cy", "Di", "Bob"))
	c.wantRanking("1 Ann 0.3, 1 Bob 0.3, 1 Cy 0.3, 4 Di 0.2")
}

func TestBadSettingsAndFormulasAreRefusedByName(t *testing.T) {
	for key, values := range map[string]Values{
		"formula.unknown_name": {"points": "rank * 2"},
		"season.list_rises":    {"points": "1,5"},
		"value.number":         {"best": "-1"},
		"value.choice":         {"rating": "glicko"},
		"value.no_setting":     {"worst": "1"},
	} {
		_, err := New("secret", values)
		wantRefusal(t, err, key)
	}
	c := newClub(t, Values{"points": "10 / (players - place)"})
	c.add("2027-01-01", finishers("Ann", "Bob"))
	_, err := c.Rank()
	wantRefusal(t, err, "Name=Bob, Event=Cup 2027-01-01, Cause=formula.division_by_zero")
}

func TestAreaGivesWhatItsRulesSay(t *testing.T) {
	for _, c := range []struct {
		own, opposed float64
		outcome      Outcome
		want         float64
	}{
		{5000, 5400, Won, 120},
		{5400, 5000, Won, 80},
		{5400, 5000, Lost, -120},
		{5000, 5010, Won, 101},
		{5010, 5000, Won, 99},
		{5000, 5009, Won, 100},
		{8000, 5000, Won, 1},
		{5000, 8000, Won, 200},
		{5000, 5000, Drawn, 0},
		{5000, 5410, Drawn, 21},
		{5410, 5000, Drawn, -21},
		{1000, 9000, Drawn, 200},
	} {
		if got := areaGain(c.own, c.opposed, c.outcome); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

func withGames(r Results, games ...Game) Results {
	r.Games = games
	return r
}

func (c club) ratings() (text string) {
	r := c.ranking()
	for _, p := range r.state.People {
		text += fmt.Sprint(p.Name, " ", math.Round(100*r.Standing(p.ID).Rating)/100, " ")
	}
	return strings.TrimSpace(text)
}

func TestRatingsGoByEachGamesOwnDateAndUndatedEventsComeLast(t *testing.T) {
	c := newClub(t, Values{"rating": "area"})
	annWins, bobWins := Game{Round: 1, PlayerA: 1, PlayerB: 2, Outcome: Won}, Game{Round: 1, PlayerA: 1, PlayerB: 2, Outcome: Lost}
	c.add("", withGames(finishers("Ann", "Bob"), Game{Round: 1, PlayerA: 1, PlayerB: 2, Outcome: Drawn}))
	c.add("2027-02-01", withGames(finishers("Ann", "Bob"), bobWins))
	late, early := annWins, annWins
	late.Date, early.Date = "2027-03-01", "2027-01-15"
	c.add("2027-01-01", withGames(finishers("Ann", "Bob"), late, early))

	r := c.ranking()
	var steps []string
	for _, m := range r.Meetings(r.Standing(c.id("Bob"))) {
		steps = append(steps, fmt.Sprint(m.Date, " ", m.Rating))
	}
	if got, want := strings.Join(steps, ", "), "2027-01-15 4900, 2027-02-01 5010, 2027-03-01 4909,  4918"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEloRatesBothPeopleOfAPairByItsMean(t *testing.T) {
	c := newClub(t, Values{"rating": "elo", "elo_start": "1000", "elo_k": "40"})
	c.add("2027-01-01", withGames(finishers("Ann", "Bob", "Cy", "Di"),
		Game{Round: 1, PlayerA: 1, PlayerB: 3, Outcome: Won},
		Game{Round: 2, PlayerA: 1, PartnerA: 2, PlayerB: 3, PartnerB: 4, Outcome: Drawn}))
	if got, want := c.ratings(), "Ann 1018.85 Bob 998.85 Cy 981.15 Di 1001.15"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func (c club) suggested() (text string) {
	for _, s := range c.Suggestions() {
		text += fmt.Sprintf("%s = %s (%s) ", s.Person.Name, s.Other.Name, s.Reason)
	}
	return strings.TrimSpace(text)
}

func TestLikelyMatchesAreSuggestedUntilTheyAreSettled(t *testing.T) {
	c := newClub(t, nil)
	first := finishers("Zoë Sample", "Mario Sample", "Maria Sample", "Robert Sample", "William Sample", "Ann Sample")
	second := finishers("Zoe Sample", "Bob", "Bill", "Sample Ann")
	first.Entrants[3].Mail, second.Entrants[1].Mail = "Bob@example.org", "bob@example.org "
	first.Entrants[4].Account, second.Entrants[2].Account = "4711", "4711"
	c.add("2027-01-01", first)
	c.add("2027-02-01", second)
	want := "William Sample = Bill (account) Robert Sample = Bob (mail) Zoë Sample = Zoe Sample (letters) Ann Sample = Sample Ann (order)"
	if got := c.suggested(); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if kept := fmt.Sprint(c.State()); strings.Contains(kept, "example.org") || strings.Contains(kept, " 4711") {
		t.Errorf("a private detail is in %s", kept)
	}
	c.must(c.Merge(c.id("Bill"), c.id("William Sample")))
	c.must(c.Split(c.id("Bob"), nil, "Robert Sample"))
	c.must(c.Merge(c.id("Ann Sample"), c.id("Sample Ann")))
	if got, want := c.suggested(), "Zoë Sample = Zoe Sample (letters)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	wantRefusal(t, c.Merge(c.id("Mario Sample"), c.id("Maria Sample")), "season.both_played")
}

func TestAMergeIsRememberedUntilItIsSplit(t *testing.T) {
	c := newClub(t, Values{"points": "1"})
	c.add("2027-01-01", finishers("Robert"))
	second, _ := c.add("2027-02-01", finishers("Bob"))
	c.must(c.Merge(c.id("Robert"), c.id("Bob")))
	c.Remove(second)
	c.add("2027-03-01", finishers("bob"))
	c.wantRanking("1 Robert 2")

	c.must(c.Split(c.id("Robert"), c.EventsAs(c.id("Robert"), "Bob"), "Bob"))
	c.add("2027-04-01", finishers("Bob"))
	c.wantRanking("1 Bob 2, 2 Robert 1")
}

func TestTwoMergedNamesInOneEventAreTwoPeopleThere(t *testing.T) {
	c := newClub(t, Values{"points": "1"})
	c.add("2027-01-01", finishers("Robert"))
	c.add("2027-02-01", finishers("Bob"))
	c.must(c.Merge(c.id("Robert"), c.id("Bob")))
	if _, notes := c.add("2027-03-01", finishers("Bob", "Robert")); len(notes) != 1 {
		t.Errorf("got the notes %v", notes)
	}
	c.wantRanking("1 Robert 3, 2 Bob 1")
}

func TestNamesakesStayApartThroughLaterEventsAndRefreshes(t *testing.T) {
	c := newClub(t, Values{"points": "1"})
	c.add("2027-01-01", finishers("Mario/Reds"))
	second, _ := c.add("2027-02-01", finishers("Mario/Blues"))
	c.must(c.Split(c.id("Mario"), []EventID{second}, "Mario (Turin)"))
	c.add("2027-03-01", finishers("Mario/Blues"))
	_, err := c.Refresh(second, finishers("Ann", "Mario/Reds"))
	c.must(err)
	c.wantRanking("1 Mario (Turin) 2, 2 Ann 1, 2 Mario 1")
	if row := c.ranking().Known("Mario"); row != nil {
		t.Errorf("a name that two share was taken for %s", row.Name)
	}
}

func TestGroupsHaveOnlyTheResultsThatCount(t *testing.T) {
	c := newClub(t, Values{"points": "10, 6, 4", "best": "1"})
	c.add("2027-01-01", finishers("Ann/Reds", "Bob/Blues", "Cy/blues"))
	c.add("2027-02-01", finishers("Di", "Eve/Reds", "Ann/Blues"))
	got := ""
	for _, g := range c.ranking().Groups(ByClub) {
		got += fmt.Sprint(g.Place, " ", g.Name, " ", g.Points, " ", g.Members[0].Name, "; ")
	}
	if want := "1 Reds 16 Ann; 2 Blues 10 Bob; "; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnEventIsKnownAgainButOneWithItsSeedIsNot(t *testing.T) {
	made := time.Date(2027, 1, 1, 9, 0, 0, 0, time.UTC).Format(time.RFC3339)
	byHand := Source{Origin: "generic 1", Created: made, SourceName: "Cup", SourceDate: "2027-01-01"}
	random := Source{Origin: "generic 4611686018427387904", Created: made}
	for _, c := range []struct {
		a, b Source
		same bool
	}{
		{byHand, Source{Origin: "generic 1", Created: made, SourceName: "Renamed", SourceDate: "2027-01-01"}, true},
		{byHand, Source{Origin: "generic 1", SourceName: "Cup"}, true},
		{byHand, Source{Origin: "generic 1", Created: "later", SourceName: "Cup", SourceDate: "2027-01-01"}, false},
		{byHand, Source{Origin: "generic 1", Created: made, SourceName: "Next", SourceDate: "2027-02-01"}, false},
		{random, Source{Origin: random.Origin, SourceName: "Renamed", SourceDate: "2027-02-01"}, true},
		{random, byHand, false},
	} {
		if c.a.isSameEvent(c.b) != c.same {
			t.Errorf("%+v", c)
		}
	}
}
