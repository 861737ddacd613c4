package importer

import (
	"fmt"
	"strings"
	"testing"

	"arbitro/internal/entries"
	"arbitro/tournament"
)

func TestASheetKnowsItsPlayersAgain(t *testing.T) {
	event := newEvent(t, "operation-ww2", nil)
	_, err := enter(event, "Ann\nBob\nCy\nDi")
	check(t, err)
	book := entries.NewBook(1, entries.Nobody, func() map[tournament.PlayerID]entries.Entry {
		return map[tournament.PlayerID]entries.Entry{
			1: {Email: "ann@example.org"}, 2: {FormerName: "Bbo", Email: "bob@example.org"}, 3: {Email: "home@example.org"}, 4: {Email: "home@example.org"},
		}
	})
	for rows, want := range map[string]string{
		"Anna;ANN@example.org":   "1 Anna",
		"Bbo;":                   "2 Bob",
		"Robert;bob@example.org": "2 Bob", // the organiser's correction stays
		"Bbo; / Bob;":            "0 Bbo, 2 Bob",
		"Ed;home@example.org":    "0 Ed", // a family's address tells nobody apart
		"Ann;ann@example.org / Flo;ann@example.org": "1 Ann, 0 Flo", // nor does one that the sheet has twice
		"Cy;ann@example.org":                        "3 Cy",
	} {
		list, err := ReadRoster(Source{Data: []byte(lines("Name;E-mail / " + rows))}, event)
		check(t, err)
		list.SetEntries(book)
		o, err := list.PreviewRoster()
		check(t, err)
		var got []string
		for _, row := range o.SignUps.Rows {
			got = append(got, fmt.Sprint(row.Known.ID, " ", row.Name))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %s", rows, got, want)
		}
	}
	_, err = enter(event, "Ann\nEd\nann")
	refusal(t, err, "Line 3", "line 1")
}

func TestAColumnOfPaymentsIsTakenOnlyIfItHoldsThem(t *testing.T) {
	summary, err := enter(newEvent(t, "generic", nil), lines("Nome;Pagamento / Ann;bonifico / Bob;PayPal"))
	check(t, err)
	mentions(t, summary, "Passed over the column “Pagamento”")
	_, err = enter(newEvent(t, "generic", nil), lines("Nome;Pagato / Ann;sì / Bob;x / Cy;boh"))
	refusal(t, err, "Line 4", "“boh”")
}
