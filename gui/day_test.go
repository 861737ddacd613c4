package gui

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/internal/i18n"
	"arbitro/rules"
	"arbitro/tournament"
)

// sweep is what to type for a game in which one seat takes every objective, as far as the roles allow.
func sweep(event *tournament.Event, g tournament.Game, winner rules.Seat) string {
	keys := ""
	for field := range event.Form(g).Fields() {
		if field.Need == rules.Required {
			keys += fmt.Sprint(int(winner) + 1)
		}
	}
	return keys + "\n\n" // the armies' sizes are left empty
}

func TestAWholeEventIsRunFromTheKeyboard(t *testing.T) {
	names := []string{"Niccolò Sample", "Åsa Sample", "Łukasz Sample", "Дмитрий Sample", "Ελένη Sample", "Zoë Sample", "Ugo Sample"}
	o := newOrganiser(t, i18n.English)
	o.types("\nWinter Cup\n")
	if title := o.Window.Title(); title != "Winter Cup – Arbitro" {
		t.Fatalf("the title is %q", title)
	}
	o.sees("No players yet", "Enter at least two players.")
	o.types(strings.Join(names, "\n") + "\n")
	o.sees("7 players")

	// The test keeps its own score. Seven players have three tables: River, Village and Emplacements.
	points, vp := map[string]int{}, map[string]int{}
	name := func(g tournament.Game, s rules.Seat) string { return o.event().Player(g.Seats[s].Player).Name }
	score := func(g tournament.Game, winner rules.Seat, a, b int) {
		points[name(g, winner)] += 3
		vp[name(g, rules.A)] += a
		vp[name(g, rules.B)] += b
	}
	for round := 1; round <= 3; round++ {
		o.ctrl(fyne.KeyReturn)
		bye := o.event().Player(o.event().Byes(round)[0].Player).Name
		o.sees(fmt.Sprintf("Round %d of 3", round), "Bye\n"+bye, "Print the round pack")
		points[bye], vp[bye] = points[bye]+3, vp[bye]+12

		games := o.event().Games(round)
		o.types("1\n" + sweep(o.event(), games[0], rules.A) + "4\n1\n")
		o.sees("No result yet at tables 2 and 3.")
		o.types("2\nr2")
		o.sees("is 12 right?")
		o.types("\n\n\n" + "\n9\n" + "\n2\n")
		score(games[1], rules.A, 24+9, 2)
		o.types("3\n" + sweep(o.event(), games[2], rules.B) + "\n5\n")
		score(games[2], rules.B, 0, 24+5)

		if round == 2 {
			o.types("1\n" + sweep(o.event(), games[0], rules.B) + "0\n\n")
			o.sees("Replace 28–1?")
			o.types("y")
			o.sees("Corrected round 2, table 1")
			score(games[0], rules.B, 0, 24+1)
		} else {
			score(games[0], rules.A, 24+4, 1)
		}
	}

	o.ctrl(fyne.Key1)
	o.sees("Finish")
	o.ctrl(fyne.KeyReturn)
	o.sees("Prize-giving", "Final report")
	o.types("\n")
	o.types("\n")
	text := pdfText(t, filepath.Join(o.home, "Winter Cup PDF", "Final report.pdf"))
	// A row of the ranking: place, name, record, perhaps the byes, points, and three tie-breaks.
	rows := regexp.MustCompile(`(?m)^ *\d+ +(\S+ Sample) +\d–\d–\d(?: +\d)? +(\d+) +\d+ +\S+ +(\d+) *$`).FindAllStringSubmatch(text, -1)
	if len(rows) != len(names) {
		t.Fatalf("the ranking has %d rows:\n%s", len(rows), text)
	}
	for i, row := range rows {
		if want := fmt.Sprint(points[row[1]], vp[row[1]]); row[2]+" "+row[3] != want {
			t.Errorf("%s has points and VP %s %s on paper, want %s", row[1], row[2], row[3], want)
		}
		if i > 0 && points[row[1]] > points[rows[i-1][1]] {
			t.Errorf("%s is below %s", row[1], rows[i-1][1])
		}
	}
}
