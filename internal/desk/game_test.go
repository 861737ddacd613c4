package desk

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/gamefile"
	"arbitro/internal/hall"
	"arbitro/internal/i18n"
	"arbitro/rules"
	"arbitro/tournament"
)

const tankDay = "../../docs/examples/tank-day.toml"

func cupOf(tb testing.TB, game string, players int, settings rules.Values) cup {
	tb.Helper()
	d, err := Create(tb.Context(), filepath.Join(tb.TempDir(), "cup"+Extension), Window, Plan{Game: game, Seed: 7, Settings: settings})
	c := cup{d, tb}
	c.must(Receipt{}, err)
	tb.Cleanup(func() { _ = d.Close() })
	entrants := make([]tournament.Entrant, players)
	for i := range entrants {
		entrants[i].Name = fmt.Sprint("Sample ", i+1)
	}
	c.must(d.AddPlayers(tb.Context(), entrants))
	return c
}

// edition returns the event's game with some words of its file replaced, and without its examples.
func (c cup) edition(oldAndNew ...string) rules.Game {
	c.tb.Helper()
	file := c.Event().Game().File
	file.Text, _, _ = strings.Cut(strings.NewReplacer(oldAndNew...).Replace(file.Text), "[[example]]")
	game, err := gamefile.Read(file)
	c.must(Receipt{}, err)
	return game
}

// enter gives the latest round's tables their results, in order.
func (c cup) enter(sheets ...rules.Answers) {
	c.tb.Helper()
	for i, answers := range sheets {
		c.must(c.EnterResult(c.tb.Context(), c.Event().Games(c.Event().LastRound())[i], tournament.Result{Answers: answers}))
	}
}

func destroyed(a, b string) rules.Answers {
	return rules.Answers{"destroyed_a": a, "destroyed_b": b, "hill": "none"}
}

func (c cup) pointsInOrder() (points []int) {
	for _, row := range c.Event().Standings(c.Event().LastRound()).Rows {
		points = append(points, row.Points)
	}
	return points
}

func TestReplacingTheGameFileShowsWhatChangesAndCanBeUndone(t *testing.T) {
	c, ctx := cupOf(t, tankDay, 5, nil), t.Context()
	c.pair()
	c.enter(destroyed("500", "450"), destroyed("900", "100"))
	c.pair()
	terms, narrower := hall.TermsOf(c.Event(), c.Event().Games(2)[0]), c.edition(">= 100", ">= 50", "bye_points = 3", "bye_points = 2")

	_, err := c.ReplaceGame(ctx, narrower)
	question, asked := errors.AsType[*Question](err)
	if !asked {
		t.Fatalf("got %v", err)
	}
	said := strings.Join(i18n.For(i18n.English).Texts(question.Consequences), "\n")
	if strings.Count(said, "table") != 1 || !strings.Contains(said, "a draw (500–450 VP, 1–1 points) would become a win") || !strings.Contains(said, "from place 3 to 2") {
		t.Errorf("asked %s", said)
	}
	c.must(c.Confirmed().ReplaceGame(ctx, narrower))
	replacement := c.Snapshot().Undo
	if got := c.reopened().pointsInOrder(); !slices.Equal(got, []int{3, 3, 2, 0, 0}) || terms == hall.TermsOf(c.Event(), c.Event().Games(2)[0]) {
		t.Errorf("got %v, or the terms are the old ones", got)
	}
	c.must(c.Undo(ctx, replacement))
	if got := c.pointsInOrder(); !slices.Equal(got, []int{3, 3, 1, 1, 0}) {
		t.Errorf("undoing gave %v", got)
	}

	c.must(c.Redo(ctx, c.Snapshot().Redo))
	c.enter(rules.Answers{"forfeit": "a"}, rules.Answers{"destroyed_a": "60", "destroyed_b": "0"})
	c.pair()
	if _, err := c.Revert(ctx, replacement.ID); !errors.As(err, &question) {
		t.Errorf("reverting it gave %v", err)
	}
	c.must(c.Confirmed().Revert(ctx, replacement.ID))
	if v, err := c.Verify(ctx); err != nil || v.Rounds != 3 || len(v.Faults) > 0 {
		t.Errorf("verified %+v, %v", v, err)
	}
}

func TestAGameFileThatWouldLoseAResultIsRefused(t *testing.T) {
	c := cupOf(t, tankDay, 4, rules.Values{"army_size": "800", "tiebreaks": "killed,wins"})
	c.pair()
	c.enter(destroyed("500", "0"))
	for _, change := range [][]string{{`default = "time"`, ""}, {"max = 5000", "max = 400"}, {`"red"`, `"green"`}, {`"my.destroyed"`, `"my.destroyed / their.destroyed"`}} {
		if _, err := c.Confirmed().ReplaceGame(t.Context(), c.edition(change...)); err == nil || !strings.Contains(err.Error(), "settings.clash_game") {
			t.Errorf("%q: got %v", change, err)
		}
	}
	c.must(c.ReplaceGame(t.Context(), c.edition("army_size", "size", "killed", "wrecked")))
	if chosen := c.Event().State().Chosen; len(chosen) != 1 || chosen["tiebreaks"] != "wins" {
		t.Errorf("the settings kept %v", chosen)
	}
}

