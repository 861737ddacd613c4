package importer

import (
	"math/rand/v2"
	"strings"
	"testing"

	"arbitro/internal/exporter"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// accepted reports whether there is no error, and makes sure that any error is explained.
func accepted(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && (msg.CodeOf(err) == msg.CodeInternal || strings.HasPrefix(english(msg.TextOf(err)), i18n.MissingMark)) {
		t.Errorf("no explanation: %v", err)
	}
	return err == nil
}

func FuzzRoster(f *testing.F) {
	for _, c := range rosterCases(f) {
		f.Add(c.data)
	}
	empty := newEvent(f, "operation-ww2", nil)
	f.Fuzz(func(t *testing.T, data string) {
		event := empty.Clone()
		if _, err := enter(event, data); !accepted(t, err) || len(event.Players()) == 0 {
			return
		}
		again := empty.Clone()
		_, err := enter(again, exported(t, event, exporter.Export{Content: exporter.Roster}))
		check(t, err)
		for _, p := range event.Players() {
			// A name that reads as scrambled text is repaired on its way in, on purpose.
			if _, err := again.FindPlayer(p.Name); err != nil && unscramble(p.Name) == p.Name {
				t.Errorf("%q did not come back from an export", p.Name)
			}
		}
	})
}

func FuzzResults(f *testing.F) {
	start := newEvent(f, "operation-ww2", map[string]string{"rounds": "2", "cut": "3"}, trio...)
	played := start.Clone()
	playAtRandom(f, played, 4, rand.New(rand.NewPCG(1, 0)))
	for _, format := range exporter.Results.Formats() {
		f.Add(exported(f, played, exporter.Export{Content: exporter.Results, Format: format}))
	}
	f.Add(exported(f, played, exporter.Export{Content: exporter.Pairings, Format: exporter.JSON}))
	f.Add(fullNames(lines("round,a,b,vp_a,vp_b;; / 1,$A,$B,,;17;12")))
	f.Add(fullNames(lines("Winner,Loser,Score,decision_kind,decision_player,decision_figure,decision_reason / $A,$B,3-1 / ,,,adjustment,$C,-1,Late")))
	f.Add(fullNames(lines("Turno 1 / Tavolo 1: $A - $B 24-15 / Riposa $C / Round 2 / - $C 3 - 4 $A")))
	for _, data := range resultLists {
		f.Add(strings.NewReplacer("-2", "2", "−2", "2").Replace(fullNames(data)))
	}
	f.Fuzz(func(t *testing.T, data string) {
		event := start.Clone()
		if _, err := fill(event, data); accepted(t, err) {
			_, err := tournament.Restore(event.Game(), event.State())
			check(t, err)
			exported(t, event, exporter.Export{Content: exporter.Page})
		}
	})
}

// FuzzWorksheet changes a workbook's parts before they are packed, since a changed archive fails its checksum.
func FuzzWorksheet(f *testing.F) {
	f.Add(`<row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><r><t>Un</t></r><r><t>its</t></r><rPh><t>x</t></rPh></is></c></row>`+
		`<row hidden="1"><c r="B3" t="str"><f>A1</f><v>Al_x0066_a</v></c><c s="1"><v>9</v></c></row><row><c r="B4" t="b"><v>1</v></c></row>`,
		`<mergeCells><mergeCell ref="C3:C4"/></mergeCells>`, "Name")
	empty := newEvent(f, "operation-ww2", nil)
	f.Fuzz(func(t *testing.T, rows, after, shared string) {
		_, err := enter(empty.Clone(), handMade(t, rows, after, shared))
		accepted(t, err)
	})
}
