package desk

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// radioDestroyed is a sheet that gives the game to whoever attacked.
var radioDestroyed = rules.Answers{"radio": "destroyed", "codebook": "killed"}

func atTheRadioStation(t *testing.T) cup {
	t.Helper()
	c := newCup(t, 4, rules.Values{"scenario_list": "radio"})
	c.pair()
	c.must(Receipt{}, c.MakeLinks(t.Context()))
	return c
}

func (c cup) phoneSends(sender hall.Sender, answers rules.Answers, want hall.Fate) {
	c.tb.Helper()
	if got, err := c.SubmitSheet(c.tb.Context(), c.secret(1), hall.Sheet{Answers: answers, Sender: sender}); got != want || err != nil {
		c.tb.Fatalf("%v from %s is %q, and not %q: %v", answers, sender, got, want, err)
	}
}

// waits checks the versions that wait at table 1.
func (c cup) waits(when string, want ...rules.Answers) {
	c.tb.Helper()
	got := c.Snapshot().Hall.ClaimOn(c.Event(), c.at(1)).Submissions
	if !slices.EqualFunc(got, want, func(s hall.Submission, answers rules.Answers) bool { return maps.Equal(s.Answers, answers) }) {
		c.tb.Fatalf("%s, %v wait, and not %v", when, got, want)
	}
}

func (c cup) enters(answers rules.Answers) {
	c.tb.Helper()
	c.must(c.EnterResult(c.tb.Context(), c.at(1), tournament.Result{Answers: answers}))
}

func (c cup) undoes(steps int) {
	c.tb.Helper()
	for range steps {
		c.must(c.Confirmed().Undo(c.tb.Context(), c.Snapshot().Undo))
	}
}

func asksAbout(t *testing.T, key string, err error) {
	t.Helper()
	if question, asked := errors.AsType[*Question](err); !asked || !strings.Contains(fmt.Sprint(question.Consequences), key) {
		t.Fatalf("there was no question about %s: %v", key, err)
	}
}

func TestASheetIsRefusedOnceAnythingThatGivesItItsMeaningHasChanged(t *testing.T) {
	for name, change := range map[string]func(cup) (Receipt, error){
		"the sides":    func(c cup) (Receipt, error) { return c.SwapSides(t.Context(), c.at(1)) },
		"the factions": func(c cup) (Receipt, error) { return c.SwapFactions(t.Context(), c.at(1)) },
		"a ruling":     func(c cup) (Receipt, error) { return c.Set(t.Context(), rules.Values{"retreat_keeps": "nothing"}) },
		"the bands":    func(c cup) (Receipt, error) { return c.Set(t.Context(), rules.Values{"bands": "20-0"}) },
		"an army's size": func(c cup) (Receipt, error) {
			p := c.Event().Player(c.at(1).Seats[rules.B].Player)
			return c.EditPlayer(t.Context(), p, tournament.Profile{Name: p.Name, Units: 7})
		},
	} {
		c := atTheRadioStation(t)
		c.sends(1, vp(9, 1), hall.Waiting)
		seen, terms, claims := c.at(1), hall.TermsOf(c.Event(), c.at(1)), c.Snapshot().Claims()
		accepting, acceptingAll, elsewhere := c.reopened(), c.reopened(), c.reopened()
		elsewhere.Desk = elsewhere.Confirmed()
		c.must(change(elsewhere))
		var errs [4]error
		_, errs[0] = c.EnterResult(t.Context(), seen, tournament.Result{Answers: radioDestroyed})
		_, errs[1] = c.SubmitSheet(t.Context(), c.secret(1), hall.Sheet{Answers: radioDestroyed, Terms: terms})
		_, errs[2] = accepting.Accept(t.Context(), claims[0].Latest(), claims[0].Latest())
		_, errs[3] = acceptingAll.AcceptAll(t.Context(), claims)
		for way, err := range errs {
			if err == nil || msg.TextOf(err).Key != "hall.terms_changed" {
				t.Errorf("%s, way %d: %v", name, way, err)
			}
		}
		c.enters(radioDestroyed)
	}
}

