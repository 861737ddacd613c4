package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"runtime"
	"strconv"
	"testing"

	"arbitro/pdf"
	"arbitro/tournament"
)

// darkness returns how much ink a part of a page has, from 0 to 1.
func darkness(page image.Image, in image.Rectangle) float64 {
	sum := 0
	for y := in.Min.Y; y < in.Max.Y; y++ {
		for x := in.Min.X; x < in.Max.X; x++ {
			sum += 255 - int(color.GrayModel.Convert(page.At(x, y)).(color.Gray).Y)
		}
	}
	return float64(sum) / 255 / float64(in.Dx()*in.Dy())
}

func TestThePreviewHasInkWherePopplerPutsItInThePDF(t *testing.T) {
	const width, cell, tolerance = 1260, 42, 0.1 // six pixels to a millimetre
	e := pair(t, play(t, newEvent(t, ww2, 3, nil, accented[:3]...), 1))
	must(t, e.Attach(tournament.Attachment{Kind: tournament.Logo, Name: "logo", Data: string(logo(t, png.Encode))}))
	document, err := pdf.Compose(e, pdf.RoundPack, pdf.Options{Link: link})
	must(t, err)
	file, err := document.PDF()
	must(t, err)
	for _, page := range []int{1, document.Pages() - 1, document.Pages()} {
		number := strconv.Itoa(page)
		theirs, err := png.Decode(bytes.NewReader(printed(file).run(t, "pdftoppm", "-png", "-r", "152.4", "-f", number, "-l", number, "-")))
		must(t, err)
		ours := document.Image(page, width)
		if darkness(ours, ours.Rect) == 0 {
			t.Fatalf("page %d is blank", page)
		}
		for y := 0; y+cell <= ours.Rect.Dy(); y += cell {
			for x := 0; x+cell <= width; x += cell {
				in := image.Rect(x, y, x+cell, y+cell)
				if a, b := darkness(ours, in), darkness(theirs, in); max(a-b, b-a) > tolerance || min(a, b) == 0 && max(a, b) > tolerance/3 {
					t.Fatalf("page %d at %v: the preview has %.2f of ink, and the PDF %.2f", page, in, a, b)
				}
			}
		}
	}
}

func BenchmarkFirstPageOfThePreviewFor256Players(b *testing.B) {
	e := pair(b, play(b, newEvent(b, ww2, 256, nil), 1))
	for b.Loop() {
		document, err := pdf.Compose(e, pdf.RoundPack, pdf.Options{Link: link})
		must(b, err)
		document.Image(1, 900)
	}
}

// Run it alone, since the peak is the process's.
func BenchmarkRoundPackFor6400Players(b *testing.B) {
	e := pair(b, newEvent(b, ww2, 6400, nil))
	for b.Loop() {
		_, err := pdf.Write(io.Discard, e, pdf.RoundPack, pdf.Options{Link: link})
		must(b, err)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

func TestTheLastPagesOfAVeryLongDocumentAreWhole(t *testing.T) {
	e := newEvent(t, anyGame, 1240, nil)
	must(t, e.Attach(tournament.Attachment{Kind: tournament.Logo, Name: "logo", Data: string(logo(t, png.Encode))}))
	must(t, pair(t, e).NameTable(620, "Žižkov Ω"))
	file := write(t, e, pdf.ScoreSheets, pdf.Options{})
	wantAll(t, string(file.run(t, "pdftotext", "-f", "310", "-", "-")), "Table 620", "Žižkov Ω", "310 of 310")
	wantAll(t, string(file.run(t, "pdfimages", "-f", "310", "-list", "-")), "image")
}
