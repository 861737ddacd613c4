package importer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arbitro/rules"
)

var quartet = []string{"Ann", "Bob", "Cy", "Di"}

func TestOneOddScoreIsRefusedAndDoesNotLoseTheOthers(t *testing.T) {
	const top = "Turno;Giocatore 1;Giocatore 2;Risultato / 1;Ann;Bob;"
	for data, want := range map[string][]string{
		top + "24-15 / 1;Cy;Di;03-apr":                 {"Line 3", "“03-apr”", "as text"},
		top + "24-15 / 1;Cy;Di;rinviata":               {"Line 3", "“rinviata”", "leave the cell empty"},
		top + "24:15:00":                               {"Line 2", "“24:15:00”", "as text"},
		top + "vince Ann":                              {"Line 2", "“vince Ann”", "17-12"},
		"P1,P2,Winner / Ann,Bob,Ann":                   {"Line 2", "“Ann”", "17-12"},
		"Ann - Bob 24-15 / Cy beat Di":                 {"Line 2", "“Cy beat Di”", "17-12"},
		"Ann - Bob 24-15 / Cy - Dee 3-4":               {"Line 2", "“Dee”"},
		"P1,P2,Score / Ann,Bob,46115":                  {"Line 2", "“46115”", "17-12"},
		"P1,P2,Result,Pts 1,Pts 2 / Ann,Bob,24-15,3,0": {"Line 2", "“Result” and “Pts 1”", "Ignore one"},
	} {
		_, err := fill(newEvent(t, "generic", nil, quartet...), lines(data))
		refusal(t, err, want...)
	}
}

func TestAScoreThatAWorkbookHoldsAsADateIsRefused(t *testing.T) {
	for _, format := range []int{14, 15, 16, 17, 22, 46} {
		book, err := excelize.OpenReader(strings.NewReader(workbook(t, [][]any{{"Round 1"}, {"P1", "P2", "Score"}, {"Ann", "Bob", "24-15"}, {"Cy", "Di", 46480}})))
		check(t, err)
		style, err := book.NewStyle(&excelize.Style{NumFmt: format})
		check(t, err)
		check(t, book.SetCellStyle("Round 1", "D3", "D3", style))
		file, err := book.WriteToBuffer()
		check(t, err)
		_, err = fill(newEvent(t, "generic", nil, quartet...), file.String())
		refusal(t, err, "Line 3", "into a date", "as text")
	}
}

func TestAByeWithAScoreIsAByeAndTheSummarySaysSo(t *testing.T) {
	event := newEvent(t, "generic", nil, quartet...)
	summary, err := fill(event, lines("Round,P1,P2,VP 1,VP 2 / 1,Ann,Bob,3,1 / 1,Cy,,20,12 / 1,BYE,Di,bye,0"))
	check(t, err)
	if got := gamesOf(event); got != "1: A 3 B 1; 1: C; 1: D" {
		t.Errorf("got %s", got)
	}
	mentions(t, summary, "Line 3 has no opponent", "passed over")
}

func TestLeagueSheetsAreReadInTheGamesOwnWords(t *testing.T) {
	const (
		italian = "Giocatore USA;Giocatore URSS;Vincitore;Turno;Tipo di vittoria"
		english = "US,USSR,Winner,Turn,Ending / Ann,Bob,"
		war     = "1 Ann map[ending:defcon turn:4 winner:b]"
	)
	for data, want := range map[string]string{
		italian + " / Ann;Bob;URSS;4;DEFCON":                                            war,
		"Round;" + italian + " / 1;Ann;Bob;Sovietici;4;Guerra nucleare":                 war,
		"Turno;" + italian + " / 1;Ann;Bob;URSS;4;DEFCON":                               war,
		"USA;URSS;Vincitore;Turno;Turno finale;Fine / Ann;Bob;Bob;1;4;DEFCON":           war,
		"Turno;USA;URSS;Vincitore;Fine / 1;Ann;Bob;Bob;Punteggio finale":                "1 Ann map[ending:final-scoring winner:b]",
		"USA;URSS;Vincitore;Fine;Turno / Ann;Bob;Bob;FS;1 / Cy;Ann;Cy;FS;2":             "1 Ann map[ending:final-scoring winner:b]; 2 Cy map[ending:final-scoring winner:a]",
		english + "USSR,4,Nuclear war":                                                  war,
		english + "USA,Final Scoring,":                                                  "1 Ann map[ending:final-scoring turn:10 winner:a]",
		english + "US,Final Scoring,Europe Control":                                     "1 Ann map[ending:europe turn:10 winner:a]",
		english + "USSR,0,Forfeit":                                                      "1 Ann map[forfeit:a]",
		"USSR,US,Winner,Turn,Ending,Forfeit / Bob,Ann,Ann,,,yes / Di,Cy,Di,7,Held card": "1 Ann map[forfeit:b]; 1 Cy map[ending:held-card turn:7 winner:b]",
	} {
		event := newEvent(t, "twilight-struggle", rules.Values{"rounds": "3"}, quartet...)
		if _, err := fill(event, lines(data)); err != nil {
			t.Errorf("%s: %v", data, err)
			continue
		}
		var got []string
		for _, g := range event.State().Games {
			delete(g.Answers, "us")
			got = append(got, fmt.Sprint(g.Round, " ", event.Player(g.Seats[rules.A].Player).Name, " ", g.Answers))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%s: got %q, want %s", data, got, want)
		}
	}
}

