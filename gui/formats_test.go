package gui

import (
	"context"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestALeaguesGameIsRecordedFromTheKeyboard(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "league", Seed: 1, Players: 4, Rounds: 3, Language: i18n.English})
	o.sees("Record a game")
	for _, keys := range []string{"brav\ndelt\n2/2/2020\n", "alfa\nbrav\n\n"} {
		o.ctrl(fyne.KeyReturn)
		o.types(keys)
		o.types("17\n12\n")
	}
	league, _ := o.event().League()
	first := league.Games()[0]
	if first.Seats[rules.A].Player != 2 || o.event().Outcome(first).VP != [2]int{17, 12} || len(league.Games()) != 2 {
		t.Fatalf("got %+v\n%s", league.Games(), o.text())
	}
	o.sees("Played: 2 of 2", "Game 2: Alfa Sample 17–12 Bravo Sample")

	o.types("1\n")
	o.sees("2 February 2020")
	o.clicks("More")
	o.clicks("Change the dates…")
	o.types("3/2/2020\n")
	o.sees("3 February 2020")
}

func TestALeaguesGamesAreCopiedForAChatWithoutThoseOfALeaver(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "league", Seed: 1, Players: 4, Rounds: 3, Language: i18n.English})
	for _, a := range []tournament.Arrangement{
		{Players: [2]tournament.PlayerID{1, 2}},
		{Players: [2]tournament.PlayerID{2, 3}, Due: "2020-02-03"},
		{Players: [2]tournament.PlayerID{3, 4}, Due: "2020-02-01"},
	} {
		o.frame.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.AddGame(ctx, a) })
	}
	o.frame.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) { return d.Drop(ctx, d.Event().Player(4)) })
	o.frame.Show(host.Round)
	o.sees("Not played")
	o.clicks("More")
	o.clicks("Copy as text for a chat")
	want := "Sample event · Games\nGame 2: Bravo Sample – Charlie Sample · Overdue since 3 February 2020\nGame 1: Alfa Sample – Bravo Sample"
	if got := o.App.Clipboard().Content(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheStandingsOpenAtTheFirstGroup(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "groups", Seed: 1, Players: 16, Rounds: 3, Played: 2, Language: i18n.English})
	o.frame.Show(host.Standings)
	o.sees("Group A · Standings after round 2")
}
