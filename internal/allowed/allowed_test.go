package allowed_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"arbitro/internal/allowed"
	"arbitro/internal/games"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sixPlayers(t *testing.T, settings rules.Values) *tournament.Event {
	t.Helper()
	game, err := games.Find("generic")
	must(t, err)
	e, err := tournament.New(game, 1, settings)
	must(t, err)
	for i := range 6 {
		_, err := e.AddPlayer(tournament.Profile{Name: fmt.Sprint("Sample ", i)})
		must(t, err)
	}
	return e
}

// wantAgreement tries each action on a copy of the event.
func wantAgreement(t *testing.T, e *tournament.Event) {
	t.Helper()
	round, players := e.LastRound(), e.Players()
	longer := e.Clone()
	errLonger := longer.Set(rules.Values{"rounds": strconv.Itoa(e.Settings().Rounds + 1)})
	if added := errLonger == nil && longer.PlannedMainRounds() > e.PlannedMainRounds(); added != (allowed.AddRound(e) == nil) {
		t.Errorf("round %d: a round was added: %v, but the answer is %v", round, added, allowed.AddRound(e))
	}
	answers := map[string][2]error{
		"redraw":  {allowed.ReplaceRound(e, round), e.Clone().Redraw()},
		"remove":  {allowed.ReplaceRound(e, round), e.Clone().RemoveRound()},
		"sit out": {allowed.GrantLeave(e), e.Clone().GrantLeave(tournament.Leave{Round: round + 1, Player: players[0].ID})},
	}
	if played := e.Games(round); len(played) > 1 {
		swapped := e.Clone().Swap(round, played[0].Seats[rules.A].Player, played[1].Seats[rules.A].Player)
		answers["swap"] = [2]error{allowed.Rearrange(e, round), swapped}
	}
	for _, g := range e.Games(round) {
		answers[fmt.Sprint("clear table ", g.Table)] = [2]error{allowed.ClearResult(g), e.Clone().ClearResult(round, g.Table)}
	}
	for action, answer := range answers {
		if (answer[0] == nil) != (answer[1] == nil) {
			t.Errorf("round %d, %s: the answer is %v, but trying gives %v", round, action, answer[0], answer[1])
		}
	}
}

func TestWhatIsAllowedIsWhatTheEventAccepts(t *testing.T) {
	for _, settings := range []rules.Values{{"rounds": "2"}, {"rounds": "2", "cut": "4"}, {"format": "round-robin", "cut": "2"}} {
		t.Run(fmt.Sprint(settings), func(t *testing.T) {
			e := sixPlayers(t, settings)
			rng := rand.New(rand.NewPCG(1, 2))
			wantAgreement(t, e)
			for !e.Over() {
				must(t, e.Pair(tournament.PairAbsentees))
				wantAgreement(t, e)
				for _, g := range e.Games(e.LastRound()) {
					_, err := e.Record(g.Round, g.Table, tournament.Result{Answers: sample.Answers(e, g, rng)})
					must(t, err)
				}
				wantAgreement(t, e)
			}
			if allowed.ReplaceRound(e, 1) == nil {
				t.Error("round 1 can be removed from under the others")
			}
		})
	}
}

func TestATieForSecondPlaceDoesNotRuleOutEveryCut(t *testing.T) {
	e := sixPlayers(t, nil)
	must(t, e.Pair(tournament.PairAbsentees))
	if allowed.Cut(e) == nil {
		t.Error("a cut is allowed before the results are in")
	}
	for _, g := range e.Games(1) {
		_, err := e.Record(1, g.Table, tournament.Result{Answers: rules.Answers{"vp_a": "2", "vp_b": "1"}})
		must(t, err)
	}
	if e.Clone().Cut(2, false) == nil {
		t.Fatal("three winners are not tied")
	}
	must(t, allowed.Cut(e))
	must(t, e.Cut(3, false))
}
