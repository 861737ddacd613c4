package desk

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// inTheHall returns an event whose first round is being played, with links.
func inTheHall(t *testing.T, phones string) cup {
	t.Helper()
	c := newCup(t, 8, rules.Values{"phone_reports": phones, "scenario_list": "village"})
	c.pair()
	c.must(Receipt{}, c.MakeLinks(t.Context()))
	return c
}

func (c cup) at(table int) tournament.Game { return c.Event().Games(1)[table-1] }

func (c cup) secret(table int) string { return c.Snapshot().Hall.Secret(c.Event(), c.at(table)) }

func vp(a, b int) rules.Answers { return rules.Answers{"vp_a": fmt.Sprint(a), "vp_b": fmt.Sprint(b)} }

func (c cup) sends(table int, answers rules.Answers, want hall.Fate) {
	c.tb.Helper()
	if got, err := c.SubmitSheet(c.tb.Context(), c.secret(table), hall.Sheet{Answers: answers}); got != want || err != nil {
		c.tb.Fatalf("%v at table %d is %q, and not %q: %v", answers, table, got, want, err)
	}
}

func TestAWaitingSubmissionSurvivesARestartAndIsNotWhatUndoTakesBack(t *testing.T) {
	c := inTheHall(t, "review")
	before := c.Snapshot()
	c.sends(1, vp(17, 12), hall.Waiting)
	c.sends(1, vp(17, 12), hall.Waiting)
	c.must(c.StartClock(t.Context()))
	c = c.reopened()
	claims := c.Snapshot().Claims()
	if len(claims) != 1 || claims[0].Disputed() || c.at(1).Finished() || c.Snapshot().Undo.ID != before.Undo.ID {
		t.Fatalf("the claims are %+v, and undo would take back %v", claims, c.Snapshot().Undo)
	}
	c.must(c.Accept(t.Context(), claims[0].Latest(), claims[0].Latest()))
	if !maps.Equal(c.at(1).Answers, vp(17, 12)) || len(c.Snapshot().Claims()) > 0 {
		t.Fatalf("once accepted, the game is %+v", c.at(1))
	}
	c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	if len(c.Snapshot().Claims()) != 1 || !c.Snapshot().Timer().Running() {
		t.Error("undo lost the submission, or stopped the clock")
	}
}

func TestAnotherProcessFollowsTheHallWithoutReadingTheEventAgain(t *testing.T) {
	c := inTheHall(t, "review")
	other := c.reopened()
	event, told := other.Event(), 0
	defer other.Watch(func() { told++ })()
	c.sends(1, vp(1, 0), hall.Waiting)
	c.sends(2, vp(1, 0), hall.Waiting)
	other.must(Receipt{}, other.Refresh(t.Context()))
	c.must(c.Announce(t.Context(), " Lunch\n at one "))
	for range 2 {
		other.must(Receipt{}, other.Refresh(t.Context()))
	}
	if s := other.Snapshot(); s.Event != event || len(s.Claims()) != 2 || s.Hall.Announcement != "Lunch at one" || told != 2 {
		t.Errorf("it was told %d times, and has %+v", told, s.Hall)
	}
}

func TestADecisionOnSubmissionsThatHaveChangedIsRefused(t *testing.T) {
	c := inTheHall(t, "review")
	c.sends(1, vp(20, 8), hall.Waiting)
	seen := c.Snapshot().Claims()
	c.reopened().sends(1, vp(8, 20), hall.Disputed)
	_, accepting := c.Accept(t.Context(), seen[0].Latest(), seen[0].Latest())
	_, dismissing := c.Dismiss(t.Context(), seen[0].Latest())
	c.must(c.AcceptAll(t.Context(), seen))
	if msg.CodeOf(accepting) != msg.CodeConflict || msg.CodeOf(dismissing) != msg.CodeConflict || c.at(1).Finished() {
		t.Errorf("accepting: %v; dismissing: %v; the game: %+v", accepting, dismissing, c.at(1))
	}
}

