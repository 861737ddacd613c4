package importer

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

var trio = []string{"Alfa Sample", "Bravo Sample", "Charlie Sample"}

func gamesOf(event *tournament.Event) string {
	var games []string
	for round := 1; round <= event.LastRound(); round++ {
		for _, g := range event.Games(round) {
			vp := event.Outcome(g).VP
			games = append(games, fmt.Sprintf("%d: %.1s %d %.1s %d", round, event.Player(g.Seats[0].Player).Name, vp[0], event.Player(g.Seats[1].Player).Name, vp[1]))
		}
		for _, bye := range event.Byes(round) {
			games = append(games, fmt.Sprintf("%d: %.1s", round, event.Player(bye.Player).Name))
		}
	}
	return strings.Join(games, "; ")
}

// fullNames spares the lists below from spelling out each name.
var fullNames = strings.NewReplacer("$A", trio[0], "$B", trio[1], "$C", trio[2]).Replace

var resultLists = map[string]string{
	"a clean file":            "round,player_a,player_b,vp_a,vp_b\n1,$A,$B,1700,-2\n1,$C,,,\n2,$C,$A,0,5\n",
	"Italian":                 "Turno;Tavolo;Giocatore 1;PV 1;Giocatore 2;PV 2\n1° turno;Tavolo 1;$A;1\u00a0700;$B;−2\n;bye;Riposo;;$C;\nTurno 2;1;$C;0,0;$A;5 PV\n",
	"repeated headings":       "Rd\tPlayer\tVP\tPoints\tPlayer\tVP\tPoints\nR1\t$A\t1.7E+03\t3\t$B\t-2\t0\nR1\t$C\t12\t3\tBYE\t0\t0\nR2\t$C\t0\t0\t$A\t+5\t3\n",
	"one cell for the score":  "Round,Player,Opponent,Score\n1,$A,$B,1700 - -2\n1,$C,-,\n2,$C,$A,0–5\n",
	"rounds as titles":        "Round 1\nP1,P2,P1 Score,P2 Score\n$A,$B,1700,-2\n$C\n\nRound 2\nP1,P2,P1 Score,P2 Score\n$C,$A,0,5\nTotal,,1700,3\n",
	"the second player first": "Round,Player 2,Player 1,Score\n1,$B,$A,-2 - 1700\n1,,$C,\n2,$A,$C,5-0\n",
	"a row for each player":   "Round,Player,Opponent,Result,VP,Opp VP\n1,$A,$B,Win,1700,-2\n1,$B,$A,Loss,-2,1700\n1,$C,,Bye,,\n2,$C,$A,Loss,0,5\n2,$A,$C,Win,5,0\n",
	"two lines of headings":   "Round,Player 1,,Player 2,\n,Name,VP,Name,VP\n1,$A,1700,$B,-2\n,$C\n2,$C,0,$A,5\n",
	"a merged heading":        "Giornata;Casa;Risultato;;Trasferta\n1ª giornata;$A;1700;-2;$B\n;$C;bye;;riposo\n2ª giornata;$C;0;5;$A\n",
	"no rounds":               "Home,Away,Home points,Away points\n$A,$B,1700,-2\n$C,bye\n$C,$A,0,5\n",
}

func TestResultsReadTheSameHoweverTheyAreSaved(t *testing.T) {
	for form, data := range resultLists {
		t.Run(form, func(t *testing.T) {
			event := newEvent(t, "generic", nil, trio...)
			for range 2 { // the second time changes nothing
				_, err := fill(event, fullNames(data))
				check(t, err)
				if got, want := gamesOf(event), "1: A 1700 B -2; 1: C; 2: C 0 A 5"; got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			}
		})
	}
}

func TestAmbiguousResultsAreRefusedWithTheLineAndTheValue(t *testing.T) {
	const header = "round;player_a;player_b;vp_a;vp_b\n"
	date := workbook(t, [][]any{{"Round 1"}, {"Player A", "Player B", "VP A", "VP B"}, {trio[0], trio[1], time.Date(2027, 3, 1, 0, 0, 0, 0, time.UTC), 2}})
	for data, want := range map[string][]string{
		fullNames(header + "1;$A;$B;1.700;2"):                  {"Line 2", "“1.700”", "thousands"},
		fullNames(header + "1;$A;$B;12,5;2"):                   {"Line 2", "“vp_a”", "“12,5”"},
		fullNames(header + "1;$A;$B;12;"):                      {"Line 2", "vp_b"},
		fullNames(header + "1;;;12;7"):                         {"Line 2", "no name"},
		fullNames(header + "1;$A;$B;1;2\n0;$C;;;"):             {"Line 3", "“0”"},
		fullNames(header + ";$A;$B;1;2\n1;$C;;;"):              {"Line 2", "no round"},
		fullNames(header + "1;$A;Bravo;1;2"):                   {"Line 2", "Did you mean Bravo Sample?"},
		fullNames("1;$A;$B;1;2"):                               {"Line 1", "“Player A”"},
		fullNames("round,a,b,bracket_slot,vp_a\n1,$A,$B,1,\n"): {"Line 2", "bracket"},
		date: {"Line 2", "“VP A”"},
	} {
		_, err := fill(newEvent(t, "generic", nil, trio...), data)
		refusal(t, err, want...)
	}
}

