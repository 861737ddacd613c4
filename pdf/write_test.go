package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

func warningsOf(t *testing.T, e *tournament.Event, d pdf.Document, o pdf.Options) string {
	t.Helper()
	warnings, err := pdf.Write(io.Discard, e, d, o)
	must(t, err)
	return strings.Join(i18n.For(i18n.English).Texts(warnings), "\n")
}

func wantRefusal(t *testing.T, err error, reason string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one about %q", reason)
	}
	wantAll(t, i18n.For(i18n.English).Error(err), reason)
}

func TestOnlyTheDocumentsThatSuitAnEventAreOffered(t *testing.T) {
	want := []pdf.Document{pdf.RoundPack, pdf.Pairings, pdf.ScoreSheets, pdf.Standings, pdf.Clubs, pdf.Final}
	if got := pdf.Documents(newEvent(t, anyGame, 4, nil)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	all := pdf.Documents(newEvent(t, ww2, 4, rules.Values{"cut": "4"}))
	if len(all) != 10 {
		t.Errorf("got %v, want all ten", all)
	}
	for _, d := range all {
		if words := i18n.For(i18n.Italian).Text(d.Name()) + i18n.For(i18n.Italian).Text(d.Audience()); strings.Contains(words, i18n.MissingMark) {
			t.Errorf("%s is described as %s", d, words)
		}
	}
}

func TestWhatCannotBePrintedIsRefusedWithTheReason(t *testing.T) {
	empty, paired := newEvent(t, ww2, 0, rules.Values{"cut": "4"}), pair(t, newEvent(t, anyGame, 4, nil))
	for _, c := range []struct {
		event    *tournament.Event
		document pdf.Document
		options  pdf.Options
		reason   string
	}{
		{empty, pdf.RoundPack, pdf.Options{}, "Pair round 1"},
		{empty, pdf.Standings, pdf.Options{}, "no players"},
		{empty, pdf.TablePlans, pdf.Options{}, "no tables"},
		{empty, pdf.Bracket, pdf.Options{}, "cut has not been made"},
		{paired, pdf.Scenarios, pdf.Options{}, "no document “scenarios”"},
		{paired, pdf.Pairings, pdf.Options{Round: 7}, "7"},
		{paired, pdf.Pairings, pdf.Options{Paper: "a0"}, "a4 or letter"},
		{paired, pdf.Pairings, pdf.Options{Language: "xx"}, "xx"},
		{paired, pdf.ScoreSheets, pdf.Options{Link: func(tournament.Game) string { return strings.Repeat("x", 5000) }}, "too long"},
	} {
		var out bytes.Buffer
		_, err := pdf.Write(&out, c.event, c.document, c.options)
		wantRefusal(t, err, c.reason)
		if out.Len() > 0 {
			t.Errorf("%s was refused, but %d bytes were written", c.document, out.Len())
		}
	}
}

func TestCharactersThatTheFontLacksAreNamedAndTheRestOfTheNameIsKept(t *testing.T) {
	state := pair(t, newEvent(t, anyGame, 4, nil, "Dice 🎲\uFE0F Goblin", "山 Sample", "Rene\u0301 Sample")).State().Clone()
	state.Players[3].Name = "Broken \xff\xfe Bytes"
	e, err := tournament.Restore(newEvent(t, anyGame, 0, nil).Game(), state)
	must(t, err)
	wantAll(t, write(t, e, pdf.RoundPack, pdf.Options{}).text(t), "Dice \uFFFD Goblin", "René Sample", "Broken", "Bytes")
	wantAll(t, warningsOf(t, e, pdf.Pairings, pdf.Options{}), "cannot print 山 and 🎲,")
	if got := warningsOf(t, newEvent(t, anyGame, 7, nil, accented...), pdf.Standings, pdf.Options{}); got != "" {
		t.Errorf("Latin, Greek and Cyrillic names gave the warning %q", got)
	}
}

func TestPrintingAtTheSameTimeGivesTheSameBytes(t *testing.T) {
	e := pair(t, play(t, newEvent(t, ww2, 7, nil, accented...), 1))
	must(t, e.Attach(tournament.Attachment{Kind: tournament.Logo, Name: "logo", Data: string(logo(t, png.Encode))}))
	var copies [4]bytes.Buffer
	var printing sync.WaitGroup
	for i := range copies {
		printing.Go(func() {
			if _, err := pdf.Write(&copies[i], e, pdf.RoundPack, pdf.Options{Link: link}); err != nil {
				t.Error(err)
			}
		})
	}
	printing.Wait()
	for i := range copies {
		if !bytes.Equal(copies[i].Bytes(), copies[0].Bytes()) {
			t.Errorf("copy %d differs from the first", i)
		}
	}
}

// logo is a red square in 16-bit colour, which gofpdf would refuse as it is.
func logo(t *testing.T, encode func(io.Writer, image.Image) error) []byte {
	t.Helper()
	picture := image.NewRGBA64(image.Rect(0, 0, 40, 40))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(color.RGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	var out bytes.Buffer
	must(t, encode(&out, picture))
	return out.Bytes()
}

func TestTheClubsLogoIsInTheMasthead(t *testing.T) {
	for _, data := range [][]byte{logo(t, png.Encode), logo(t, func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) })} {
		must(t, pdf.CheckLogo(data))
		e := newEvent(t, anyGame, 2, nil)
		must(t, e.Attach(tournament.Attachment{Kind: tournament.Logo, Name: "logo", Data: string(data)}))
		picture, _ := write(t, e, pdf.Standings, pdf.Options{}).corner(t, 18, 10, 1)
		if r, g, _, _ := picture.At(0, 0).RGBA(); r < 0xF000 || g > 0x1000 {
			t.Errorf("the masthead has %v where the red logo should be", picture.At(0, 0))
		}
	}
}

func TestABadLogoIsRefusedAndNeverStopsThePrinting(t *testing.T) {
	whole := logo(t, png.Encode)
	for reason, data := range map[string][]byte{
		"not a PNG or JPEG": logo(t, func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) }),
		"damaged":           whole[:len(whole)/2],
		"too large":         append(slices.Clone(whole), make([]byte, 5<<20)...),
	} {
		wantRefusal(t, pdf.CheckLogo(data), reason)
		e := newEvent(t, anyGame, 2, nil)
		must(t, e.Attach(tournament.Attachment{Kind: tournament.Logo, Name: "logo", Data: string(data)}))
		wantAll(t, warningsOf(t, e, pdf.Standings, pdf.Options{}), "without the logo", reason)
	}
}

func BenchmarkRoundPackFor256Players(b *testing.B) {
	e := pair(b, play(b, newEvent(b, ww2, 256, nil), 1))
	b.ReportAllocs()
	var document printed
	for b.Loop() {
		document = write(b, e, pdf.RoundPack, pdf.Options{Link: link})
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
	b.ReportMetric(float64(len(document))/1e6, "file-MB")
}
