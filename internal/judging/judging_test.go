package judging_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"arbitro/internal/games"
	"arbitro/internal/judged"
	"arbitro/internal/judging"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// contest is an event of players called A, B, C and so on, with a category of marks.
type contest struct {
	judging.Records
	event *tournament.Event
	tb    testing.TB
}

func newContest(tb testing.TB, players int, settings rules.Values) *contest {
	tb.Helper()
	c := &contest{tb: tb}
	game, err := games.Find("operation-ww2")
	c.must(err)
	c.event, err = tournament.New(game, 1, settings)
	c.must(err)
	entrants := make([]tournament.Entrant, players)
	for i := range entrants {
		entrants[i].Name = string(rune('A'+i%26)) + strings.TrimPrefix(strconv.Itoa(i/26), "0")
	}
	_, err = c.event.AddPlayers(entrants)
	c.must(err)
	_, err = c.AddCategory(judged.Category{ID: "paint", Max: 100})
	c.must(err)
	return c
}

func (c *contest) must(err error) {
	c.tb.Helper()
	if err != nil {
		c.tb.Fatal(err)
	}
}

// marks gives the players, in order, marks from one judge. A negative one is none.
func (c *contest) marks(category string, marks ...int) {
	c.tb.Helper()
	for i, mark := range marks {
		if mark >= 0 {
			parts := []judging.Hundredths{judging.Hundredths(100 * mark)}
			c.must(c.SetMark(c.event, judging.Mark{Category: category, Player: tournament.PlayerID(i + 1), Parts: parts}))
		}
	}
}

func (c *contest) prize(title string, basis judging.Basis, subject string, place int) {
	c.tb.Helper()
	_, err := c.AddPrize(c.event, title, judging.Rule{Basis: basis, Subject: subject, Place: place})
	c.must(err)
}

// play plays a round in which the earlier letter wins, and by more the earlier it is.
func (c *contest) play() {
	c.tb.Helper()
	c.must(c.event.Pair(tournament.PairAbsentees))
	for _, g := range c.event.Games(c.event.LastRound()) {
		seat := rules.A
		if g.Seats[rules.B].Player < g.Seats[rules.A].Player {
			seat = rules.B
		}
		winner, loser := int(g.Seats[seat].Player), int(g.Seats[seat.Other()].Player)
		answers := rules.Answers{rules.Total(seat): strconv.Itoa(30 - winner), rules.Total(seat.Other()): strconv.Itoa(10 - loser)}
		c.record(g, answers)
	}
}

func (c *contest) record(g tournament.Game, answers rules.Answers) {
	c.tb.Helper()
	_, err := c.event.Record(g.Round, g.Table, tournament.Result{Answers: answers})
	c.must(err)
}

// wantWinners takes each prize's winners as letters, with a dash for nobody.
func (c *contest) wantWinners(want string) {
	c.tb.Helper()
	var got []string
	for _, prize := range c.Results(c.event).Prizes {
		var names []string
		for _, w := range prize.Winners {
			names = append(names, w.Name)
		}
		slices.Sort(names)
		got = append(got, cmp.Or(strings.Join(names, ""), "-"))
	}
	if strings.Join(got, " ") != want {
		c.tb.Errorf("the winners are %s, want %s", got, want)
	}
}

func (c *contest) openKeys() (keys []string) {
	for _, text := range c.Results(c.event).Open {
		keys = append(keys, text.Key)
	}
	return keys
}

func TestTiesAndPassingDown(t *testing.T) {
	for _, test := range []struct {
		name, each string
		marks      []int
		named      map[string]tournament.PlayerID
		want       string
	}{
		{"clear", "any", []int{9, 8, 7, 6}, nil, "A B C"},
		{"no mark is no winner, but 0 is a mark", "any", []int{5, 0}, nil, "A B -"},
		{"a tie covers two prizes", "any", []int{9, 9, 7, 6}, nil, "AB AB C"},
		{"and does so with one each", "one", []int{9, 9, 7, 6}, nil, "AB AB C"},
		{"naming one settles the other", "any", []int{9, 9, 7, 6}, map[string]tournament.PlayerID{"1": 2}, "B A C"},
		{"naming the lesser settles the greater", "any", []int{9, 9, 7, 6}, map[string]tournament.PlayerID{"2": 1}, "B A C"},
		{"and does so with one each", "one", []int{9, 9, 7, 6}, map[string]tournament.PlayerID{"2": 1}, "B A C"},
		{"one of three is named", "one", []int{9, 9, 9, 6}, map[string]tournament.PlayerID{"1": 3}, "C AB AB"},
		{"a named winner takes no lesser prize", "one", []int{9, 8, 7, 6}, map[string]tournament.PlayerID{"1": 3}, "C B D"},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := newContest(t, 5, rules.Values{"prizes_each": test.each})
			c.marks("paint", test.marks...)
			for place := 1; place <= 3; place++ {
				c.prize(strconv.Itoa(place), judging.InCategory, "paint", place)
			}
			for title, id := range test.named {
				c.must(c.event.Award(title, id))
			}
			c.wantWinners(test.want)
		})
	}
}

