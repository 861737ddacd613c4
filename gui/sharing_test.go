package gui

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/transfer"
	"arbitro/internal/exporter"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
)

func TestPairingsAndStandingsAreCopiedForAChat(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Players: 3, Rounds: 2, Played: 1, Language: i18n.English})
	copied := func(section host.Section) []string {
		o.frame.Show(section)
		o.clicks("More")
		o.clicks("Copy as text for a chat")
		return strings.Split(o.App.Clipboard().Content(), "\n")
	}
	round, _ := o.frame.View.Round(1)
	g := round.Games[0]
	want := fmt.Sprintf("Sample event · Round 1 of 2|Table 1: %s %d:%d %s|Bye: %s", g.A.Player, *g.A.VP, *g.B.VP, g.B.Player, round.Byes[0])
	if got := strings.Join(copied(host.Round), "|"); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	standings, _ := o.frame.View.Standings(0)
	if got, want := copied(host.Standings), fmt.Sprintf("1. %s · %d", standings.Rows[0].Player, standings.Rows[0].Points); len(got) != 4 || got[1] != want {
		t.Errorf("got %q, want %q after the title", got, want)
	}
}

func TestAResultWithoutFiguresIsCopiedInWords(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "twilight-struggle", Seed: 1, Players: 8, Rounds: 2, Played: 1, Language: i18n.English})
	round, _ := o.frame.View.Round(1)
	if got := o.frame.View.RoundForChat(round); !strings.Contains(got, " Won – Lost ") && !strings.Contains(got, " Lost – Won ") {
		t.Errorf("got\n%s", got)
	}
}

func TestATeamRoundIsCopiedMatchByMatch(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Kind: "teams", Seed: 1, Players: 12, Rounds: 2, Played: 1, Language: i18n.English})
	round, _ := o.frame.View.Round(1)
	got, match := o.frame.View.RoundForChat(round), round.Matches.Matches[0]
	if !strings.Contains(got, "\n"+match.Title+" · "+match.Score+"\nTable 1: ") || !strings.HasSuffix(got, "\nBye: "+round.TeamByes[0]) {
		t.Errorf("got\n%s", got)
	}
}

func TestTheWindowExportsAWorkbookHeadedInTheEventsLanguage(t *testing.T) {
	for content, want := range map[exporter.Content]string{
		exporter.Results:   "Turno|Tavolo|Giocatore A|Giocatore B|PV A|PV B",
		exporter.Standings: "|Giocatore|Club|Punti|",
	} {
		o := atSample(t, sample.Plan{Game: "generic", Players: 4, Rounds: 2, Played: 1, Language: i18n.Italian})
		o.setLanguage(i18n.English)
		transfer.Export(o.frame.Host, content)
		o.types("\n\n")
		files, _ := filepath.Glob(filepath.Join(o.home, "*.xlsx"))
		if len(files) != 1 {
			t.Fatalf("the workbooks are %q:\n%s", files, o.text())
		}
		book, err := excelize.OpenFile(files[0])
		if err != nil {
			t.Fatal(err)
		}
		rows, err := book.GetRows(book.GetSheetName(0))
		if err != nil || !strings.Contains(strings.Join(rows[0], "|"), want) {
			t.Errorf("the headings are %q, want %q (%v)", rows[0], want, err)
		}
	}
}