func TestAStoredEventPlaysByItsOwnCopyOfABundledGame(t *testing.T) {
	c := cupOf(t, "bolt-action", 2, nil)
	c.must(c.ReplaceGame(t.Context(), c.edition("1:3-0", "1:7-2"))) // as an earlier release might have had it
	c.pair()
	c.enter(rules.Answers{"winner": "b", "destroyed_a": "900", "destroyed_b": "100"})
	if got := c.reopened().pointsInOrder(); !slices.Equal(got, []int{7, 2}) {
		t.Errorf("got %v", got)
	}
}

func TestWinsGoByTheGamesRuleAndNotByItsPoints(t *testing.T) {
	c := cupOf(t, "flames-of-war", 2, rules.Values{"rounds": "1"})
	c.pair()
	undecided := rules.Answers{"winner": "none", "lost_a": "0", "lost_b": "4"}
	c.enter(undecided)
	if first := c.Event().Standings(1).Rows[0]; first.Points != 3 || first.Totals().Draws != 1 {
		t.Errorf("got %+v", first)
	}
	c.must(c.Cut(t.Context(), 2, false))
	if a := c.Event().Assess(c.Event().Games(2)[0], undecided); len(a.Problems) != 1 || a.Problems[0].Field != rules.FieldThrough {
		t.Errorf("a drawn final has %v", a.Problems)
	}
}

func TestMissionsGoByRoundOrByTableAndAResultKeepsItsOwn(t *testing.T) {
	c, ctx := cupOf(t, tankDay, 6, rules.Values{"rounds": "4"}), t.Context()
	wantMissions := func(round int, want ...rules.ScenarioID) {
		t.Helper()
		for i, g := range c.Event().Games(round) {
			if g.Scenario != want[i] || (c.Event().Role(g, rules.A) != "") != (want[i] == "breakthrough") {
				t.Errorf("round %d, table %d plays %s", round, g.Table, g.Scenario)
			}
		}
	}
	c.pair()
	c.enter(destroyed("1", "2"))
	c.must(c.Set(ctx, rules.Values{"scenario_list": "breakthrough,hill"}))
	c.must(c.MoveGame(ctx, c.Event().Games(1)[0], 2))
	wantMissions(1, "hill", "hill", "hill")
	c.must(c.SetMission(ctx, 1, 0, "breakthrough"))
	wantMissions(1, "breakthrough", "hill", "breakthrough")
	if _, err := c.SetMission(ctx, 1, 2, "breakthrough"); err == nil || !c.Event().Games(1)[1].Finished() {
		t.Errorf("a played game gave %v", err)
	}
	forfeit := rules.Answers{"forfeit": "a"}
	c.enter(forfeit, forfeit, forfeit)
	c.must(c.Set(ctx, rules.Values{"scenarios": "per-table"}))
	c.pair()
	wantMissions(2, "breakthrough", "hill", "breakthrough")
}

// BenchmarkSaveResultOfAGameFile is BenchmarkSaveResult for a game with its own winner, points and counter.
func BenchmarkSaveResultOfAGameFile(b *testing.B) {
	c := cupOf(b, tankDay, 256, rules.Values{"rounds": "8", "scenario_list": "hill"})
	sheet := func(g tournament.Game) tournament.Result {
		return tournament.Result{Answers: destroyed(fmt.Sprint(g.Seats[0].Player*71%900), fmt.Sprint(g.Seats[1].Player*53%900))}
	}
	for range 4 {
		c.pair()
		for _, g := range c.Event().Games(c.Event().LastRound()) {
			c.must(c.EnterResult(b.Context(), g, sheet(g)))
		}
	}
	c.pair()
	for b.Loop() {
		g := c.Event().Games(5)[0]
		c.must(c.EnterResult(b.Context(), g, sheet(g)))
		c.Event().Standings(5)
		b.StopTimer()
		c.must(c.Undo(b.Context(), c.Snapshot().Undo))
		b.StartTimer()
	}
}

func TestTheHistorySaysWhoWonWhereTheTotalsDoNot(t *testing.T) {
	c := cupOf(t, "bolt-action", 2, nil)
	c.pair()
	c.enter(rules.Answers{"winner": "none", "destroyed_a": "900", "destroyed_b": "100"})
	if said := i18n.For(i18n.English).Text(c.Snapshot().Undo.Text); !strings.Contains(said, "900–100") || !strings.HasSuffix(said, "(a draw)") {
		t.Errorf("it says %s", said)
	}
}

func TestALeagueIsPlayedInAGameWhoseMissionsGoByRound(t *testing.T) {
	if c := cupOf(t, tankDay, 4, rules.Values{"format": "league"}); c.Event().Settings().PerRound {
		t.Error("a league has missions by round")
	}
}

func TestReplacingTheGameFileListsTheTeamsThatChangePlaces(t *testing.T) {
	c := cupOf(t, tankDay, 0, rules.Values{"team_size": "2"})
	for i, team := range []Membership{"Reds", "Reds", "Blues", "Blues"} {
		c.joins(fmt.Sprint("Sample ", i+1), team)
	}
	c.pair()
	c.enter(destroyed("500", "450"), destroyed("100", "100"))
	g := c.Event().Games(1)[0]
	loser := c.Event().Teams().Of(g.Seats[rules.B].Player).Name
	before := c.Event().Teams().Standings(1)

	_, err := c.ReplaceGame(t.Context(), c.edition(">= 100", ">= 50"))
	question, asked := errors.AsType[*Question](err)
	if !asked || !slices.Contains(i18n.For(i18n.English).Texts(question.Consequences), loser+" would go from place 1 to 2.") {
		t.Errorf("got %v %+v after %+v", err, question, before)
	}
}
