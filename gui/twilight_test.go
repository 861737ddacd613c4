package gui

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

const twilight = "twilight-struggle"

// smallBoard is worth 4 to the US in Europe and 4 in Asia, and to the USSR 2 in Africa and 3 in
// Central America. Brazil is the last country, and leads on to the form.
const smallBoard = "ital20thai+08angola01cuba09\b3brazil\n\n"

func atTwilight(t *testing.T, lang i18n.Language) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: twilight, Seed: 1, Players: 4, Rounds: 3, Language: lang})
	o.ctrl(fyne.KeyReturn)
	o.frame.Show(host.Referee)
	return o
}

func (o *organiser) playing(g tournament.Game, side rules.Faction) (rules.Seat, string) {
	seat := rules.A
	if g.Seats[rules.B].Faction == side {
		seat = rules.B
	}
	return seat, o.event().Player(g.Seats[seat].Player).Name
}

func TestNinePlayersPlayTwilightStruggleWithAnAdjudicatedGame(t *testing.T) {
	o := newOrganiser(t, i18n.English)
	o.types("\nThaw Cup\t\t\tt\n")
	o.types(strings.Join(strings.Fields("Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel India"), " Sample\n") + " Sample\n")
	o.sees("9 players", "Twilight Struggle", "Referee")

	// The test keeps its own score. The USSR wins at tables 1 and 2, and the US at the others.
	points, wins := map[string]int{}, map[string]map[rules.Faction]int{}
	winner := func(g tournament.Game, side rules.Faction) string {
		seat, name := o.playing(g, side)
		points[name] += 2
		if wins[name] == nil {
			wins[name] = map[rules.Faction]int{}
		}
		wins[name][side]++
		return fmt.Sprint(int(seat) + 1)
	}
	for round := 1; round <= 3; round++ {
		o.ctrl(fyne.KeyReturn)
		points[o.event().Player(o.event().Byes(round)[0].Player).Name] += 2
		games := o.event().Games(round)
		o.types("1\n31")
		o.sees("“20 VP” always has a winner")
		o.types("\x1b1\n" + winner(games[0], "ussr") + "15\n\n")
		o.types("2\n" + winner(games[1], "ussr") + "34\n-6\n")
		o.sees("beats", "(DEFCON 1)", "Won", "Lost")
		o.types("3\n" + winner(games[2], "us") + "2\n11\n")
		if round != 2 {
			o.types("4\n" + winner(games[3], "us") + "49\n\n")
			continue
		}
		winner(games[3], "us")
		o.clicks("Referee")
		o.types("4\n" + smallBoard)
		o.sees("So far: US +3")
		o.types("21\n117\n")
		o.sees("The US wins by 3 VP")
		o.types("\n\n")
		o.sees("(Adjudicated)")
		_, us := o.playing(games[3], "us")
		sheet := pdfText(t, filepath.Join(o.home, "Thaw Cup PDF", "Adjudication, round 2, table 4.pdf"))
		if strings.Count(sheet, "The US wins by 3 VP: "+us) != 2 || !regexp.MustCompile(`Thailand \(2\) +10 +8 +US`).MatchString(sheet) {
			t.Errorf("the adjudication reads:\n%s", sheet)
		}
	}

	o.ctrl(fyne.KeyReturn)
	o.types("\n\n")
	o.clicks("Standings")
	o.sees("Final standings · US 6 wins · USSR 6 wins")
	text := pdfText(t, filepath.Join(o.home, "Thaw Cup PDF", "Final report.pdf"))
	// A row of the ranking: place, name, record, perhaps the byes, each side's wins and games, and points.
	rows := regexp.MustCompile(`(?m)^ *\d+ +(\S+ Sample) +\d–\d–\d(?: +\d)? +(\d)/(\d) +(\d)/(\d) +(\d+) `).FindAllStringSubmatch(text, -1)
	if len(rows) != 9 {
		t.Fatalf("%d players have played both sides:\n%s", len(rows), text)
	}
	for _, row := range rows {
		if name := row[1]; fmt.Sprint(wins[name]["us"], wins[name]["ussr"], points[name]) != row[2]+" "+row[4]+" "+row[6] {
			t.Errorf("the ranking has %q, but %s won %v for %d points", row[0], name, wins[name], points[name])
		}
	}
	for _, want := range []string{`20 VP +3 +0 +3`, `Wargames +2 +2 +0`, `Adjudicated +1 +1 +0`, `\b10 +3 +3 +0`, `\b7 +1 +1 +0`, `Adjudicated, turn 7`} {
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("the report lacks %q:\n%s", want, text)
		}
	}
}

