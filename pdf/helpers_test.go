package pdf_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"maps"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"arbitro/internal/games"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

const (
	ww2, anyGame = "operation-ww2", "generic"
	seed         = 987654321
	longName     = "Maria Antonietta Esempio della Rovere-Campione di Montefeltro"
)

var longestName = strings.Repeat("W", tournament.MaxNameLength)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// newEvent enters the named players, and then numbered ones until there are enough.
func newEvent(tb testing.TB, gameID string, players int, settings rules.Values, names ...string) *tournament.Event {
	tb.Helper()
	game, err := games.Find(gameID)
	must(tb, err)
	return eventOf(tb, game, players, settings, names...)
}

func eventOf(tb testing.TB, game rules.Game, players int, settings rules.Values, names ...string) *tournament.Event {
	tb.Helper()
	chosen := rules.Values{"name": "Sample Cup", "place": "Sample hall", "date": "2027-03-14", "rounds": "3"}
	maps.Copy(chosen, settings)
	e, err := tournament.New(game, seed, chosen)
	must(tb, err)
	list := make([]tournament.Entrant, players)
	for i := range list {
		list[i].Name, list[i].Club = fmt.Sprintf("Sample Player %03d", i+1), fmt.Sprintf("Sample Club %d", i%7+1)
		if i < len(names) {
			list[i].Name = names[i]
		}
	}
	_, err = e.AddPlayers(list)
	must(tb, err)
	return e
}

func pair(tb testing.TB, e *tournament.Event) *tournament.Event {
	tb.Helper()
	must(tb, e.Pair(tournament.AskAboutAbsentees))
	return e
}

func record(tb testing.TB, e *tournament.Event, g tournament.Game, answers rules.Answers) {
	tb.Helper()
	_, err := e.Record(g.Round, g.Table, tournament.Result{Answers: answers})
	must(tb, err)
}

// play pairs some rounds and gives every game a result.
func play(tb testing.TB, e *tournament.Event, rounds int) *tournament.Event {
	tb.Helper()
	rng := rand.New(rand.NewPCG(1, 2))
	for range rounds {
		for _, g := range pair(tb, e).Games(e.LastRound()) {
			record(tb, e, g, sample.Answers(e, g, rng))
		}
	}
	return e
}

// printed is a PDF, to be read back with poppler's tools.
type printed []byte

func write(tb testing.TB, e *tournament.Event, d pdf.Document, o pdf.Options) printed {
	tb.Helper()
	var out bytes.Buffer
	_, err := pdf.Write(&out, e, d, o)
	must(tb, err)
	return out.Bytes()
}

func (p printed) run(t *testing.T, tool string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), tool, args...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(p), &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s, from poppler-utils: %v: %s", tool, err, &complaints)
	}
	return out
}

// pages returns the text of each page as it is laid out, with single spaces between words.
func (p printed) pages(t *testing.T) []string {
	t.Helper()
	pages := strings.Split(strings.TrimSuffix(string(p.run(t, "pdftotext", "-layout", "-", "-")), "\f"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages
}

func (p printed) text(t *testing.T) string {
	t.Helper()
	return strings.Join(p.pages(t), "\n")
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from: %.1500s", part, text)
		}
	}
}

func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	last := -1
	for _, part := range parts {
		at := strings.Index(text, part)
		if at <= last {
			t.Fatalf("%q is missing or out of order in: %.1500s", part, text)
		}
		last = at
	}
}

type word struct {
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

// overlaps allows for the room that the font leaves above and below its letters.
func (w word) overlaps(v word) bool {
	spare := 0.15 * (w.Bottom - w.Top + v.Bottom - v.Top)
	return min(w.Right, v.Right)-max(w.Left, v.Left) > 0.2 && min(w.Bottom, v.Bottom)-max(w.Top, v.Top) > spare
}

// wantTidy checks that no word is untranslated, overprinted or beyond a printer's reach.
func (p printed) wantTidy(t *testing.T) {
	t.Helper()
	const margin = 18 // points
	var document struct {
		Pages []struct {
			Width  float64 `xml:"width,attr"`
			Height float64 `xml:"height,attr"`
			Words  []word  `xml:"word"`
		} `xml:"body>doc>page"`
	}
	must(t, xml.Unmarshal(p.run(t, "pdftotext", "-bbox", "-", "-"), &document))
	if len(document.Pages) == 0 {
		t.Fatal("the document has no pages")
	}
	for n, page := range document.Pages {
		for i, w := range page.Words {
			if w.Left < margin || w.Top < margin || w.Right > page.Width-margin || w.Bottom > page.Height-margin {
				t.Fatalf("page %d: %+v is off the page", n+1, w)
			}
			// The font lacks the mark, and prints the replacement character for it.
			if strings.ContainsAny(w.Text, i18n.MissingMark+"\uFFFD") || strings.Contains(w.Text, "value>") {
				t.Fatalf("page %d: %q is not translated", n+1, w.Text)
			}
			for _, v := range page.Words[:i] {
				if w.overlaps(v) {
					t.Fatalf("page %d: %+v overprints %+v", n+1, w, v)
				}
			}
		}
	}
}
