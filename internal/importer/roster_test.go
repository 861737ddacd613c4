package importer

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	cleanRoster = "name,club,faction,units\nNiccolò Alfa,Lupi,axis,9\nÅsa Bravo,,,\n"
	twoPlayers  = "Niccolò Alfa/Lupi/axis/9; Åsa Bravo"
	twoNames    = "Niccolò Alfa; Åsa Bravo"
	t3Roster    = "#GoePP-Importdatei, v1.3.3||x\r\n#Winter Cup||x\r\n#TID-4711||x\r\n#2||x\r\n" +
		"101||Niccol\xf2||Alfa||nic||US Airborne||Pisa||Lupi||1||0||1||12||x\r\n102||\xc5sa||Bravo||||Finns||Oslo||||0||0||0||||x\r\n"
)

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text) // the text is valid
	return encoded
}

type rosterCase struct{ form, data, want, summary string }

func rosterCases(t fataler) []rosterCase {
	return append(messageCases(), []rosterCase{
		{"a clean file", cleanRoster, twoPlayers, ""},
		{"a byte order mark and old line ends", "\ufeff" + strings.ReplaceAll(cleanRoster, "\n", "\r"), twoPlayers, ""},
		{"Unicode text", utf16(unicode.LittleEndian, unicode.UseBOM, strings.ReplaceAll(cleanRoster, ",", "\t")), twoPlayers, ""},
		{"UTF-16 without a mark", utf16(unicode.BigEndian, unicode.IgnoreBOM, cleanRoster), twoPlayers, ""},
		{"Italian Excel", "sep=;\r\nCognome;Nome;Societ\xe0;Fazione;Unit\xe0\r\nAlfa;Niccol\xf2;Lupi;Asse;9,00\r\nBravo;\xc5sa;-;Entrambe;\r\n;;;;\r\n", twoPlayers, "Windows-1252"},
		{"two encodings", "Niccol\xf2 Alfa\nÅsa Bravo", twoNames, "line 1"},
		{"UTF-8 saved twice", "NiccolÃ² Alfa\nÅsa Bravo", twoNames, ""},
		{"spaces and quotes", `"UNITS" , " Side ", "Player Name","Team"` + "\n9 units, \"AXIS\", \"Niccolo\u0300\u00a0 Alfa\", Lupi\n,,Åsa Bravo,none", twoPlayers, ""},
		{
			"a title, a second header and a total", "Players,,\n,,\n#,Name,Fee\n1,Niccolò Alfa,5\n,,\n#,Name,Fee\n2,Åsa Bravo,5\n3,,\n,Total,10\n", twoNames,
			"columns “#” and “Fee”.\nPassed over lines 1 (“Players”), 6 (“#, Name, Fee”), 8 (“3”) and 9 (“Total, 10”).\nPassed over 2 empty lines",
		},
		{"a form's questions", "Timestamp,Email Address,What is your name?,Which club do you play for? (optional),Which faction will you bring?,How many units?,Emergency contact name,\"Anything\nelse?\"\n" +
			"1/2/2027,a@example.org,Niccolò Alfa,Lupi,Axis (Germany),9,Zulu,\"Yes, a\nlift\"\n1/2/2027,b@example.org,Åsa Bravo,N/A,\"Axis, Allies\",,Zulu,\n", twoPlayers, "“Emergency contact name”"},
		{"Eventbrite", "Order #,Buyer First Name,First Name,Last Name,Attendee Status\n1,Zulu,Niccolò,Alfa,Attending\n2,Zulu,Niccolò,Alfa,Not Attending\n3,Zulu,Åsa,Bravo,Checked In\n", twoNames, "Not coming, and so not entered: Niccolò Alfa"},
		{"a whole name beside a surname", "Name,Surname,Nickname\nNiccolò Alfa,Alfa,nic\n,,Åsa Bravo\n", twoNames, ""},
		{"armies that are no factions", "Name;Army;Stato\nNiccolò Alfa;Partisans;Italia\nÅsa Bravo;Airborne;Svezia\n", twoNames, "“Stato”"},
		{"a pasted table", "| Name | Club |\n|---|---|\n| Niccolò Alfa | |\n| Åsa Bravo | |\n", twoNames, "1 empty line"},
		{"a pasted message", "Winter Cup\n\n1. Niccolò Alfa <a@example.org>\n2) Åsa Bravo\n", twoNames, "line 1 (“Winter Cup”)"},
		{"numbered cells without a header", "1\tNiccolò Alfa\ta@example.org\n2\tÅsa Bravo\n", twoNames, "columns 1 and 3"},
		{"commas under a lone heading", "Iscritti\nNome\nAlfa, Jr.\n\"Big\" Bravo\n", `Alfa, Jr.; "Big" Bravo`, "“Iscritti”"},
		{"names that could be headings", "Nick\nAlfa\nArmy\n", "Nick; Alfa; Army", ""},
		{"a last name that could be a total", "Nome;Pagato\nAlfa;sì\nSomma;no\n", "Alfa; Somma", "no entry fee"},
		{"a total that counts to one", "Nome;Pagato\nAlfa;sì\nSomma;1\n", "Alfa", "“Somma"},
		{"other scripts", "Дмитрий\nŁukasz\n山田\n", "Дмитрий; Łukasz; 山田", ""},
		{"T3", t3Roster, "Niccolò Alfa/Lupi/allies; Åsa Bravo//axis", ""},
		{"a workbook", workbook(t, [][]any{{"Notes"}, {"Bring dice"}}, [][]any{
			{"List"}, {"Winter Cup"}, {}, {"Name", "Club", "Faction", "Units"}, {"Niccolò Alfa", "Lupi", "Axis", 9}, {"Åsa Bravo"},
		}), twoPlayers, "sheet “List”, and passed over “Notes”"},
	}...)
}