func TestEachRuleFollowsTheStandings(t *testing.T) {
	c := newContest(t, 4, rules.Values{"format": "round-robin", "overall": "paint - points"})
	for i, p := range []tournament.Profile{
		{Name: "A", Faction: "axis", Army: "Italy", Club: "Few"},
		{Name: "B", Faction: "allies", Club: "Many"},
		{Name: "C", Faction: "axis", Army: "Finland", Club: "Many"},
		{Name: "D", Faction: "allies", Club: "Many"},
	} {
		c.must(c.event.EditPlayer(tournament.PlayerID(i+1), p))
	}
	c.prize("Second", judging.InStandings, "", 2)
	c.prize("Allies", judging.InFaction, "Allies", 1)
	c.prize("Finns", judging.WithArmy, "finland", 1)
	c.prize("Spoon", judging.FromLast, "", 1)
	c.prize("Overall", judging.Overall, "", 1)
	c.prize("Club", judging.AmongClubs, "", 1)
	c.wantWinners("- - - - - -")
	for range 3 {
		c.play()
	}
	c.wantWinners("B B C D D FewMany")
	c.must(c.event.Adjust(4, 1, "Painted"))
	c.must(c.event.Drop(4))
	c.marks("paint", 50)
	c.wantWinners("B B C C A Many")
	c.must(c.event.Set(rules.Values{"prizes_each": "one"}))
	c.wantWinners("B D C A - Many")
}

func TestAPrizeThatPassesDownAfterASecretOneIsSecretToo(t *testing.T) {
	c := newContest(t, 4, rules.Values{"prizes_each": "one"})
	c.play()
	c.prize("Champion", judging.InStandings, "", 1)
	c.prize("Brush", judging.InCategory, "paint", 1)
	c.prize("Spoon", judging.FromLast, "", 1)
	for i, prize := range c.Results(c.event).Public().Prizes {
		if shown := len(prize.Winners) > 0; shown != (i == 0) {
			t.Errorf("the public see %+v", prize)
		}
	}
}

func TestWithOnePrizeEachNobodyTakesTwo(t *testing.T) {
	for seed := range uint64(300) {
		rng, c := rand.New(rand.NewPCG(seed, 1)), newContest(t, 7, rules.Values{"prizes_each": "one", "scenarios": "per-round"})
		_, err := c.AddCategory(judged.Category{ID: "theme", Max: 100})
		c.must(err)
		c.marks("paint", rng.Perm(7)...)
		c.marks("theme", rng.Perm(7)...)
		for i := range 6 {
			c.prize(strconv.Itoa(i), judging.InCategory, []string{"paint", "theme"}[rng.IntN(2)], 1+rng.IntN(3))
		}
		results, taken := c.Results(c.event), map[tournament.PlayerID]bool{}
		for i, rule := range c.PrizesInOrder() {
			ranking, _ := results.Find(rule.Subject)
			var want []judged.Winner
			for _, row := range slices.Backward(ranking.Rows[rule.Place-1:]) {
				if !taken[row.Player] {
					want = []judged.Winner{judged.PlayerAsWinner(c.event.Player(row.Player))}
				}
			}
			if got := results.Prizes[i].Winners; !slices.Equal(got, want) {
				t.Fatalf("seed %d: prize %d goes to %v, want %v", seed, i, got, want)
			}
			for _, w := range want {
				taken[w.Player] = true
			}
		}
	}
}

func TestScoresThatAreEqualOnPaperShareAPlace(t *testing.T) {
	c := newContest(t, 3, nil)
	_, err := c.AddCategory(judged.Category{ID: "theme", Max: 100})
	c.must(err)
	c.must(c.event.Set(rules.Values{"overall": "paint / 10 + theme / 10"}))
	c.marks("paint", 1, 3)
	c.marks("theme", 2, 0)
	if rows := c.Results(c.event).Overall.Rows; rows[0].Score == rows[1].Score || rows[1].Place != 1 || rows[2].Place != 3 {
		t.Errorf("0.1 + 0.2 and 0.3 are ranked as %+v", rows)
	}
}

