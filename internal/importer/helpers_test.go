package importer

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/listfile"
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

// enter imports a roster into an event. Its summary leaves out who is new and who is known.
func enter(event *tournament.Event, data string) (summary string, err error) {
	list, err := ReadRoster(Source{Name: "list", Data: []byte(data)}, event)
	if err != nil {
		return "", err
	}
	o, err := list.PreviewRoster()
	if err == nil {
		_, err = event.AddPlayers(o.SignUps.Newcomers())
	}
	isAboutWho := func(t msg.Text) bool {
		return slices.Contains([]string{"outlook.new", "outlook.dropped", "change.known_players"}, t.Key)
	}
	return english(slices.DeleteFunc(o.Remarks(nil), isAboutWho)...), err
}

// fill imports results into an event.
func fill(event *tournament.Event, data string) (summary string, err error) {
	list, err := ReadResults(Source{Name: "list", Data: []byte(data)}, event)
	if err != nil {
		return "", err
	}
	o, err := list.PreviewResults(0)
	if err == nil {
		_, err = event.Import(o.Entries)
	}
	if err == nil {
		_, err = listfile.Decide(event, o.Decisions)
	}
	return english(o.Summary...), err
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

// handMade makes a workbook from the XML of its one sheet's rows, what follows them, and one shared text.
func handMade(t fataler, rows, after, shared string) string {
	t.Helper()
	var book bytes.Buffer
	archive := zip.NewWriter(&book)
	for name, content := range map[string]string{
		"xl/workbook.xml":            `<workbook><sheets><sheet name="List" r:id="one"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="one" Target="/xl/one.xml"/></Relationships>`,
		"xl/sharedStrings.xml":       "<sst><si><t>" + shared + "</t></si></sst>",
		"xl/one.xml":                 "<worksheet><sheetData>" + rows + "</sheetData>" + after + "</worksheet>",
	} {
		part, err := archive.Create(name)
		check(t, err)
		_, err = io.WriteString(part, content)
		check(t, err)
	}
	check(t, archive.Close())
	return book.String()
}

// edited returns a workbook after a change.
func edited(t fataler, file string, change func(*excelize.File) error) string {
	t.Helper()
	book, err := excelize.OpenReader(strings.NewReader(file))
	check(t, err)
	check(t, change(book))
	changed, err := book.WriteToBuffer()
	check(t, err)
	return changed.String()
}