func TestARosterReadsTheSameHoweverItIsSaved(t *testing.T) {
	for _, c := range rosterCases(t) {
		t.Run(c.form, func(t *testing.T) {
			event := newEvent(t, "operation-ww2", nil)
			for range 2 { // the second time adds nobody
				summary, err := enter(event, c.data)
				check(t, err)
				if got := rosterOf(event); got != c.want || c.summary == "" && summary != "" {
					t.Errorf("got %q and the summary %q, want %q", got, summary, c.want)
				}
				mentions(t, summary, c.summary)
			}
		})
	}
}

func TestAnAmbiguousRosterIsRefusedWithTheLineTheValueAndTheCure(t *testing.T) {
	for data, want := range map[string][]string{
		"name,units\n\"Alfa\nSample\",9\nBravo,many\n":    {"Line 4", "“units”", "“many”", "in figures"},
		"name,units\nAlfa,9.5\n":                          {"Line 2", "“9.5”"},
		"name,faction\nAlfa,Swiss\n":                      {"Line 2", "“Swiss”", "axis or allies"},
		"name,faction\nAlfa,not Axis\n":                   {"Line 2", "“not Axis”"},
		"name\nAlfa\nBravo\n ALFA\n":                      {"Line 4", "line 2", "tell them apart"},
		"name,club\n,Lupi\n":                              {"Line 2", "needs a name"},
		"Alfa,Lupi\nBravo,Orsi\n":                         {"Line 1", "“Alfa, Lupi”", "which column"},
		"name,club\nAlfa, Jr.,Lupi\n":                     {"Line 2", "more cells", "quotes"},
		"name,club\n\"Alfa,Lupi\nBravo,Orsi\n":            {"Line 2", "never closed"},
		"name,club,circolo\nAlfa,Lupi,\nBravo,Orsi,Api":   {"Line 3", "“club” and “circolo”", "“Api”"},
		"name,club\n#REF!,Lupi\n":                         {"Line 2", "“#REF!”"},
		"name,attendee status\nAlfa,Perhaps\n":            {"Line 2", "“Perhaps”", "yes or no"},
		"name\n\xc4\xec\xe8\xf2\xf0\xe8\xe9\n":            {"Line 2", "UTF-8"}, // Windows-1251
		"name\nNiccol\x98\n":                              {"Line 2", "UTF-8"}, // Mac OS Roman
		"name,club\n":                                     {"nothing to import"},
		" \n\n":                                           {"nothing in list"},
		"\xd0\xcf\x11\xe0\xa1\xb1":                        {"Save it as .xlsx"},
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01": {"Save it as .xlsx"},
		`{"players":[{"name":"Alfa"},`:                    {"damaged"},
		t3Roster[:len(t3Roster)-20]:                       {"Line 6", "Download"},
	} {
		_, err := enter(newEvent(t, "operation-ww2", nil), data)
		refusal(t, err, want...)
	}
}

func TestTheOrganiserCanSayWhichColumnIsWhich(t *testing.T) {
	event := newEvent(t, "operation-ww2", nil)
	list, err := ReadRoster(Source{Data: []byte("Winter Cup\nWho;From;Brings\nAlfa;Lupi;Asse\n")}, event)
	check(t, err)
	check(t, list.Assign("who", roleName))
	check(t, list.Assign("3", roleClub))
	check(t, list.Assign("From", roleClub))
	refusal(t, list.Assign("4", roleClub), "from 1 to 3")
	refusal(t, list.Assign("3", "colour"), "faction")
	list.Roles[2] = roleFaction
	entrants, _, err := list.entrants()
	check(t, err)
	if len(entrants) != 1 || entrants[0].Name != "Alfa" || entrants[0].Club != "Lupi" || entrants[0].Faction != "axis" || entrants[0].Line != 3 {
		t.Errorf("got %+v", entrants)
	}
}