func TestAFormulaThatFailsForOnePlayerStillRanksTheOthers(t *testing.T) {
	c := newContest(t, 2, rules.Values{"overall": "10 / paint"})
	c.marks("paint", 0, 4)
	overall := c.Results(c.event).Overall
	if overall.Rows[0].Score != 2.5 || overall.Rows[1].Score != 0 || !slices.Contains(c.openKeys(), "overall.failed") {
		t.Errorf("got %+v", overall)
	}
}

func TestAVoteForAnOpponentLapsesWithTheirGame(t *testing.T) {
	c := newContest(t, 4, nil)
	_, err := c.AddCategory(judged.Category{ID: "fair", Weights: []int{1}, OpponentsOnly: true})
	c.must(err)
	c.play()
	g := c.event.Games(1)[0]
	ballot := judging.Ballot{Category: "fair", Voter: g.Seats[0].Player, Choices: []tournament.PlayerID{c.event.Games(1)[1].Seats[0].Player}}
	if err := c.Cast(c.event, ballot); err == nil || msg.TextOf(err).Key != "ballot.not_met" {
		t.Fatalf("a vote for a stranger gave %v", err)
	}
	ballot.Choices[0] = g.Seats[1].Player
	c.must(c.Cast(c.event, ballot))
	c.prize("Fair", judging.InCategory, "fair", 1)
	c.wantWinners(c.event.Player(g.Seats[1].Player).Name)
	c.record(g, rules.Answers{rules.FieldForfeit: "b"})
	c.wantWinners("-")
	if !slices.Contains(c.openKeys(), "open.spoilt") {
		t.Errorf("still open: %s", c.openKeys())
	}
}

func TestMarksAreReadExactlyOrRefused(t *testing.T) {
	for word, want := range map[string]judging.Hundredths{
		"7": 700, "7,5": 750, "0.05": 5, "010": 1000, "": -1, "-1": -1, "1.000": -1, "1e1": -1, "NaN": -1, "7.": -1, "7/10": -1, "٧": -1,
	} {
		if parts, err := judging.ParseMark([]string{word}); (err != nil) != (want < 0) || err == nil && parts[0] != want {
			t.Errorf("%q gave %v and %v", word, parts, err)
		}
	}
}

func TestEveryNameGivesAnIDThatAFormulaCanUse(t *testing.T) {
	c := newContest(t, 2, nil)
	for _, name := range []string{"Best painted", "Best-painted!", "Sportività", "Points", "Overall", "not", "1944", "🎨", "max", strings.Repeat("long", 30)} {
		added, err := c.AddCategory(judged.Category{Name: name})
		c.must(err)
		c.must(c.event.Set(rules.Values{"overall": added.ID + " + 1"}))
		if err := c.CheckOverall(c.event); err != nil {
			t.Errorf("%q has the id %q: %v", name, added.ID, err)
		}
	}
}

func BenchmarkResults(b *testing.B) {
	const players = 2000
	c := newContest(b, players, rules.Values{"overall": "points + paint / 2 + fair", "prizes_each": "one"})
	_, err := c.AddCategory(judged.Category{ID: "fair", Weights: []int{2, 1}})
	c.must(err)
	for id := range tournament.PlayerID(players) {
		c.must(c.Cast(c.event, judging.Ballot{Category: "fair", Voter: id + 1, Choices: []tournament.PlayerID{(id+1)%players + 1, (id+2)%players + 1}}))
		for judge := range 3 {
			c.must(c.SetMark(c.event, judging.Mark{Category: "paint", Player: id + 1, Judge: fmt.Sprint(judge), Parts: []judging.Hundredths{judging.Hundredths(id)}}))
		}
	}
	for place := 1; place <= 5; place++ {
		c.prize(fmt.Sprint("Brush ", place), judging.InCategory, "paint", place)
		c.prize(fmt.Sprint("Overall ", place), judging.Overall, "", place)
	}
	for b.Loop() {
		c.Results(c.event)
	}
}

func TestInATeamEventAPlaceIsATeamsAndThereIsABestPlayer(t *testing.T) {
	c := newContest(t, 4, rules.Values{"team_size": "2", "rounds": "1", "prizes_each": "one"})
	for i, team := range []string{"Early", "Late", "Early", "Late"} {
		c.must(c.event.Teams().Join(tournament.PlayerID(i+1), team))
	}
	c.prize("Champions", judging.InStandings, "", 1)
	c.prize("Best player", judging.AmongPlayers, "", 1)
	c.prize("Spoon", judging.FromLast, "", 1)
	c.play()
	c.wantWinners("Early A Late")
	if podium := judged.Podium(c.event); len(podium) != 2 || podium[0].Winners[0] != (judged.Winner{Name: "Early", Detail: "A, C"}) {
		t.Errorf("the podium is %+v", podium)
	}
}
