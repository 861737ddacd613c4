package importer

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

type fataler interface {
	Helper()
	Fatal(...any)
}

func check(t fataler, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(english(msg.TextOf(err)))
	}
}

func english(texts ...msg.Text) string {
	return strings.Join(i18n.For(i18n.English).Texts(texts), "\n")
}

func newEvent(t fataler, game string, settings rules.Values, names ...string) *tournament.Event {
	t.Helper()
	event, err := desk.Draft(desk.Plan{Game: game, Seed: 1, Settings: settings})
	check(t, err)
	for _, name := range names {
		_, err := event.AddPlayer(tournament.Profile{Name: name})
		check(t, err)
	}
	return event
}

// enter imports a roster into an event.
func enter(event *tournament.Event, data string) (summary string, err error) {
	list, err := ReadRoster(Source{Name: "list", Data: []byte(data)}, event)
	if err != nil {
		return "", err
	}
	entrants, passed, err := list.Entrants()
	if err == nil {
		_, err = event.AddPlayers(entrants)
	}
	return english(passed...), err
}

// fill imports results into an event.
func fill(event *tournament.Event, data string) (summary string, err error) {
	list, err := ReadResults(Source{Name: "list", Data: []byte(data)}, event)
	if err != nil {
		return "", err
	}
	entries, passed, err := list.Entries(0)
	if err == nil {
		_, err = event.Import(entries)
	}
	return english(passed...), err
}

func rosterOf(event *tournament.Event) string {
	var players []string
	for _, p := range event.Players() {
		players = append(players, strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%s/%s/%s/%d", p.Name, p.Club, p.Faction, p.Units), "0/"), "/"))
	}
	return strings.Join(players, "; ")
}

// workbook makes an .xlsx file of sheets, each a name followed by its rows.
func workbook(t fataler, sheets ...[][]any) string {
	t.Helper()
	book := excelize.NewFile()
	for _, rows := range sheets {
		name := fmt.Sprint(rows[0][0])
		_, err := book.NewSheet(name)
		check(t, err)
		for i, row := range rows[1:] {
			check(t, book.SetSheetRow(name, fmt.Sprint("B", i+1), &row))
		}
	}
	check(t, book.DeleteSheet("Sheet1"))
	file, err := book.WriteToBuffer()
	check(t, err)
	return file.String()
}

func mentions(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q does not mention %q", text, part)
		}
	}
}

func refusal(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil || msg.CodeOf(err) == msg.CodeInternal {
		t.Fatalf("got %v, want a refusal that mentions %q", err, parts)
	}
	mentions(t, english(msg.TextOf(err)), parts...)
}
