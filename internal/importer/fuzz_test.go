package importer

import (
	"archive/zip"
	"bytes"
	"io"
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

// FuzzWorksheet changes a workbook's sheet before it is packed, since a changed archive fails its checksum.
func FuzzWorksheet(f *testing.F) {
	const path = "xl/worksheets/sheet2.xml"
	book := workbook(f, [][]any{{"List"}, {"Name", "Units"}, {"Alfa", 9}, {"Bravo", true}})
	original, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	check(f, err)
	part, err := original.Open(path)
	check(f, err)
	seed, err := io.ReadAll(part)
	check(f, err)
	f.Add(seed)
	empty := newEvent(f, "operation-ww2", nil)
	f.Fuzz(func(t *testing.T, sheet []byte) {
		var changed bytes.Buffer
		archive := zip.NewWriter(&changed)
		for _, file := range original.File {
			if file.Name != path {
				check(t, archive.Copy(file))
			}
		}
		part, err := archive.CreateHeader(&zip.FileHeader{Name: path})
		check(t, err)
		_, err = part.Write(sheet)
		check(t, err)
		check(t, archive.Close())
		_, err = enter(empty.Clone(), changed.String())
		accepted(t, err)
	})
}