func TestAnUnclearLeagueSheetIsRefused(t *testing.T) {
	for data, want := range map[string][]string{
		"US,USSR,Winner,Ending / Ann,Bob,,Forfeit":                                       {"Line 2", "who stayed away"},
		"Turno;USA;URSS;Vincitore;Fine / 1;Ann;Bob;USA;FS / 1;Cy;Di;USA;FS / 7;Ann;Cy;;": {"Line 4", "Round 7"},
	} {
		_, err := fill(newEvent(t, "twilight-struggle", nil, quartet...), lines(data))
		refusal(t, err, want...)
	}
}

func TestResultsAreReadFromAMessage(t *testing.T) {
	event := newEvent(t, "generic", nil, "Ann", "Bob-Ray", "Cy")
	summary, err := fill(event, lines("Ciao, ecco i risultati / *Risultati turno 1* / Tavolo 1: Bob-Ray - Ann 24-15 / Riposa Cy / "+
		"Round 2 - Bridge / - Cy 3 – 4 Ann / - Bob-Ray (bye) / 3° turno / 1. Cy vs Bob-Ray: 7 a 0"))
	check(t, err)
	if got, want := gamesOf(event), "1: B 24 A 15; 1: C; 2: C 3 A 4; 2: B; 3: C 7 B 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	mentions(t, summary, "line 1 (“Ciao")
}

func TestTheSheetOfGamesIsChosenOverTheStandings(t *testing.T) {
	event := newEvent(t, "generic", nil, quartet[:2]...)
	_, err := fill(event, workbook(t,
		[][]any{{"Standings"}, {"Rank", "Player", "Points", "VP"}, {1, "Ann", 3, 24}},
		[][]any{{"Round 1"}, {"Player 1", "Player 2", "Score"}, {"Ann", "Bob", "24-15"}}))
	check(t, err)
	if got := gamesOf(event); got != "1: A 24 B 15" {
		t.Errorf("got %s", got)
	}
}

func TestEachTotalGoesToItsPlayerWhicheverFactionComesFirst(t *testing.T) {
	for _, data := range []string{
		"Allied player,Axis player,Score / Ann,Bob,24-15",
		"Allies,VP,Axis,VP / Ann,24,Bob,15",
		"Alleati;Asse;PV 1;PV 2 / Ann;Bob;24;15",
		"Allies,Axis,Axis VP,Allied VP / Ann,Bob,15,24",
		"Player 1,Side 1,Player 2,Side 2,Axis VP,Allied VP / Ann,Allies,Bob,Axis,15,24",
		"Player 1,Side 1,Player 2,Side 2,Axis VP,Allied VP / Bob,Axis,Ann,,15,24",
	} {
		event := newEvent(t, "operation-ww2", nil, quartet[:2]...)
		_, err := fill(event, lines(data))
		check(t, err)
		if got := gamesOf(event); got != "1: B 15 A 24" && got != "1: A 24 B 15" {
			t.Errorf("%s: got %s", data, got)
		}
	}
	_, err := fill(newEvent(t, "operation-ww2", nil, quartet[:2]...), lines("Player 1,Player 2,Axis VP,Allied VP / Ann,Bob,15,24"))
	refusal(t, err, "Line 2", "“Axis VP”", "“Faction A”")
}
