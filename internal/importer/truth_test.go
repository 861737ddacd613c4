package importer

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arbitro/internal/exporter"
	"arbitro/rules"
	"arbitro/tournament"
)

func TestRunningTotalsAreNeverTakenForTheResult(t *testing.T) {
	for data, want := range map[string][]string{
		"Board,Player 1,Score,Result,Score,Player 2 / 1,Ann,2,0-1,1,Bob": {"Line 2", "“Result” and “Score”", "Ignore one"},
		"Player 1,Score,Result,Score,Player 2 / Ann,2,½-½,1,Bob":         {"Line 2", "“½-½”"},
		"Player 1,Pts,Result,Pts,Player 2 / Ann,2,,1,Bob":                {"Line 2", "running totals"},
		"Player,Score,Opponent,Score,Result / Ann,6,Bob,3,Loss":          {"Bob is given as the winner", "3 against 6"},
		"P1,P2,VP 1,VP 2,Winner / Ann,Bob,6,3,Bob":                       {"Bob is given as the winner"},
		"P1,P2,VP 1,VP 2,Result / Ann,Bob,6,3,0-1":                       {"Bob is given as the winner"},
		"Winner,Loser,Score / Ann,Bob,3-20":                              {"Ann is given as the winner"},
		"Winner,Loser / Ann,Bob":                                         {"both totals"},
		"P1,P2,VP 1,VP 2,Notes / Cy,Di,1,2 / Ann,Bob,,,,17,12":           {"Line 3"},
		"P1\tP2\tVP 1\tVP 2 / Cy\tDi\t1\t2 / Ann\tBob\t\t\t17\t12":       {"Line 3", "“17” stands in column 5"},
	} {
		_, err := fill(newEvent(t, "generic", nil, quartet...), lines(data))
		refusal(t, err, want...)
	}
}

func TestAScoreIsFoundWhereverItWasTyped(t *testing.T) {
	for _, data := range []string{
		"Round,Winner,Winner score,Opponent,Opponent score / 1,Ann,17,Bob,12",
		"Sconfitto;PV sconfitto;Vincitore;PV vincitore / Bob;12;Ann;17",
		"P1,P2,VP 1,VP 2,Result / Ann,Bob,17,12,1-0",
		"round,player_a,player_b,vp_a,vp_b,side_a;; / 1,Ann,Bob,,,;17;12",
		`round,player_a,player_b,vp_a,vp_b;PV B;PV A / "1,""Ann"",Bob,,";12;17`,
		"round,player_a,player_b,vp_a,vp_b;; / 1,Ann,Bob,17,12;;",
		edited(t, workbook(t, [][]any{{"Saved"}, {"round,player_a,player_b,vp_a,vp_b"}, {"1,Ann,Bob,,", 17, 12}}),
			func(book *excelize.File) error { return book.RemoveCol("Saved", "A") }),
	} {
		event := newEvent(t, "generic", nil, quartet[:2]...)
		if _, err := fill(event, lines(data)); err != nil || gamesOf(event) != "1: A 17 B 12" {
			t.Errorf("%.80q: got %s, %v", data, gamesOf(event), err)
		}
	}
}

func TestHeadingsAndPlaceholdersAreNoPlayers(t *testing.T) {
	for _, data := range []string{
		"Members / Ann / May Be / Bob",
		"Club roster / Ann / TBD / May Be / ??? / Bob / Posto libero 2",
		"Name,Club / Ann, / T.B.D.,Lupi / May Be, / NAME,CLUB / Your name here, / Bob, / BYE,",
		"#;Warrior name / 1;Ann / 2;May Be / 3;Bob",
		"Warrior,Contact / Ann,a@example.org / May Be,m@example.org / Bob,b@example.org",
	} {
		event := newEvent(t, "generic", nil)
		if _, err := enter(event, lines(data)); err != nil || rosterOf(event) != "Ann; May Be; Bob" {
			t.Errorf("%s: got %s, %v", data, rosterOf(event), err)
		}
	}
}

func TestAWorkbookIsReadAsItIsMeant(t *testing.T) {
	file := edited(t, workbook(t, [][]any{{"List"}, {"Name", "Club", "Phone"}, {"Ann", "Lupi"}, {"Bob"}, {"Cy"}, {"Di", nil, 1}, {nil, nil, 2}}), func(book *excelize.File) error {
		return errors.Join(book.MergeCell("List", "C2", "C4"), book.MergeCell("List", "B5", "B6"), book.SetRowVisible("List", 3, false))
	})
	event := newEvent(t, "generic", nil)
	summary, err := enter(event, file)
	check(t, err)
	if got := rosterOf(event); got != "Ann/Lupi; Cy/Lupi; Di" {
		t.Errorf("got %s", got)
	}
	mentions(t, summary, "line 3 (“Bob, Lupi”), which is hidden")

	for _, format := range []string{"0", "#,##0", `0 "days"`, "[Red]0;[Magenta]-0"} {
		rounded := edited(t, workbook(t, [][]any{{"Round 1"}, {"P1", "P2", "VP 1", "VP 2"}, {"Ann", "Cy", 12.5, 1700}}), func(book *excelize.File) error {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
			return errors.Join(err, book.SetCellStyle("Round 1", "D2", "E2", style))
		})
		_, err = fill(event, rounded)
		refusal(t, err, "Sheet “Round 1”. Line 2", "“12.5”")
	}
}