func TestAListWithoutRoundsNeverReplacesAResult(t *testing.T) {
	event := newEvent(t, "generic", nil, trio[:2]...)
	check(t, event.Pair(tournament.AskAboutAbsentees))
	_, err := fill(event, fullNames("a,b,score\n$B,$A,3-1"))
	check(t, err)
	_, err = fill(event, fullNames("a,b,score\n$A,$B,3-1"))
	refusal(t, err, "Line 2", "round 1")
}

func TestAnswersAreReadByTheirLabelsAndThePlayersNames(t *testing.T) {
	event := newEvent(t, "operation-ww2", nil, trio...)
	_, err := fill(event, fullNames("Turno;Scenario;Giocatore Alleati;Giocatore Asse;Casa 1;Casa 2;House 3;Kills Axis;Ritirata\n"+
		"1;Village;$A;$B;Asse;Conteso;alfa;2;no\n2;village;$C;$A;;;;;$C\n"))
	check(t, err)
	got := fmt.Sprint(event.Games(1)[0].Answers, event.Games(2)[0].Answers, " ", gamesOf(event))
	if want := "map[kills_a:2 objective1:a objective2:contested objective3:b] map[retreat:b] 1: B 14 A 12; 2: A 36 C 0"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestANameIsTheSameWithAPhonesApostrophe(t *testing.T) {
	event := newEvent(t, "generic", nil, "D'Alfa", "Bravo–Sample")
	_, err := fill(event, "round,a,b,score\n1,D’Alfa,Bravo-Sample,3-1")
	check(t, err)
	if got := gamesOf(event); got != "1: D 3 B 1" {
		t.Errorf("got %s", got)
	}
}

func TestAListWithSeedsMakesTheCutAndTheGameForThirdPlace(t *testing.T) {
	event := newEvent(t, "generic", nil, append(trio, "Delta")...)
	_, err := fill(event, fullNames("round,a,b,score,bracket_slot,cut_seed_a,cut_seed_b\n1,$A,$B,9-0\n1,$C,Delta,5-4\n"+
		"2,$A,$B,0-1,1,1,4\n2,$C,Delta,0-1,2,2,3\n3,$B,Delta,1-0,1,4,3\n3,$A,$C,0-1,2,1,2\n"))
	check(t, err)
	var order []tournament.PlayerID
	for _, row := range event.Standings(3).Rows {
		order = append(order, row.Player)
	}
	if fmt.Sprint(order) != "[2 4 3 1]" || !event.Over() {
		t.Errorf("the order is %v, and the event is over: %t", order, event.Over())
	}
}

// duel is a game whose result names a winner, an ending and a turn, as leagues record them.
type duel struct{ rules.TotalsOnly }

func (duel) Form(m rules.Match) rules.Form {
	label := func(en, it string) msg.Text { return msg.Text{Words: map[string]string{"en": en, "it": it}} }
	return rules.Form{Sections: []rules.Section{{Fields: []rules.Field{
		{ID: "winner", Label: label("Winner", "Vincitore"), Choices: []rules.Choice{m.Choice(rules.A), m.Choice(rules.B), {ID: "draw"}}},
		{ID: "ending", Label: label("Ending", "Conclusione"), Choices: []rules.Choice{
			{ID: "defcon"}, {ID: "europe", Label: label("Control of Europe", "Controllo dell’Europa")}, {ID: "final-scoring"},
		}},
		{ID: "turn", Label: label("Turn", "Turno"), Min: 1, Max: 10},
	}}}}
}

func TestALeagueSheetIsUnderstoodFromTheFactionsAndTheForm(t *testing.T) {
	event, err := tournament.New(rules.Game{
		Factions: []rules.Faction{"us", "ussr"}, Configure: func(rules.Config) (rules.Rules, error) { return duel{}, nil },
	}, 1, nil)
	check(t, err)
	_, err = enter(event, strings.Join(trio, "\n"))
	check(t, err)
	summary, err := fill(event, fullNames("Tournament,Game ID,USSR Player,US Player,Winner,Turno,How the game ended,Date\n"+
		"Cup,A1,$A,$B,USSR,Turn 7,DEFCON 1,1/2/2027\nCup,A2,$C,$A,$A,4,Europe control,\nCup,A3,$B,$C,Tie,10,Final Scoring,\n"))
	check(t, err)
	mentions(t, summary, "“Game ID”", "no rounds")
	var got []string
	for _, g := range event.State().Games {
		got = append(got, fmt.Sprint(g.Round, " ", event.Player(g.Seats[rules.A].Player).Name, " ", g.Seats[rules.A].Faction, " ", g.Answers))
	}
	want := fullNames("1 $B us map[ending:defcon turn:7 winner:b]; 2 $A us map[ending:europe turn:4 winner:a]; 3 $C us map[ending:final-scoring turn:10 winner:draw]")
	if strings.Join(got, "; ") != want {
		t.Errorf("got %q", got)
	}
}
