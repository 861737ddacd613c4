package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"arbitro/gui/internal/transfer"
	"arbitro/gui/internal/ui"
	"arbitro/internal/exporter"
	"arbitro/internal/i18n"
	"arbitro/internal/importer"
	"arbitro/internal/sample"
	"arbitro/rules"
	"arbitro/tournament"
)

// atPlainRound returns an organiser at round 1 of an event whose score sheet is two totals.
func atPlainRound(t *testing.T) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: "generic", Seed: 3, Players: 6, Rounds: 3, Language: i18n.English})
	o.ctrl(fyne.KeyReturn)
	return o
}

func (o *organiser) must(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
}

// drops drops a file with some content on the window.
func (o *organiser) drops(name, content string) {
	o.t.Helper()
	path := filepath.Join(o.home, name)
	o.must(os.WriteFile(path, []byte(content), 0o666))
	o.dropsFile(path)
}

func (o *organiser) dropsFile(path string) {
	o.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	o.settle()
}

func (o *organiser) pastes(text string) {
	o.App.Clipboard().SetContent(text)
	o.Window.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutPaste{Clipboard: o.App.Clipboard()})
	o.settle()
}

// picksRole sets the drop-down list over a column of the preview, counted from 1.
func (o *organiser) picksRole(column int, label string) {
	for _, object := range o.inSight() {
		if list, ok := object.(*ui.Select[importer.Role]); ok {
			column--
			if column == 0 {
				list.SetSelected(label)
			}
		}
	}
}

func (o *organiser) meeting(table int) string {
	seats := o.event().Games(1)[table-1].Seats
	return o.event().Player(seats[rules.A].Player).Name + "," + o.event().Player(seats[rules.B].Player).Name
}

func TestADroppedRosterIsPreviewedWithWhatIsPassedOverAndThenEntered(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 3, Players: 2, Rounds: 3, Language: i18n.English})
	o.drops("iscritti.csv", "Coppa d'inverno;;\r\nNome;E-mail;Fazione\r\nNiccol\xf2 Sample;n@example.org;Asse\r\nalfa sample;;\r\n")
	o.sees("Import: iscritti.csv", "Niccolò Sample", "Ready to import: 1 new player.", "Personal details that the event stores", "Passed over line 1", "Already on the roster")
	if len(o.event().State().Players) != 2 {
		t.Fatal("the preview changed the event")
	}
	o.types("\n")
	if p, err := o.event().FindPlayer("Niccolò Sample"); err != nil || p.Faction != "axis" || o.InDialog() {
		t.Errorf("got %v and %v", p, err)
	}
}

func TestAListThatIsUnclearWaitsUntilItsColumnsAreChosen(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 3, Players: 2, Rounds: 3, Language: i18n.English})
	o.pastes("Lupi\tŁukasz Sample\nOrsi\tДмитрий Sample\n")
	o.sees("It is not clear which part")
	o.clicks("Import")
	o.sees("Nothing was imported.")
	o.picksRole(1, "Name")
	o.picksRole(2, "Name")
	o.picksRole(1, "Club")
	o.sees("2 new players")
	o.clicks("Import")
	if p, err := o.event().FindPlayer("Дмитрий Sample"); err != nil || p.Club != "Orsi" {
		t.Errorf("got %v and %v", p, err)
	}
}

func TestOneNameThatIsPastedIsJustTyped(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 3, Players: 2, Rounds: 3, Language: i18n.English})
	o.pastes("Zoë Sample\n")
	if o.InDialog() {
		t.Fatal(o.text())
	}
	o.types("\n")
	_, err := o.event().FindPlayer("Zoë Sample")
	o.must(err)
}

func TestDroppedResultsNeverReplaceOneUnannounced(t *testing.T) {
	o := atPlainRound(t)
	o.drops("round.csv", "round,player_a,player_b,vp_a,vp_b\n1,"+o.meeting(1)+",9,4\n1,"+o.meeting(2)+",5,5\n")
	o.sees("Ready to import: 2 results.")

	_, err := o.elsewhere().EnterResult(t.Context(), o.event().Games(1)[0], tournament.Result{Answers: rules.Answers{"vp_a": "1", "vp_b": "2"}})
	o.must(err)
	o.notice()
	o.clicks("Import")
	o.sees("changed elsewhere", "1 result and 1 correction", "already entered for round 1 table 1")
	o.clicks("Import")
	if vp := o.event().Outcome(o.event().Games(1)[0]).VP; vp != [2]int{9, 4} || len(o.event().OpenTables(1)) != 1 {
		t.Errorf("table 1 has %v", vp)
	}
}

func TestAFileThatIsNoListIsRefusedByName(t *testing.T) {
	o := atPlainRound(t)
	o.drops("photo.xlsx", "PK\x03\x04 not a workbook")
	o.sees("photo.xlsx is damaged")
}

func TestEveryExportIsSavedFromTheWindow(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 3, Players: 2, Rounds: 3, Language: i18n.English})
	o.drops("cup.gip", "#GoePP-Importdatei, v1.3.3||x\n#Sample Cup||x\n#TID-7||x\n#1||x\n11||Tango||Sample||||Army||Town||||1||1||1||1||x\n")
	o.clicks("Import")
	o.ctrl(fyne.KeyReturn)
	for _, content := range exporter.Contents() {
		formats := content.Formats()
		if len(formats) > 1 {
			formats = []exporter.Format{exporter.XLSX, exporter.CSV, exporter.JSON}
		}
		for i, format := range formats {
			transfer.Export(o.frame.Host, content)
			o.types("\t")
			for range i {
				o.key(fyne.KeyRight)
			}
			o.types("\n\n")
			data, err := os.ReadFile(o.frame.Beside(" " + strings.ToLower(o.Text(content.Name())) + "." + string(format)))
			if want := map[bool]string{true: "PK", false: "Tango"}[format == exporter.XLSX]; err != nil || !strings.Contains(string(data), want) {
				t.Fatalf("%s as %s: %v\n%s", content, format, err, o.text())
			}
		}
	}
}

func TestTheExportDialogDoesNotSpeakOfAPDF(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 3, Players: 2, Rounds: 3, Language: i18n.Italian})
	transfer.Export(o.frame.Host, exporter.Standings)
	o.sees("Salva con nome…")
	if strings.Contains(o.text(), "PDF") {
		t.Errorf("the dialog says:\n%s", o.text())
	}
}
