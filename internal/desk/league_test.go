package desk

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"arbitro/internal/i18n"
	"arbitro/rules"
	"arbitro/tournament"
)

var nineToOne = tournament.Result{Answers: rules.Answers{"vp_a": "9", "vp_b": "1"}}

// everyLeagueFeature fills the columns of a doubles league, which everyFeature's event cannot also be.
func everyLeagueFeature(t *testing.T) cup {
	t.Helper()
	c := newCup(t, 4, rules.Values{"format": "league", "league_opponents": "3", "date": "2020-03-14", "doubles": "yes"})
	c.must(c.SetPartners(t.Context(), c.player("Sample 1"), [2]tournament.Person{{Name: "Ann Sample", Club: "Sample Club", Army: "Germany"}, {Name: "Bob Sample"}}))
	c.pair()
	c.must(c.RecordGame(t.Context(), tournament.Arrangement{Players: [2]tournament.PlayerID{2, 1}, Played: "2020-03-20"}, nineToOne))
	return c
}

func TestALeaguesResultsAreDatedAndItsHistoryNamesNoRound(t *testing.T) {
	c := everyLeagueFeature(t)
	league, _ := c.Event().League()
	want := league.Games()[slices.IndexFunc(league.Games(), tournament.Game.Finished)]
	if seat, _ := want.SeatOf(2); c.Event().Outcome(want).VP[seat] != 9 || league.Dates(want).Played != "2020-03-20" {
		t.Errorf("got %+v on %v", want, league.Dates(want))
	}

	typed, _ := league.Open(tournament.Arrangement{Players: [2]tournament.PlayerID{3, 4}})
	receipt, err := c.EnterResult(t.Context(), typed, nineToOne)
	c.must(receipt, err)
	if said := i18n.For(i18n.English).Text(receipt.Text); !strings.HasPrefix(said, "Game ") {
		t.Errorf("it says %q", said)
	}
	dated, _ := c.Event().League()
	if played := dated.Dates(typed).Played; time.Since(played.Time()).Abs() > 48*time.Hour {
		t.Errorf("it is dated %q", played)
	}

	_, err = c.RemoveGame(t.Context(), want)
	if _, asks := errors.AsType[*Question](err); !asks {
		t.Errorf("removing a result gave %v", err)
	}
	verified, err := c.Verify(t.Context())
	if err != nil || verified.Rounds != 1 || len(verified.Faults)+len(verified.ByHand) > 0 {
		t.Errorf("got %+v, %v", verified, err)
	}
}

func TestAGamesLinkOpensItHoweverLongTheLeague(t *testing.T) {
	c := newCup(t, 5, rules.Values{"format": "league", "league_meetings": "99"})
	var entries []tournament.Entry
	for i := range 300 {
		entries = append(entries, tournament.Entry{Names: [2]string{"Sample 1", c.Event().Players()[1+i%4].Name}})
	}
	c.must(c.ImportResults(t.Context(), entries))
	c.must(Receipt{}, c.MakeLinks(t.Context()))
	event, controls := c.Event(), c.Snapshot().Hall
	for _, g := range event.State().Games {
		if opened, err := controls.GameFor(event, controls.Secret(event, g)); err != nil || opened.Table != g.Table {
			t.Fatalf("the link of game %d opens game %d: %v", g.Table, opened.Table, err)
		}
	}
}

func TestTheHistoryNamesASettingThatALeagueHasNoUseFor(t *testing.T) {
	c := newCup(t, 2, rules.Values{"format": "league"})
	receipt, err := c.Set(t.Context(), rules.Values{"rounds": "7"})
	c.must(receipt, err)
	if said := i18n.For(i18n.English).Text(receipt.Text); !strings.Contains(said, "Rounds") || !strings.Contains(said, "7") {
		t.Errorf("it says %q", said)
	}
}