func TestDetailsThatComeToTheRecordedTotalsAreNoDispute(t *testing.T) {
	c := inTheHall(t, "review")
	details := rules.Answers{"objective1": "a", "objective2": "a", "objective3": "b", "kills_a": "2"}
	totals := hall.OutcomeOf(c.Event(), c.at(1), details).VP
	c.must(c.EnterResult(t.Context(), c.at(1), tournament.Result{Answers: vp(totals[0], totals[1])}))
	c.sends(1, details, hall.Counted)
	details["kills_a"] = "3"
	c.sends(1, details, hall.Disputed)
}

func TestTypingASheetOverASubmissionSaysWhatWasSent(t *testing.T) {
	c := inTheHall(t, "review")
	for table, typed := range map[int]rules.Answers{1: vp(20, 8), 2: vp(8, 20)} {
		c.sends(table, vp(20, 8), hall.Waiting)
		receipt, err := c.EnterResult(t.Context(), c.at(table), tournament.Result{Answers: typed})
		if warned := strings.Contains(fmt.Sprint(receipt.Warnings), "hall.overruled"); err != nil || warned != (table == 2) {
			t.Errorf("table %d: %v, %v", table, receipt.Warnings, err)
		}
	}
	if claims := c.Snapshot().Claims(); len(claims) > 0 {
		t.Errorf("%+v still waits", claims)
	}
}

func TestImportingAResultOverASubmissionSaysWhatWasSent(t *testing.T) {
	c := inTheHall(t, "review")
	c.sends(1, vp(20, 8), hall.Waiting)
	c.sends(2, vp(5, 4), hall.Waiting)
	seats := c.at(1).Seats
	row := tournament.Entry{Round: 1, Names: [2]string{c.Event().Player(seats[0].Player).Name, c.Event().Player(seats[1].Player).Name}, Answers: vp(8, 20)}
	receipt, err := c.ImportResults(t.Context(), []tournament.Entry{row})
	if err != nil || strings.Count(fmt.Sprint(receipt.Warnings), "hall.overruled") != 1 {
		t.Errorf("got %v, %v", receipt.Warnings, err)
	}
}

func TestALinkDiesWithItsPairingAndComesBackWithAnUndo(t *testing.T) {
	c := inTheHall(t, "review")
	first, untouched := c.secret(1), c.secret(3)
	c.sends(1, vp(1, 0), hall.Waiting)
	opens := func(secret string) bool {
		_, err := c.Snapshot().Hall.GameFor(c.Event(), secret)
		return err == nil
	}
	player := func(table int) tournament.Player { return c.Event().Player(c.at(table).Seats[rules.B].Player) }
	c.must(c.Confirmed().Swap(t.Context(), 1, player(1), player(2)))
	if opens(first) || !opens(untouched) || len(c.Snapshot().Claims()) > 0 {
		t.Error("after a swap the wrong links work, or a submission has gone to other players")
	}
	c.must(c.Undo(t.Context(), c.Snapshot().Undo))
	if !opens(first) || len(c.Snapshot().Claims()) != 1 {
		t.Error("after the undo the link or the submission is gone")
	}
	twin := inTheHall(t, "review")
	if _, err := twin.SubmitSheet(t.Context(), first, hall.Sheet{Answers: vp(1, 0)}); msg.CodeOf(err) != msg.CodeNotFound {
		t.Errorf("an event with the same seed took the link: %v", err)
	}
}

func TestNoPhoneEverChangesAResultAndNoSubmissionIsLostUnseen(t *testing.T) {
	for seed := range uint64(4) {
		c, rng := inTheHall(t, [...]string{"review", "trust"}[seed%2]), rand.New(rand.NewPCG(seed, 0))
		for range 40 {
			table, answers, claims := 1+rng.IntN(2), vp(rng.IntN(7), 3), c.Snapshot().Claims()
			switch move := rng.IntN(8); {
			case move == 0 && len(claims) > 0:
				c.must(c.Accept(t.Context(), claims[0].Latest(), claims[0].Submissions[0].ID))
			case move == 1 && len(claims) > 0:
				c.must(c.Dismiss(t.Context(), claims[0].Latest()))
			case move == 2 && c.at(table).Finished():
				c.must(c.ClearResult(t.Context(), c.at(table)))
			default:
				c.checkSending(table, answers)
			}
		}
		if got, want := fmt.Sprint(c.reopened().Snapshot().Hall), fmt.Sprint(c.Snapshot().Hall); got != want {
			t.Errorf("seed %d: the file has\n%s\nand memory\n%s", seed, got, want)
		}
	}
}