func TestSwappingSidesNeverTurnsAWaitingSubmissionRound(t *testing.T) {
	c := atTheRadioStation(t)
	link := c.secret(1)
	c.sends(1, radioDestroyed, hall.Waiting)
	_, err := c.SwapSides(t.Context(), c.at(1))
	asksAbout(t, "hall.reports_turned", err)
	c.must(c.Confirmed().SwapSides(t.Context(), c.at(1)))
	c.waits("after the swap")
	if c.secret(1) != link {
		t.Error("the printed link has died")
	}
	c.undoes(1)
	c.waits("after the undo", radioDestroyed)

	c.sends(2, vp(9, 1), hall.Waiting)
	c.must(c.SwapSides(t.Context(), c.at(2)))
	if len(c.Snapshot().Claims()) != 2 {
		t.Error("totals, which no side changes, no longer wait")
	}
}

func TestARulingThatRescoresAWaitingSubmissionAsksFirst(t *testing.T) {
	c := inTheHall(t, "review")
	sheet := rules.Answers{"objective1": "a", "objective2": "empty", "objective3": "empty"}
	c.sends(1, sheet, hall.Waiting)
	_, err := c.Set(t.Context(), rules.Values{"empty_objective": "nobody"})
	asksAbout(t, "hall.report_rescored", err)
	c.must(c.Confirmed().Set(t.Context(), rules.Values{"empty_objective": "nobody"}))
	c.waits("after the ruling", sheet)
}

func TestAPhoneCorrectsOnlyItsOwnWord(t *testing.T) {
	c := inTheHall(t, "review")
	c.phoneSends("alfa", vp(20, 8), hall.Waiting)
	c.phoneSends("alfa", vp(20, 9), hall.Waiting)
	c.waits("after a correction", vp(20, 9))
	c.phoneSends("bravo", vp(20, 9), hall.Waiting)
	c.waits("after a confirmation", vp(20, 9))
	c.phoneSends("alfa", vp(30, 0), hall.Disputed)
	c.waits("once one of the two says otherwise", vp(20, 9), vp(30, 0))
	c.phoneSends("bravo", vp(30, 0), hall.Waiting)
	c.must(c.AcceptAll(t.Context(), c.Snapshot().Claims()))
	c.phoneSends("bravo", vp(20, 8), hall.Disputed) // the desk never decided against it
	c.phoneSends("bravo", vp(30, 0), hall.Counted)
	c.waits("once the dispute is withdrawn")
}

func TestASheetThatChangesOnlyADetailIsHeard(t *testing.T) {
	d, err := Create(t.Context(), filepath.Join(t.TempDir(), "cup"+Extension), Window, Plan{Game: "twilight-struggle", Settings: rules.Values{"bidding": "on", "phone_reports": "trust"}})
	c := cup{Desk: d, tb: t}
	c.must(Receipt{}, err)
	defer func() { _ = d.Close() }()
	for _, name := range []string{"Alfa Sample", "Bravo Sample"} {
		c.must(c.AddPlayer(t.Context(), tournament.Profile{Name: name}))
	}
	c.pair()
	c.must(Receipt{}, c.MakeLinks(t.Context()))
	sheet := func(bid string) rules.Answers {
		return rules.Answers{"us": "a", "bid": bid, "winner": "a", "ending": "defcon", "turn": "4"}
	}
	c.sends(1, sheet("2"), hall.Counted)
	c.sends(1, sheet(""), hall.Counted)
	c.sends(1, sheet("3"), hall.Disputed)
}

