package desk

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"arbitro/internal/fixture"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestTwoWindowsSeeACommandsChangeWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		first := midRound(t)
		second, command := first.reopened(), first.reopened()
		told := make(chan bool, 10)
		for _, window := range []cup{first, second} {
			window.Watch(func() { told <- true })
			window.follow()
		}
		command.must(command.reportTable(2))
		time.Sleep(time.Second)
		if want := command.Event().State(); !first.is(want) || !second.is(want) || len(told) != 2 {
			t.Errorf("the windows were told %d times", len(told))
		}
	})
}

func TestAnEditDecidedOnAStaleViewIsRefused(t *testing.T) {
	ctx := t.Context()
	seat := func(c cup, table int) tournament.Player {
		return c.Event().Player(c.Event().Games(1)[table-1].Seats[rules.A].Player)
	}
	other := tournament.Result{Answers: rules.Answers{"vp_a": "30", "vp_b": "1"}}
	swap := func(c cup) (Receipt, error) { return c.Swap(ctx, 1, seat(c, 2), seat(c, 3)) }
	reportTwo := func(c cup) (Receipt, error) { return c.reportTable(2) }
	rename := func(name string) func(cup) (Receipt, error) {
		return func(c cup) (Receipt, error) { return c.EditPlayer(ctx, seat(c, 2), tournament.Profile{Name: name}) }
	}
	for name, edits := range map[string][2]func(cup) (Receipt, error){
		"a result for a table with other players": {swap, reportTwo},
		"a result for a round that was removed":   {func(c cup) (Receipt, error) { return c.Confirmed().RemoveRound(ctx, 1) }, reportTwo},
		"a result over an unseen one":             {func(c cup) (Receipt, error) { return c.EnterResult(ctx, c.Event().Games(1)[1], other) }, reportTwo},
		"clearing a result that was corrected": {
			func(c cup) (Receipt, error) { return c.EnterResult(ctx, c.Event().Games(1)[0], other) },
			func(c cup) (Receipt, error) { return c.ClearResult(ctx, c.Event().Games(1)[0]) },
		},
		"an undo of what is no longer the latest": {reportTwo, func(c cup) (Receipt, error) { return c.Undo(ctx, c.Snapshot().Undo) }},
		"an edit of a player who was edited":      {rename("One Sample"), rename("Another Sample")},
		"swapping the sides of other players":     {swap, func(c cup) (Receipt, error) { return c.SwapSides(ctx, c.Event().Games(1)[1]) }},
	} {
		t.Run(name, func(t *testing.T) {
			window := midRound(t)
			command := window.reopened()
			command.must(edits[0](command))
			_, err := edits[1](window)
			if code := msg.CodeOf(err); err == nil || (code != msg.CodeConflict && code != msg.CodeNotFound) {
				t.Errorf("got %v", err)
			}
			if want := command.Event().State(); !window.is(want) || !window.reopened().is(want) {
				t.Error("the stale edit left a trace, or the window did not catch up")
			}
		})
	}
}

func TestRacingWritersLoseNoResult(t *testing.T) {
	c := newCup(t, 24, nil)
	c.pair()
	var writers sync.WaitGroup
	for table := 1; table <= 12; table++ {
		writer := c.reopened()
		writers.Go(func() {
			if _, err := writer.reportTable(table); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if open := c.reopened().Event().OpenTables(1); len(open) > 0 {
		t.Errorf("tables %v have no result", open)
	}
}

func TestWhatShowedAsSavedIsThereAfterAKill(t *testing.T) {
	const victim = "ARBITRO_TEST_VICTIM"
	if path := os.Getenv(victim); path != "" {
		enterPlayersUntilKilled(t, path)
	}
	c, rng := newCup(t, 2, nil), rand.New(rand.NewPCG(1, 2))
	for range 12 {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		cmd.Env = append(os.Environ(), victim+"="+c.Path())
		out, err := cmd.StdoutPipe()
		c.must(Receipt{}, err)
		c.must(Receipt{}, cmd.Start())
		shown, lines := 0, bufio.NewScanner(out)
		for lines.Scan() {
			if shown == 0 {
				time.AfterFunc(time.Duration(rng.IntN(20_000))*time.Microsecond, func() { _ = cmd.Process.Kill() })
			}
			shown, err = strconv.Atoi(lines.Text())
			if err != nil {
				t.Fatal(lines.Text())
			}
		}
		_ = cmd.Wait() // it was killed

		again := c.reopened()
		found := len(again.Event().State().Players)
		if v, err := again.Verify(t.Context()); shown == 0 || (found != shown && found != shown+1) || err != nil || len(v.Faults) > 0 {
			t.Fatalf("%d players showed as saved, and %d are there; verifying gave %v and %v", shown, found, v.Faults, err)
		}
	}
	var verdict string
	fixture.Query(t, c.Path(), "PRAGMA integrity_check", &verdict)
	if verdict != "ok" {
		t.Error(verdict)
	}
}

func enterPlayersUntilKilled(t *testing.T, path string) {
	t.Helper()
	d, err := Open(t.Context(), path, CommandLine)
	for err == nil {
		count := len(d.Event().State().Players) + 1
		_, err = d.AddPlayer(t.Context(), tournament.Profile{Name: fmt.Sprint("Sample ", count)})
		if err == nil {
			fmt.Println(count)
		}
	}
	t.Fatal(err)
}

func TestWhatIsDeletedByMistakeComesBackAfterARestart(t *testing.T) {
	ctx := t.Context()
	for name, remove := range map[string]func(cup) (Receipt, error){
		"a player": func(c cup) (Receipt, error) { return c.RemovePlayer(ctx, c.player("Late Sample")) },
		"a result": func(c cup) (Receipt, error) { return c.ClearResult(ctx, c.Event().Games(1)[0]) },
		"a round":  func(c cup) (Receipt, error) { return c.Confirmed().RemoveRound(ctx, 1) },
	} {
		c := midRound(t)
		c.must(c.AddPlayer(ctx, tournament.Profile{Name: "Late Sample", Club: "Lupi", Faction: "axis", Units: 9}))
		before := c.Event().State()
		c.must(remove(c))
		c.must(Receipt{}, c.Close())
		c = c.reopened()
		if c.is(before) {
			t.Fatalf("%s was not deleted", name)
		}
		c.must(c.Undo(ctx, c.Snapshot().Undo))
		if !c.reopened().is(before) {
			t.Errorf("%s did not come back", name)
		}
	}
}

func TestAPlayerWhoHasPlayedCanBeDroppedButNotDeleted(t *testing.T) {
	c := midRound(t)
	p := c.Event().Player(c.Event().Games(1)[0].Seats[rules.A].Player)
	if _, err := c.Confirmed().RemovePlayer(t.Context(), p); msg.CodeOf(err) != msg.CodeConflict {
		t.Errorf("got %v", err)
	}
	c.must(c.Drop(t.Context(), p))
	if !c.reopened().Event().Player(p.ID).Dropped || !c.Event().Games(1)[0].Finished() {
		t.Error("the player is not dropped, or their result is gone")
	}
}