func TestAKeptBoardIsReopenedAndAnotherTableStartsEmpty(t *testing.T) {
	o := atTwilight(t, i18n.English)
	o.types("1\n" + smallBoard)
	o.clicks("Record")
	o.sees("This needs an answer")
	o.types("3\n219\n")
	o.clicks("Record")
	o.types("2\n")
	o.sees("Type the board on the left")

	// Work that is not recorded goes only after a question.
	o.types("50")
	o.frame.Show(host.Round)
	o.clicks("Referee")
	for range 3 { // past Clear and Form, to the table's number
		o.Window.Canvas().FocusPrevious()
	}
	o.key(fyne.KeyEnd)
	o.types("\b")
	o.sees("A board is kept for table 1.")
	o.types("1\n")
	o.clicks("Open it")
	o.sees("The US wins by 2 VP")
	o.clicks("Print only")
	o.types("\n")
	if sheet := pdfText(t, filepath.Join(o.home, "sample PDF", "Adjudication, round 1, table 1.pdf")); !strings.Contains(sheet, "game turn 9") {
		t.Errorf("the reprint reads:\n%s", sheet)
	}

	o.Window.Canvas().Unfocus()
	o.clicks("Europe")
	o.types("italy00")
	o.clicks("Record")
	o.sees("Replace the result of table 1?")
	o.clicks("Replace")
	g := o.event().Games(1)[0]
	if ussr, _ := o.playing(g, "ussr"); o.event().Outcome(g).Won != ussr.Who() || strings.Contains(g.Evidence, "Italy") {
		t.Errorf("the correction left %v and %s", g.Answers, g.Evidence)
	}
}

func TestABoardDoesNotLandOnAGameThatHasTakenItsTable(t *testing.T) {
	o := atTwilight(t, i18n.English)
	o.types("1\n" + smallBoard + "3\n219\n")
	o.ctrl(fyne.KeyU) // the pairing
	o.ctrl(fyne.KeyR)
	o.sees("The US wins by 2 VP")
	o.clicks("Record")
	o.sees("Type the number of the table first")
}

func TestDigitsAfterAMistypedCountryGoNowhere(t *testing.T) {
	o := atTwilight(t, i18n.Italian)
	o.types("1\nitala20")
	o.sees("Nessuna nazione inizia con “itala”", "Ricopia la plancia a sinistra")
	o.types("\bgermania o40")
	o.sees("Finora: USA +4")
}

func TestEveryQuestionIsAnsweredWithoutAnEvent(t *testing.T) {
	main := newOrganiser(t, i18n.English)
	main.clicks("Referee: Twilight Struggle")
	o := &organiser{window: &window{Shell: main.referees[twilight]}, t: t, posted: main.posted}
	o.types("cuba03haiti10\t")
	for _, step := range [][2]string{
		{"2\n511\n", "Central America: USSR +2"},
		{"3\nCubba", "The nearest name is Cuba"},
		{"\b\ba\n", "The USSR controls Cuba"},
		{"4\n\n13\n\n\n", "Chance of success: 3 in 6 (50%)"},
		{"\n\n↑6\n2\n", "DEFCON falls to 1"},
		{"5\n\n16\n2\n\n", "The USSR removes 3. Cuba: US 0, USSR 0"},
		{"6\ncuba 2, chile\n1\n", "It costs 4 operations. Out of reach: Chile"},
		{"7\n4\n0\n2\n\n", "Box 5 takes a card of at least 3 operations"},
		{"8\n4\n1\n3\n", "Military operations: USSR +2"},
		{"9\n3\n", "No coups or realignments in Europe and Asia"},
		{"1\n3\n11\n", "The USSR wins by 1 VP"},
	} {
		o.types(step[0])
		o.sees(step[1])
	}
	o.types("\n\n")
	if sheet := pdfText(t, filepath.Join(main.home, "Adjudication.pdf")); strings.Count(sheet, "The USSR wins by 1 VP") != 2 {
		t.Errorf("the sheet reads:\n%s", sheet)
	}
}

func TestOnlyAnEventOfTwilightStruggleHasTheRefereeSection(t *testing.T) {
	if o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Language: i18n.English}); strings.Contains(o.text(), "\nReferee\n") {
		t.Errorf("another game shows:\n%s", o.text())
	}
	o := atTwilight(t, i18n.English)
	o.frame.Show(host.Print)
	if text := o.text(); regexp.MustCompile(`Tables|Scenario|Table plans`).MatchString(text) {
		t.Errorf("Twilight Struggle shows:\n%s", text)
	}
}

func TestABoardTypedBeforeTheFirstRoundSurvivesThePairing(t *testing.T) {
	o := atSample(t, sample.Plan{Game: twilight, Seed: 1, Players: 4, Rounds: 3, Language: i18n.English})
	o.clicks("Referee")
	o.types(smallBoard)
	o.ctrl(fyne.KeyReturn)
	o.clicks("Referee")
	o.sees("So far: US +3", "Round 1 of 3")
}
