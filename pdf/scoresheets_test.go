package pdf_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boombuler/barcode/qr"

	"arbitro/internal/i18n"
	"arbitro/pdf"
	"arbitro/rules"
	"arbitro/tournament"
)

func village(t *testing.T) (e *tournament.Event, g tournament.Game, a, b string) {
	t.Helper()
	e = pair(t, newEvent(t, ww2, 2, rules.Values{"scenario_list": "village"}, "Ada Sample", "Bo Sample"))
	g = e.Games(1)[0]
	return e, g, e.Player(g.Seats[rules.A].Player).Name, e.Player(g.Seats[rules.B].Player).Name
}

// inkOrder returns a document's words in the order in which they are drawn, which for a score sheet
// is answer by answer.
func (p printed) inkOrder(t *testing.T) string {
	t.Helper()
	return strings.Join(strings.Fields(string(p.run(t, "pdftotext", "-raw", "-", "-"))), " ")
}

func TestAScoreSheetFollowsTheFormWithTheDesksKeys(t *testing.T) {
	e, _, a, b := village(t)
	text := write(t, e, pdf.ScoreSheets, pdf.Options{}).inkOrder(t)
	house := fmt.Sprintf("House 1 1 %s 8 VP 2 %s 8 VP 3 Contested 4 VP each 4 Empty", a, b)
	wantInOrder(t, text, "Retreat R1 "+a, house, "House 2", "House 3", "Units in the army", "Units eliminated by", "Total VP", "Signatures")
	if strings.Contains(text, "Forfeit") || strings.Contains(text, " X ") {
		t.Errorf("a new sheet has the desk's own questions, or a tick: %s", text)
	}
}

func TestAReprintedScoreSheetIsTickedAndFilledIn(t *testing.T) {
	e, g, a, b := village(t)
	record(t, e, g, rules.Answers{
		"objective1": "contested", "objective2.a_crew": "5", "objective2.b": "4", "objective3": "b", "kills_a": "3", "kills_b": "5",
	})
	text := write(t, e, pdf.ScoreSheets, pdf.Options{}).inkOrder(t)
	wantInOrder(t, text, "3 X Contested", "House 2 1 X "+a, "House 3", "2 X "+b, "Units eliminated by 3 "+a, "Total VP 15 "+a+" 17 "+b)
	if ticks := strings.Count(text, " X "); ticks != 3 {
		t.Errorf("got %d ticks, want 3", ticks)
	}
}

var tableNumber = regexp.MustCompile(`Table (\d+)`)

func tablesOn(pages []string) (tables []string) {
	for _, page := range pages {
		var numbers []string
		for _, match := range tableNumber.FindAllStringSubmatch(page, -1) {
			numbers = append(numbers, match[1])
		}
		tables = append(tables, strings.Join(numbers, "+"))
	}
	return tables
}

func TestScoreSheetsGoTwoToAPageEachWithItsEventAndRound(t *testing.T) {
	e := pair(t, newEvent(t, ww2, 10, nil))
	pages := write(t, e, pdf.ScoreSheets, pdf.Options{Paper: "letter"}).pages(t)
	if got, want := tablesOn(pages), []string{"1+2", "3+4", "5"}; !slices.Equal(got, want) {
		t.Errorf("the pages hold tables %v, want %v", got, want)
	}
	for _, part := range []string{"Sample Cup", "Round 1 of 3", e.Fingerprint(), "Page 1 of 3"} {
		if got := strings.Count(pages[0], part); got != 2 {
			t.Errorf("%q is on the page %d times, want once on each half", part, got)
		}
	}
}

func TestOneCutThroughARoundPackLeavesItsScoreSheetsInTableOrder(t *testing.T) {
	e := pair(t, play(t, newEvent(t, ww2, 10, nil), 1))
	pages := write(t, e, pdf.RoundPack, pdf.Options{}).pages(t)
	wantInOrder(t, strings.Join(pages, " "), "Pairings by table", "Find your table", "Standings after round 1")
	if got, want := tablesOn(pages[3:]), []string{"1", "2", "3", "4", "5", "1+4", "2+5", "3"}; !slices.Equal(got, want) {
		t.Errorf("the pages hold tables %v, want %v", got, want)
	}
}

