package importer

import (
	"strings"
	"testing"
)

// lines lets a list be written on one line.
var lines = strings.NewReplacer(" / ", "\n").Replace

// messageCases are rosters as they are written in chats, notes and forms.
func messageCases() []rosterCase {
	const three = "Ann Sample; Bob Sample; Cy Sample"
	cases := []rosterCase{
		{"an empty place", "Iscritti: / 1. Ann Sample / 2. Bob Sample / 3. Cy Sample / 4. / 5. libero", three, "5 (“4.”)"},
		{"bullets under a heading", "Players / - Ann Sample / • Bob Sample / * Cy Sample", three, ""},
		{"a phone's marks", "*Iscritti* / 1.\u2060 \u2060Ann Sample ✅ / 2️⃣ *Bob Sample* / 3 Cy Sample", three, ""},
		{"a title", "Saturday games / 1. Ann Sample / 2. Bob Sample / 3. Cy Sample", three, "line 1 (“Saturday games”)"},
		{"a title over bare names", "Saturday tournament / Ann Sample / Bob Sample / Cy Sample / Thanks all", three, "1 (“Saturday tournament”) and 5"},
		{"a question and thanks", "Ciao, chi viene sabato? / 1) Ann Sample / 2) Bob Sample / 3) Cy Sample / A presto, ragazzi", three, "5 (“A presto, ragazzi”)"},
		{"more details than names", "Winter Cup / 12 March 2027 / 9.30 start / - 10 euro / Pisa / 1-Ann Sample / 2-Bob Sample / 3-Cy Sample", three, "4 (“- 10 euro”)"},
		{"a few marks", "Ann Sample / - Bob Sample / Cy Sample / 7 Samurai / -X-", three + "; 7 Samurai; -X-", ""},
		{"numbered cells under a title", "Players / 1\tAnn Sample / 2\tBob Sample / 3\tCy Sample", three, "column"},
		{"numbers in a table's names", "Player,Club / 1. Ann Sample,Lupi / 2. Bob Sample, / Cy Sample,", "Ann Sample/Lupi; Bob Sample; Cy Sample", ""},
		{
			"a waiting list in a table", "Player,Club / Ann Sample,Lupi /  / Waiting list / Player,Club / Bob Sample,Orsi", "Ann Sample/Lupi",
			"On the waiting list, and so not entered: Bob Sample.",
		},
		{"reserves", "1. Ann Sample / 2. Bob Sample / *Lista d’attesa (2):* / 1. Di Sample / Confermati / 3. Cy Sample", three, "waiting list, and so not entered: Di Sample."},
		{"reserves on one line", "Ann Sample / Bob Sample / Cy Sample / Riserve: Di Sample, Ed Sample", three, "not entered: Di Sample, Ed Sample."},
		{
			"remarks", "1. Ann Sample (Asse) (pagato) / 2. Bob Sample - Alleato / 3. Cy Sample (Pisa) / 4. ~Di Sample~ / 5. Ed Sample (riserva)",
			"Ann Sample//axis; Bob Sample//allies; Cy Sample (Pisa)", "Di Sample.\nOn the waiting list, and so not entered: Ed Sample.",
		},
		{"those who are not sure", "Sign-ups / - [x] Ann Sample / a) Bob Sample / - Cy Sample / - Di Sample (forse) / Maybe / - Ed Sample", three, "Not sure to come, and so not entered: Di Sample and Ed Sample."},
		{"notes below a table", "Name,Club / Ann Sample, / Bob Sample, / Cy Sample, /  / Updated 3 Dec, / Note: bring dice,", three, "6 (“Updated 3 Dec”) and 7"},
		{"no reserves", "Riserve: nessuna / Ann Sample / Bob Sample / Cy Sample", three, "line 1"},
		{"a status left without its name", "Name,Status / Ann Sample, / ,Cancelled / Bob Sample,Paid / Cy Sample,", three, "line 3"},
		{"factions as titles", "Axis / - Ann Sample / Alleati: / - Bob Sample / Undecided: / - Cy Sample", "Ann Sample//axis; Bob Sample//allies; Cy Sample", "“Axis”"},
		{
			"a form that asks who is coming", "Name,Will you attend?,Nome squadra / Ann Sample,\"Yes, I'll be there\",Lupi / Bob Sample,No, / Cy Sample,\"Sorry, can't make it\",",
			"Ann Sample/Lupi", "Not coming, and so not entered: Bob Sample and Cy Sample.",
		},
	}
	for i := range cases {
		cases[i].data = lines(cases[i].data)
	}
	return cases
}

func TestOneOddCellIsRefusedAndDoesNotLoseItsColumn(t *testing.T) {
	for data, want := range map[string][]string{
		"Nome;Esercito / Ann;Asse / Bob;Svizzera":                      {"Line 3", "“Svizzera”", "axis or allies"},
		"Nome;Esercito / Ann;Asse / Bob;entrambi / Cy;boh / Di;mah":    {"Line 4", "“boh”"},
		"Nome;Schieramento / Ann;boh / Bob;Asse / Cy;vedremo":          {"Line 2", "“boh”", "ignore the column"},
		"Name,Status / Ann,Pending / Bob,Pending / Cy,Cancelled":       {"Line 2", "“Pending”", "yes or no"},
		"Name,Will you attend? / Ann,Yes / Bob,No / Cy,Late":           {"Line 4", "“Late”", "yes or no"},
		"Winter Cup / 1. Ann / 2. Bob / 3. Cy, if his shift allows it": {"Line 4", "“3. Cy, if his"},
	} {
		_, err := enter(newEvent(t, "operation-ww2", nil), lines(data))
		refusal(t, err, want...)
	}
}