func TestWinnersAloneMakeResultsWhereTheGameNamesOne(t *testing.T) {
	for _, data := range []string{"US,USSR,Winner / Ann,Bob,USSR / Cy,Di,Draw", "Winner,Loser,Result / Bob,Ann, / Cy,Di,Draw"} {
		event := newEvent(t, "twilight-struggle", nil, quartet...)
		for range 2 {
			_, err := fill(event, lines(data))
			check(t, err)
		}
		var points []string
		for _, row := range event.Standings(1).Rows {
			points = append(points, fmt.Sprint(event.Player(row.Player).Name, row.Points))
		}
		if got := strings.Join(points, " "); got != "Bob2 Cy1 Di1 Ann0" {
			t.Errorf("%s: got %s", data, got)
		}
	}
	event := newEvent(t, "twilight-struggle", nil, quartet...)
	for _, data := range []string{"Round,US,USSR,Winner,Turn,Ending / 1,Ann,Bob,Bob,4,DEFCON", "Round,US,USSR,Winner / 1,Ann,Bob,Bob"} {
		_, err := fill(event, lines(data))
		check(t, err)
	}
	if got := event.Games(1)[0].Answers; got["turn"] != "4" {
		t.Errorf("a list that knows less left %v", got)
	}
}

func TestAllOfAListsProblemsAreGivenAtOnce(t *testing.T) {
	_, err := enter(newEvent(t, "operation-ww2", nil), lines("Name,Faction,Units / Ann,,99 / Bob,Swiss,many / ann,,"))
	refusal(t, err, "4 problems:\nLine 2", "\nLine 3: Column “Faction”", "\nLine 3: Column “Units”", "\nLine 4")

	_, err = fill(newEvent(t, "generic", rules.Values{"rounds": "2"}, quartet...),
		lines("Round,A,B,Score / 1,Ann,Zed,1-0 / 1,Cy,Di,soon / 2,Zed,Yan,1-0 / 2,Cy,Cy,1-0 / 3,Ann,Bob,1-0 / 4,Ann,Cy,1-0"))
	refusal(t, err, "5 problems:\nLine 2", "“Zed”", "enter the player first", "\nLine 3", "“soon”", "\nLine 4", "“Yan”", "\nLine 5", "\nLine 6", "rounds=4")

	_, err = enter(newEvent(t, "generic", nil), strings.Repeat("Ann\n", 500))
	refusal(t, err, "more than 50 problems")
}

func TestThePreviewSaysWhoIsNewAndWhatDiffers(t *testing.T) {
	event := newEvent(t, "operation-ww2", nil)
	_, err := enter(event, lines("Name,Faction / Ann,Axis"))
	check(t, err)
	for data, want := range map[string][]string{
		"Name,Faction / Ann,Axis":      {"has all of this already"},
		"Name,Faction / Ann,Allies":    {"would change nothing", "Ann (Faction: Allies in the list, Axis on the roster)"},
		"Name / Ann / Bob / Cy":        {"2 new players", "New to the roster: Bob and Cy."},
		"Name,RSVP / Bob,Waiting list": {"would change nothing"},
	} {
		list, err := ReadRoster(Source{Data: []byte(lines(data))}, event)
		check(t, err)
		o, err := list.PreviewRoster()
		check(t, err)
		mentions(t, english(o.Verdict())+english(o.Remarks(nil)...), want...)
	}
}

func TestT3KeepsNamesakesApartAndGetsItsNamesBack(t *testing.T) {
	for _, name := range []string{"D\x92Alfa\xb3 ", "Łukasz"} {
		first, second := "101||"+name+"||Sample||||||Pisa||", "102||"+name+"||Sample||||||Oslo|| Lupi "
		file := "#GoePP||x\r\n#Cup||x\r\n#TID-7||x\r\n#2||x\r\n" + first + "||0||0||1||0||x\r\n" + second + "||0||0||1||0||x\r\n"
		event := newEvent(t, "generic", nil)
		summary, err := enter(event, file)
		check(t, err)
		mentions(t, summary, "Sample (101) and", "Sample (102)")
		p := event.Players()[0]
		p.Name = "Renamed"
		check(t, event.EditPlayer(p.ID, p.Profile))
		_, err = enter(event, file)
		check(t, err)
		if len(event.Players()) != 2 {
			t.Errorf("importing again gave %s", rosterOf(event))
		}
		mentions(t, exported(t, event, exporter.Export{Content: exporter.T3}), "\n"+first+"||", "\n"+second+"||")
	}
}

func TestARoundRobinGoesOnFromItsExportAndItsPairingsComeBack(t *testing.T) {
	settings := rules.Values{"format": "round-robin"}
	event, again := newEvent(t, "generic", settings, append(trio, quartet...)...), newEvent(t, "generic", settings)
	playAtRandom(t, event, 2, rand.New(rand.NewPCG(1, 0)))
	_, err := enter(again, exported(t, event, exporter.Export{Content: exporter.Roster}))
	check(t, err)
	_, err = fill(again, exported(t, event, exporter.Export{Content: exporter.Results}))
	check(t, errors.Join(err, event.Pair(tournament.AskAboutAbsentees), again.Pair(tournament.AskAboutAbsentees)))
	for _, format := range exporter.Pairings.Formats() {
		list, err := ReadResults(Source{Data: []byte(exported(t, event, exporter.Export{Content: exporter.Pairings, Format: format}))}, again)
		check(t, err)
		list.ignore(roleTable) // the tables are drawn afresh
		o, err := list.PreviewResults(0)
		check(t, err)
		if len(o.Entries) != len(again.Games(3))+len(again.Byes(3)) || len(o.Changes) > 0 {
			t.Errorf("%s: %d rows, and %s", format, len(o.Entries), english(o.Verdict()))
		}
	}
}