func TestBlankSheetsNeedNoRoundAndCoverTheScenariosInUse(t *testing.T) {
	e := newEvent(t, ww2, 4, rules.Values{"scenario_list": "river,radio"})
	text := write(t, e, pdf.ScoreSheets, pdf.Options{Blank: true, Language: i18n.Italian}).text(t)
	wantAll(t, text, "Fiume", "Stazione radio", "Attaccante", "Giocatore 1")
	if sheets := strings.Count(text, "Firme"); sheets != 3 {
		t.Errorf("got %d sheets, want one for the river and one for each attacker", sheets)
	}
}

func TestTheAttackersBoxesStandUnderTheAttackersName(t *testing.T) {
	e := pair(t, newEvent(t, ww2, 2, rules.Values{"scenario_list": "radio"}, "Ada Sample", "Bo Sample"))
	for _, attacker := range []rules.Who{rules.OnlyA, rules.OnlyB} {
		state := e.State().Clone()
		state.Games[0].Attacker = attacker
		must(t, e.Become(state))
		var page struct {
			Words []word `xml:"body>doc>page>word"`
		}
		must(t, xml.Unmarshal(write(t, e, pdf.ScoreSheets, pdf.Options{}).run(t, "pdftotext", "-bbox", "-", "-"), &page))
		left := func(text string) float64 {
			return page.Words[slices.IndexFunc(page.Words, func(w word) bool { return w.Text == text })].Left
		}
		for s, seat := range e.Games(1)[0].Seats {
			boxes := []string{"Intact", "Alive"}
			if attacker.Includes(rules.Seat(s)) {
				boxes = []string{"Destroyed", "Killed"}
			}
			name := strings.Fields(e.Player(seat.Player).Name)[0]
			for _, box := range boxes {
				if indent := left(box) - left(name); indent < 0 || indent > 40 {
					t.Errorf("when %s attacks, %q is not under %s", attacker, box, name)
				}
			}
		}
	}
}

// corner returns the square of a page's picture that starts some millimetres from its top left corner.
func (p printed) corner(t *testing.T, x, y, size float64) (picture image.Image, pixelsPerMm float64) {
	t.Helper()
	const perMm = 10
	px := func(mm float64) string { return fmt.Sprint(int(mm * perMm)) }
	picture, err := png.Decode(bytes.NewReader(p.run(t, "pdftoppm", "-png", "-r", "254", "-l", "1", "-x", px(x), "-y", px(y), "-W", px(size), "-H", px(size), "-")))
	must(t, err)
	return picture, perMm
}

func TestTheQRCodeOnPaperIsTheGamesLinkInAMarginOfFourModules(t *testing.T) {
	const size, margin = 24.6, 4
	e, g, _, _ := village(t)
	picture, perMm := write(t, e, pdf.ScoreSheets, pdf.Options{Link: link}).corner(t, 173.2, 16.45, size)
	want, err := qr.Encode(link(g), qr.M, qr.Auto)
	must(t, err)
	modules := want.Bounds().Dx() + 2*margin
	middle := func(module int) int { return int((float64(module) + 0.5) * size * perMm / float64(modules)) }
	for i := range modules * modules {
		x, y := i%modules, i/modules
		got, _, _, _ := picture.At(middle(x), middle(y)).RGBA()
		wanted := uint32(0xFFFF)
		if at := image.Pt(x-margin, y-margin); at.In(want.Bounds()) {
			wanted, _, _, _ = want.At(at.X, at.Y).RGBA()
		}
		if got != wanted {
			t.Fatalf("module (%d, %d) is %#x, want %#x", x, y, got, wanted)
		}
	}
}

func TestALongDoubleSurnameIsBrokenAtItsHyphen(t *testing.T) {
	e := pair(t, newEvent(t, ww2, 2, nil, "Charlie Maximilian Sample-Featherstonehaugh", "Bo Sample"))
	text := write(t, e, pdf.ScoreSheets, pdf.Options{}).inkOrder(t)
	if whole, all := strings.Count(text, "Featherstonehaugh"), strings.Count(text, "Charlie"); whole != all || all == 0 {
		t.Errorf("the surname is whole in %d places of %d: %s", whole, all, text)
	}
}