func TestASettledDisputeComesBackOnlyWhenItsSettlingIsTakenBack(t *testing.T) {
	c := inTheHall(t, "review")
	c.enters(vp(20, 8))
	c.sends(1, vp(8, 20), hall.Disputed)
	latest := c.Snapshot().Claims()[0].Latest()
	c.must(c.Accept(t.Context(), latest, latest))
	accepted := c.Snapshot().Undo
	if again, err := c.Accept(t.Context(), latest, latest); err != nil || len(again.Warnings) != 1 {
		t.Errorf("accepting twice: %+v, %v", again, err)
	}
	c.enters(vp(20, 8))
	c.waits("after a correction back")
	c.must(c.ClearResult(t.Context(), c.at(1)))
	c.waits("without a result")
	c.undoes(2)
	c.must(c.Confirmed().Revert(t.Context(), accepted.ID))
	c.waits("after reverting the acceptance", vp(8, 20))

	c.enters(vp(20, 8))
	c.waits("after saving the result unchanged")
	c.undoes(1)
	c.must(c.Dismiss(t.Context(), latest))
	c.must(c.Dismiss(t.Context(), latest))
	c = c.reopened()
	c.waits("once set aside")
	c.undoes(1)
	c.waits("after undoing that", vp(8, 20))
	c.must(c.ClearResult(t.Context(), c.at(1)))
	c.waits("once the result that it disputes is gone", vp(8, 20))
	if v, err := c.Verify(t.Context()); err != nil || len(v.Faults) > 0 {
		t.Errorf("verify: %+v, %v", v, err)
	}
}

func TestARoundThatIsPairedAgainStartsWithoutSubmissions(t *testing.T) {
	for name, takeBack := range map[string]func(cup){
		"removed": func(c cup) { c.must(c.Confirmed().RemoveRound(t.Context(), 1)) },
		"undone":  func(c cup) { c.undoes(1) },
	} {
		c := inTheHall(t, "review")
		link := c.secret(1)
		c.phoneSends("alfa", vp(20, 8), hall.Waiting)
		takeBack(c)
		c.pair()
		if c.secret(1) != link {
			t.Fatal("the draw is another, so this proves nothing")
		}
		c.waits(name + " and paired again")
		if name == "removed" {
			c.undoes(2)
			c.waits("with both undone", vp(20, 8))
		}
		c.phoneSends("alfa", vp(20, 8), hall.Waiting)
	}
}

func TestExtraTimeGoesWhereItsGameGoes(t *testing.T) {
	c := inTheHall(t, "review")
	has := func(when string, want map[int]time.Duration) {
		t.Helper()
		if got := c.reopened().Snapshot().Timer().Extra; !maps.Equal(got, want) {
			t.Errorf("%s, the extra time is %v", when, got)
		}
	}
	c.must(c.AddTime(t.Context(), 1, 5))
	c.must(c.AddTime(t.Context(), 2, 7))
	c.must(c.MoveGame(t.Context(), c.at(1), 2))
	has("after an exchange of tables", map[int]time.Duration{1: 7 * time.Minute, 2: 5 * time.Minute})
	c.must(c.AddTime(t.Context(), 2, 1))
	second := func(table int) tournament.Player { return c.Event().Player(c.at(table).Seats[rules.B].Player) }
	c.must(c.Swap(t.Context(), 1, second(1), second(3)))
	has("after a swap of players", map[int]time.Duration{2: 6 * time.Minute})
	c.undoes(2)
	has("after undoing both", map[int]time.Duration{1: 6 * time.Minute, 2: 7 * time.Minute})
}

func TestExtraTimeInAFileOfFormat1FindsItsGame(t *testing.T) {
	c, folder := cup{tb: t}, t.TempDir()
	c.must(Receipt{}, os.CopyFS(folder, os.DirFS("testdata")))
	d, err := Open(t.Context(), filepath.Join(folder, "format-1"+Extension), Window)
	c.must(Receipt{}, err)
	defer func() { _ = d.Close() }()
	if got := d.Snapshot().Timer().Extra; !maps.Equal(got, map[int]time.Duration{3: 10 * time.Minute}) {
		t.Errorf("the extra time is %v", got)
	}
}
