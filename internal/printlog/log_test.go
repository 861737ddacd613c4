package printlog

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"arbitro/internal/games"
	"arbitro/internal/sample"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

// desk is an event of four tables with round 1 paired, and the folder of its log.
type desk struct {
	*tournament.Event
	t      *testing.T
	folder string
}

func newDesk(t *testing.T, gameID string, seed int64) desk {
	t.Helper()
	return newDeskWith(t, gameID, seed, rules.Values{"rounds": "3"})
}

func newDeskWith(t *testing.T, gameID string, seed int64, settings rules.Values) desk {
	t.Helper()
	d := desk{t: t, folder: t.TempDir()}
	game, err := games.Find(gameID)
	d.must(err)
	d.Event, err = tournament.New(game, seed, settings)
	d.must(err)
	entrants := make([]tournament.Entrant, 8)
	for i := range entrants {
		entrants[i].Name = fmt.Sprint("Sample ", i)
		if d.Teams().Size() > 0 {
			entrants[i].Team = fmt.Sprint("Sample Team ", i/d.Teams().Size())
		}
	}
	_, err = d.AddPlayers(entrants)
	d.must(err)
	d.must(d.Pair(tournament.AskAboutAbsentees))
	return d
}

func (d desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d desk) contents() *Contents { return ContentsOf(d.Event, d.LastRound(), nil) }
func (d desk) printAll() {
	d.must(Record(d.folder, d.contents(), func(pdf.Part, int) bool { return true }))
}

func (d desk) finish(tables ...int) {
	for _, table := range tables {
		g := d.Games(d.LastRound())[table-1]
		_, err := d.Record(g.Round, table, tournament.Result{Answers: sample.Answers(d.Event, g, rand.New(rand.NewPCG(1, 2)))})
		d.must(err)
	}
}

func (d desk) wantChanged(want ...Sheet) {
	d.t.Helper()
	if got := Load(d.folder, d.Event).Changed(d.contents()); !slices.Equal(got, want) {
		d.t.Errorf("changed: got %v, want %v", got, want)
	}
}

func (d desk) wantLying(want ...int) {
	d.t.Helper()
	if got := Load(d.folder, d.Event).Lying(d.contents()); !slices.Equal(got, want) {
		d.t.Errorf("lying: got %v, want %v", got, want)
	}
}

func TestOnlyWhatIsOnPaperCountsAsAChange(t *testing.T) {
	d := newDesk(t, "operation-ww2", 1)
	d.wantChanged()
	d.wantLying()
	d.printAll()
	d.finish(1)
	d.wantChanged()
	d.must(d.DrawLayout(1, 2, "", d.Layouts(1)[1].Deployment))
	d.wantChanged(Sheet{pdf.PartScenarios, 2})
	d.must(d.NameTable(1, "Stage"))
	d.wantChanged(Sheet{Part: pdf.PartByTable}, Sheet{Part: pdf.PartByName}, Sheet{pdf.PartScenarios, 2})
	d.printAll()
	d.wantChanged()
}

func TestASheetStaysOnItsTableUntilTheTableIsLaidAgain(t *testing.T) {
	d := newDesk(t, "operation-ww2", 1)
	d.printAll()
	d.finish(1, 2, 3, 4)
	d.must(d.DrawLayout(2, 3, "", ""))
	d.must(d.Pair(tournament.AskAboutAbsentees))
	d.wantLying(1, 2, 4)
	d.must(os.WriteFile(filepath.Join(d.folder, fileName), []byte(`{"on_table": 7`), 0o600))
	d.wantLying(1, 2, 4)
}

func TestAnotherEventsLogIsPassedOver(t *testing.T) {
	d, other := newDesk(t, "twilight-struggle", 1), newDesk(t, "twilight-struggle", 2)
	d.printAll()
	other.folder = d.folder
	other.wantChanged()
}

func TestATeamsPenaltyChangesTheStandingsOnTheWall(t *testing.T) {
	d := newDeskWith(t, "generic", 1, rules.Values{"rounds": "3", "team_size": "2", "boards": "rank"})
	d.finish(1, 2, 3, 4)
	d.must(d.Pair(tournament.AskAboutAbsentees))
	d.printAll()
	d.finish(1, 2)
	d.wantChanged()
	d.must(d.Teams().Adjust(d.Teams().Squads()[0].ID, -1, "Late"))
	d.wantChanged(Sheet{Part: pdf.PartStandings})
}