func (c cup) checkSending(table int, answers rules.Answers) {
	c.tb.Helper()
	before := c.at(table)
	fate, err := c.SubmitSheet(c.tb.Context(), c.secret(table), hall.Sheet{Answers: answers})
	after, waiting := c.at(table), c.Snapshot().Hall.ClaimOn(c.Event(), c.at(table)).Submissions
	kept := 0
	for _, r := range waiting {
		if maps.Equal(r.Answers, answers) {
			kept++
		}
	}
	sound := map[hall.Fate]bool{
		hall.Counted:   maps.Equal(after.Answers, answers),
		hall.Waiting:   kept == 1 && len(waiting) == 1 && !after.Finished(),
		hall.Disputed:  kept == 1 && (len(waiting) > 1 || after.Finished()),
		hall.Overruled: kept == 0 && after.Finished(),
		"":             msg.CodeOf(err) == msg.CodeConflict && len(waiting) >= 4,
	}[fate]
	if mayCount := !before.Finished() && c.Event().Settings().TrustPhones; !sound || (!mayCount && !after.Equal(before)) {
		c.tb.Fatalf("%v is %q (%v): the result went from %v to %v, and %v wait", answers, fate, err, before.Answers, after.Answers, waiting)
	}
}

func TestTheClockIsRightAfterARestartAndFreshInTheNextRound(t *testing.T) {
	c := inTheHall(t, "review")
	c.must(c.StartClock(t.Context()))
	c.must(c.AddTime(t.Context(), 0, 10))
	c.must(c.AddTime(t.Context(), 2, 5))
	c.must(c.StartClock(t.Context()))
	timer := c.reopened().Snapshot().Timer()
	if later := timer.Since.Add(time.Hour); timer.Left(1, later) != 70*time.Minute || timer.Left(2, later) != 75*time.Minute {
		t.Errorf("an hour on, the clock is %+v", timer)
	}
	c.must(c.PauseClock(t.Context()))
	if timer, now := c.reopened().Snapshot().Timer(), time.Now(); !timer.Begun() || timer.Left(0, now) != timer.Left(0, now.Add(time.Hour)) {
		t.Errorf("paused, the clock is %+v", timer)
	}
	if _, err := c.ResetClock(t.Context()); !errors.As(err, new(*Question)) {
		t.Errorf("a reset did not ask: %v", err)
	}
	if _, err := c.AddTime(t.Context(), 9, 5); msg.CodeOf(err) != msg.CodeNotFound {
		t.Errorf("extra time for a table without a game: %v", err)
	}
	for table := 1; table <= 4; table++ {
		c.must(c.EnterResult(t.Context(), c.at(table), totalsFor(c.at(table))))
	}
	c.pair()
	if timer := c.Snapshot().Timer(); timer.Begun() || timer.Left(2, time.Now()) != 2*time.Hour {
		t.Errorf("in the next round, the clock is %+v", timer)
	}
}

func TestTheAddressOnPaperChangesOnlyWhenTheServerIsNoLongerThere(t *testing.T) {
	c := inTheHall(t, "review")
	const wifi, cable, proxy = "http://192.168.1.20:8420", "http://10.0.0.2:8420", "https://cup.example.org"
	serving := func(want string, warnings int, addresses ...string) {
		t.Helper()
		receipt, err := c.Serving(t.Context(), addresses)
		if got := c.Snapshot().Hall.Address; got != want || len(receipt.Warnings) != warnings || err != nil {
			t.Errorf("at %v the address is %q, with %v and %v", addresses, got, receipt.Warnings, err)
		}
	}
	serving(wifi, 0, wifi, cable)
	serving(wifi, 0, cable, wifi)
	serving(wifi, 0)
	serving(cable, 1, cable)
	c.must(c.SetAddress(t.Context(), proxy+"/"))
	for _, bad := range []string{"192.168.1.20", "javascript://x", proxy + "/cup", proxy + "?x", "http://me:word@cup", "http://"} {
		if _, err := c.SetAddress(t.Context(), bad); msg.CodeOf(err) != msg.CodeInvalid {
			t.Errorf("%q: %v", bad, err)
		}
	}
	serving(proxy, 0, wifi)
}
