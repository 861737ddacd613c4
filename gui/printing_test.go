package gui

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/i18n"
	"arbitro/internal/printer"
	"arbitro/internal/printer/printertest"
	"arbitro/internal/sample"
)

func atRoundOne(t *testing.T, players int) *organiser {
	t.Helper()
	o := atSample(t, sample.Plan{Game: "operation-ww2", Seed: 5, Players: players, Rounds: 3, Language: i18n.English})
	o.ctrl(fyne.KeyReturn)
	return o
}

// pagesShown returns how many pages the preview says that it has.
func (o *organiser) pagesShown() int {
	o.t.Helper()
	found := regexp.MustCompile(`Page \d+ of (\d+)`).FindStringSubmatch(o.text())
	if found == nil {
		o.t.Fatalf("no preview is in sight:\n%s", o.text())
	}
	count, _ := strconv.Atoi(found[1])
	return count
}

// fillsIn types into the entry under a caption.
func (o *organiser) fillsIn(caption, text string) {
	o.t.Helper()
	below := false
	for _, object := range o.inSight() {
		if entry, ok := object.(*ui.Entry); ok && below {
			entry.SetText(text)
			o.settle()
			return
		}
		below = below || textOf(object) == caption
	}
	o.t.Fatalf("no entry is under %q", caption)
}

func (o *organiser) document(name string) string {
	o.t.Helper()
	return pdfText(o.t, filepath.Join(o.frame.Beside(" PDF"), name))
}

func TestThreeRoundsFor15PlayersTakeAtMost25Pages(t *testing.T) {
	o, total := atRoundOne(t, 15), 0
	for round := 1; round <= 3; round++ {
		o.clicks("Print the round pack")
		total += o.pagesShown()
		o.types("\n")
		pack := o.document("Round pack " + strconv.Itoa(round) + ".pdf")
		if has := strings.Contains(pack, "Scenario sheet"); has != (round == 1) || strings.Count(pack, "Signatures") != 7 {
			t.Fatalf("round %d has the wrong sheets:\n%s", round, pack)
		}
		if err := sample.Play(t.Context(), o.frame.Desk, rand.New(rand.NewPCG(1, 2))); err != nil {
			t.Fatal(err)
		}
		o.notice()
		if round < 3 {
			o.ctrl(fyne.KeyReturn)
		}
	}
	if total > 25 {
		t.Errorf("they take %d pages", total)
	}
}

func TestAfterAChangeOnlyWhatChangedIsOffered(t *testing.T) {
	o := atRoundOne(t, 12)
	o.clicks("Print the round pack")
	whole := o.pagesShown()
	o.types("\n")
	if strings.Contains(o.text(), "Print what changed") {
		t.Fatal("nothing has changed yet")
	}
	if _, err := o.frame.Desk.NameTable(t.Context(), 4, "By the window"); err != nil {
		t.Fatal(err)
	}
	o.notice()
	o.settle()
	o.clicks("Print what changed")
	o.sees("Pairings · Table 4")
	o.clicks("Only what changed")
	o.clicks("Also the 5 on their tables")
	if got := o.pagesShown(); got != whole {
		t.Errorf("all of it is %d pages, want %d", got, whole)
	}
	o.clicks("Only what changed")
	o.types("\n")
	pack := o.document("Round pack 1.pdf")
	if strings.Count(pack, "\f") != 3 || strings.Count(pack, "Signatures") != 1 || !strings.Contains(pack, "Table 4 · ") {
		t.Errorf("want the list by name and table 4's two sheets:\n%s", pack)
	}
	if strings.Contains(o.text(), "Print what changed") {
		t.Error("it has been printed, but is still offered")
	}
}

func TestThePreviewPaintsOnlyThePagesInSightAndTurnsFromTheKeyboard(t *testing.T) {
	o := atRoundOne(t, 40)
	o.clicks("Print the round pack")
	count := strconv.Itoa(o.pagesShown())
	o.key(fyne.KeyPageDown)
	if strings.Contains(o.text(), "Page 1 of") {
		t.Error("Page Down turns no page")
	}
	o.key(fyne.KeyEnd)
	painted := 0
	for _, object := range o.inSight() {
		if picture, ok := object.(*canvas.Image); ok && picture.Resource == nil && picture.Size().Height > 300 {
			painted++
		}
	}
	if painted < 1 || painted > 6 {
		t.Errorf("%d of %s pages are painted", painted, count)
	}
	o.fillsIn("Tables", "2, 30")
	o.types("\n")
	o.sees("“30” is not a number from 1 to 20")
	o.fillsIn("Tables", "2-3")
	o.clicks("Pairings by name")
	o.sees("Page 1 of 3")
	o.clicks("Scenario sheets")
	o.clicks("Score sheets")
	o.sees("nothing to print")
	o.types("\x1b")
	o.sees("Print the round pack")
}

func TestPrintingGoesStraightToThePrinterWhichIsRemembered(t *testing.T) {
	o, device := atRoundOne(t, 4), printertest.Start(t, "application/pdf")
	o.System.Printers = printer.CUPS(device.Address)
	o.clicks("Print the round pack")
	o.sees(printertest.Name)
	o.fillsIn("Copies", "0")
	o.types("\n")
	o.sees("from 1 to 99")
	o.fillsIn("Copies", "2")
	o.fillsIn("Pages", "1")
	o.types("\n")
	o.sees("Sent 2 pages to " + printertest.Name)
	job := device.NextJob(t)
	if text := pdfText(t, job.PDF); strings.Count(text, "\f") != 1 || !strings.Contains(text, "Find your table") || !strings.Contains(job.Attributes, "IPP_COPIES=2") {
		t.Errorf("the printer got:\n%s\n%s", job.Attributes, text)
	}
	if got := o.App.Preferences().String("printer"); got != printertest.Name {
		t.Errorf("the printer is remembered as %q", got)
	}
}

func TestWhatAPrinterRefusesOpensInTheViewerUnderAFreeNameAndAFailureIsTold(t *testing.T) {
	o, viewed := atRoundOne(t, 4), make(chan string, 1)
	o.System = host.System{
		Printers: printer.CUPS(printertest.Start(t, "image/pwg-raster").Address),
		View: func(path string) error {
			viewed <- filepath.Base(path)
			return errors.New("no viewer")
		},
	}
	if err := os.MkdirAll(filepath.Join(o.frame.Beside(" PDF"), "Round pack 1.pdf"), 0o777); err != nil { // which cannot be replaced
		t.Fatal(err)
	}
	o.clicks("Print the round pack")
	o.types("\n")
	o.sees("did not take the job")
	o.clicks("Open in the PDF viewer")
	if name := <-viewed; name != "Round pack 1 (2).pdf" || !strings.Contains(o.document(name), "Signatures") {
		t.Errorf("the viewer was given %s", name)
	}
	for !o.InDialog() {
		(<-o.posted)()
	}
	o.sees(o.Key("dialog.no_viewer"), "“Round pack 1 (2).pdf” is in the folder “sample PDF”")
	o.clicks("Copy its location")
	if got, want := o.App.Clipboard().Content(), filepath.Join(o.frame.Beside(" PDF"), "Round pack 1 (2).pdf"); got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
}
