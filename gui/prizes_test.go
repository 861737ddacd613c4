package gui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/host"
	"arbitro/internal/i18n"
	"arbitro/internal/judged"
	"arbitro/internal/sample"
	"arbitro/tournament"
)

func (o *organiser) scores(category string) map[tournament.PlayerID]float64 {
	o.t.Helper()
	_, ranking, err := o.frame.Desk.Snapshot().Ranking(category)
	if err != nil {
		o.t.Fatal(err)
	}
	scores := map[tournament.PlayerID]float64{}
	for _, row := range ranking.Rows {
		scores[row.Player] = row.Score
	}
	return scores
}

func TestAPlainEventHasNoPrizesInSightUntilItIsOver(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Played: 1, Language: i18n.English})
	if strings.Contains(o.text(), "\nPrizes\n") {
		t.Errorf("the window shows:\n%s", o.text())
	}
}

func TestThirtyBallotsAreTypedWithNoMouse(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 30, Rounds: 3, Language: i18n.English})
	if _, err := o.frame.Desk.AddCategory(t.Context(), judged.Category{Name: "Fair play", Weights: []int{2, 1}}); err != nil {
		t.Fatal(err)
	}
	o.notice()
	o.clicks("Prizes")
	o.clicks("Fair play")
	o.types("sam\n")
	o.sees("That could be")
	o.types("\x1bcharl\ncharl\n\n")
	o.sees("Ballots: 0 of 30")

	o.types("\x1b")
	players, want := o.event().Players(), map[tournament.PlayerID]float64{}
	for i, voter := range players {
		first, second := players[(i+1+i%3)%30], players[(i+7)%30]
		o.types(fmt.Sprintf("%s\n%s\n%s\n", voter.Name, first.Name, second.Name))
		want[first.ID] += 2
		want[second.ID]++
	}
	o.sees("Ballots: 30 of 30")
	for id, score := range o.scores("fair_play") {
		if score != want[id] {
			t.Errorf("player %d has %v, want %v", id, score, want[id])
		}
	}
}

func TestAJudgesSheetIsTypedAndThePrizesAreGiven(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Played: 3, Language: i18n.English})
	o.ctrl(fyne.KeyReturn)
	o.clicks("Add a judged category")
	o.clicks("Painting…")
	o.types("\n")
	o.types("Sample Judge\n\n7\n11\n")
	o.sees("A mark for Painting is from 0 to 10.")
	o.types("\b\b9,5\n\n9.5\n")
	if got := o.scores("painting"); got[1] != 7 || got[2] != 9.5 || got[3] != 0 || got[4] != 9.5 {
		t.Fatalf("the scores are %v", got)
	}

	o.ctrl(fyne.KeyReturn)
	o.clicks("Add a prize")
	o.clicks("Painting prize")
	o.sees("Painting: no mark for Charlie Sample.", "“Painting prize” is tied between")
	o.clicks("Painting prize")
	o.types("\n")
	o.key(fyne.KeyDown) // those who are tied head the list
	o.types("\n")
	o.sees("Named by you")
	o.clicks("Certificates")
	o.types("\n")
	folder := filepath.Join(o.home, "sample PDF")
	if text := pdfText(t, filepath.Join(folder, "Certificates.pdf")); strings.Count(text, "Painting prize") != 1 || strings.Count(text, "Delta Sample") != 2 {
		t.Errorf("the certificates say:\n%s", text)
	}

	hasPrize := func() bool {
		o.clicks(o.Key("content.page"))
		page, err := os.ReadFile(filepath.Join(folder, host.FileName(o.Key("content.page"))+".html"))
		if err != nil {
			t.Fatal(err)
		}
		return strings.Contains(string(page), "Painting prize")
	}
	if hasPrize() {
		t.Error("the web page has a secret prize")
	}
	o.clicks("Reveal it")
	o.clicks("Go ahead")
	o.sees("There is nothing left to reveal.")
	if !hasPrize() {
		t.Error("the web page lacks the revealed prize")
	}
}
