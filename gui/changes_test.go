package gui

import (
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/actions"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/sample"
	"arbitro/rules"
)

func TestALateArrivalIsSeatedAgainstTheByeWithOneClick(t *testing.T) {
	o := atRound(t, 5)
	bye := o.event().Byes(1)[0].Player
	o.ctrl(fyne.Key1)
	o.types("Zulu Sample\n")
	o.clicks("Round")
	o.sees("No game: Zulu Sample")
	o.clicks("Seat in round 1")
	if g := o.gameAt(3); g.Seats[rules.A].Player != bye || len(o.event().Byes(1)) != 0 {
		t.Errorf("table 3 is %+v", g)
	}
}

func TestASwapThatCostsAResultShowsThatFirst(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\nt5\n3\n")
	first, other := o.event().Player(o.gameAt(1).Seats[rules.A].Player), o.event().Player(o.gameAt(2).Seats[rules.B].Player)
	actions.PlayerItems(o.frame.Host, first)[0].Action()
	o.types(other.Name + "\n")
	o.sees("The result of table 1 in round 1 would be removed.")
	o.types("\n") // a stray Enter declines
	o.tableHas(1, rules.Answers{"vp_a": "5", "vp_b": "3"})

	actions.PlayerItems(o.frame.Host, first)[0].Action()
	o.types(other.Name + "\n")
	o.clicks("Go ahead")
	if g := o.gameAt(1); g.Finished() || g.Seats[rules.A].Player != other.ID {
		t.Errorf("table 1 is %+v", g)
	}
}

func TestAGameSaysWhyItWasPaired(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\n")
	o.clicks("More")
	o.clicks("Why this game?")
	o.sees("had 0 points, and was number 1 in the pairing order.")
}

func TestTheCutIsMadeDrawnAndUndone(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 8, Rounds: 3, Played: 2, Language: i18n.English})
	o.clicks("More")
	o.clicks("Make a knock-out cut…")
	o.types("2\n")
	o.sees("1 planned round would not be played.")
	o.clicks("Go ahead")
	table := strconv.Itoa(o.event().Games(3)[0].Table)
	o.types(table + "\n4\n4\n\n")
	o.sees("The game is drawn. Say who goes through.")
	o.types("2\n") // it could be the next table's number
	o.sees("Does the paper of table " + table + " say this?")
	o.types("y")
	o.clicks("Standings")
	o.clicks("Show the bracket")
	o.sees("Final standings", "Table "+table)

	o.ctrl(fyne.KeyU)
	o.ctrl(fyne.KeyU)
	o.sees("Pair round 3", "Standings after round 2")
}

func TestOneOldChangeIsRevertedAndTheDrawsAreVerified(t *testing.T) {
	o := atRound(t, 4)
	o.types("1\nt5\n3\n2\nt1\n2\n")
	o.clicks("History")
	o.types("↓")
	o.clicks("Revert only this")
	o.clicks("Go ahead")
	o.tableHas(1, nil)
	o.tableHas(2, rules.Answers{"vp_a": "1", "vp_b": "2"})
	o.clicks("Verify the draws")
	o.sees("The draws follow from the seed", "again: 1. Layouts: 2.")
}

func TestTheFootOfTheWindowFollowsAChangeFromElsewhere(t *testing.T) {
	o := atRound(t, 4)
	o.ctrl(fyne.Key1)
	o.types("Zulu Sample\n")
	warning := o.Text(msg.Key("change.not_seated").Int("Round", 1))
	o.sees(warning)
	if _, err := o.elsewhere().RemoveRound(t.Context(), 1); err != nil {
		t.Fatal(err)
	}
	o.notice()
	o.sees("Command line · " + o.Text(msg.Key("log.round_removed").Int("Round", 1)))
	if strings.Contains(o.text(), warning) {
		t.Error("the warning outlived its round")
	}
}
