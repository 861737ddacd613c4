package printer

import (
	"bytes"
	"image"
	"image/color"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/OpenPrinting/goipp"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/paper"
	"arbitro/internal/printer/printertest"
)

var say = i18n.For(i18n.English)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sampleDocument(t *testing.T, size string) *paper.Document {
	t.Helper()
	book, err := paper.NewBook("Coppa Città", i18n.English, size)
	must(t, err)
	book.Begin("Sample page", "")
	return book.Close(msg.Raw("Sample"))
}

func wantRefusal(t *testing.T, service Service, job Job, reason string) {
	t.Helper()
	_, err := service.Print(t.Context(), job)
	if err == nil || !strings.Contains(say.Error(err), reason) {
		t.Errorf("got %v, want an error about %q", err, reason)
	}
}

func TestARealPrinterGetsThePDFWithItsCopiesAndPaperOnOneSide(t *testing.T) {
	device := printertest.Start(t, pdfFormat)
	service, document := CUPS(device.Address), sampleDocument(t, "a4")
	printers, err := service.Printers(t.Context())
	must(t, err)
	if want := []Printer{{Name: printertest.Name}}; !slices.Equal(printers, want) {
		t.Fatalf("got %v, want %v", printers, want)
	}
	wantRefusal(t, service, Job{"Attic", document, 1}, "Choose Sample printer")
	wantRefusal(t, service, Job{printertest.Name, document, 0}, "from 1 to 99")

	_, err = service.Print(t.Context(), Job{printertest.Name, document, 3})
	must(t, err)
	job := device.NextJob(t)
	for _, want := range []string{"IPP_COPIES=3", "IPP_SIDES=one-sided", "IPP_MEDIA=iso_a4_210x297mm", "IPP_JOB_NAME=Coppa Città · Sample"} {
		if !strings.Contains(job.Attributes, want+"\n") {
			t.Errorf("the job lacks %s:\n%s", want, job.Attributes)
		}
	}
	got, err := os.ReadFile(job.PDF)
	must(t, err)
	if want, _ := document.PDF(); !bytes.Equal(got, want) {
		t.Error("the printer's file is not the PDF")
	}
}

func TestAPrinterThatTakesNoPDFSaysSo(t *testing.T) {
	service := CUPS(printertest.Start(t, "image/pwg-raster").Address)
	wantRefusal(t, service, Job{printertest.Name, sampleDocument(t, "letter"), 1}, "document-format")
}

// scheduler answers on a socket as cupsd does, and notes the paths that jobs are posted to.
func scheduler(t *testing.T, posted chan<- string, queues ...goipp.Attributes) Service {
	t.Helper()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request goipp.Message
		if err := request.Decode(r.Body); err != nil {
			t.Error(err)
		}
		status, groups := goipp.StatusOk, goipp.Groups{{Tag: goipp.TagOperationGroup}}
		switch {
		case goipp.Op(request.Code) == goipp.OpPrintJob:
			posted <- r.URL.Path
		case len(queues) == 0:
			status = goipp.StatusErrorNotFound
		default:
			for _, q := range queues {
				groups = append(groups, goipp.Group{Tag: goipp.TagPrinterGroup, Attrs: q})
			}
		}
		_ = goipp.NewMessageWithGroups(request.Version, goipp.Code(status), request.RequestID, groups).Encode(w)
	}))
	t.Chdir(t.TempDir())
	must(t, server.Listener.Close())
	socket, err := filepath.Abs("s")
	must(t, err)
	server.Listener, err = new(net.ListenConfig).Listen(t.Context(), "unix", socket)
	must(t, err)
	server.Start()
	t.Cleanup(server.Close)
	return CUPS(socket)
}

func described(name, uri string, kind, state goipp.Integer) goipp.Attributes {
	return goipp.Attributes{
		goipp.MakeAttribute("printer-name", goipp.TagName, goipp.String(name)),
		goipp.MakeAttribute("printer-uri-supported", goipp.TagURI, goipp.String(uri)),
		goipp.MakeAttribute("printer-type", goipp.TagEnum, kind),
		goipp.MakeAttribute("printer-state", goipp.TagEnum, state),
	}
}

func TestAPausedQueueIsWarnedOf(t *testing.T) {
	posted := make(chan string, 1)
	service := scheduler(t, posted, described("Desk", "ipp://localhost/printers/Desk", 0x20004, 3), described("Bar", "ipp://localhost/classes/Bar", 5, 5))
	printers, err := service.Printers(t.Context())
	must(t, err)
	if want := []Printer{{"Desk", true}, {"Bar", false}}; !slices.Equal(printers, want) {
		t.Fatalf("got %v, want %v", printers, want)
	}
	warnings, err := service.Print(t.Context(), Job{"Bar", sampleDocument(t, "a4"), 1})
	must(t, err)
	if path := <-posted; path != "/classes/Bar" || len(warnings) != 1 || !strings.Contains(say.Text(warnings[0]), "Bar is paused") {
		t.Errorf("the job went to %s, with the warnings %q", path, say.Texts(warnings))
	}
}

func TestNoPrinterAndNoService(t *testing.T) {
	job := Job{"Desk", sampleDocument(t, "a4"), 1}
	wantRefusal(t, scheduler(t, nil), job, "has no printer")
	wantRefusal(t, CUPS(filepath.Join(t.TempDir(), "gone")), job, "does not answer")
}

func TestAPageKeepsItsSizeOnADriversSheetUnlessThePaperIsSmaller(t *testing.T) {
	a4 := paper.Box{W: 210, H: 297}
	onA4 := device{dotsPerInch: image.Pt(600, 300), sheet: image.Pt(4961, 3508), margin: image.Pt(100, 50)}
	if got, want := onA4.place(a4), image.Rect(-100, -50, 4860, 3457); got != want {
		t.Errorf("on A4: got %v, want %v", got, want)
	}
	onLetter := device{dotsPerInch: image.Pt(100, 100), sheet: image.Pt(850, 1100)}
	if got := onLetter.place(a4); !got.In(image.Rectangle{Max: onLetter.sheet}) || got.Dy() < 1099 {
		t.Errorf("on Letter: got %v", got)
	}
}

func TestABitmapIsUpsideDownAndPadded(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 2))
	picture.Set(0, 0, color.RGBA{1, 2, 3, 255})
	picture.Set(0, 1, color.RGBA{4, 5, 6, 255})
	if got, want := bitmapOf(picture), []byte{6, 5, 4, 0, 3, 2, 1, 0}; !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
