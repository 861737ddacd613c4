package exchange

import (
	"strings"
	"testing"
)

// lines lets a list be written on one line.
var lines = strings.NewReplacer(" / ", "\n").Replace

// messageCases are rosters as they are written in chats, notes and forms.
func messageCases() []rosterCase {
	const three = "Ann Lee; Bob Ray; Cy Doe"
	cases := []rosterCase{
		{"an empty place", "Iscritti: / 1. Ann Lee / 2. Bob Ray / 3. Cy Doe / 4. / 5. libero", three, "5 (“4.”)"},
		{"bullets under a heading", "Players / - Ann Lee / • Bob Ray / * Cy Doe", three, ""},
		{"a phone's marks", "*Iscritti* / 1.\u2060 \u2060Ann Lee ✅ / 2️⃣ *Bob Ray* / 3 Cy Doe", three, ""},
		{"a title", "Saturday games / 1. Ann Lee / 2. Bob Ray / 3. Cy Doe", three, "line 1 (“Saturday games”)"},
		{"a title over bare names", "Saturday tournament / Ann Lee / Bob Ray / Cy Doe / Thanks all", three, "1 (“Saturday tournament”) and 5"},
		{"a question and thanks", "Ciao, chi viene sabato? / 1) Ann Lee / 2) Bob Ray / 3) Cy Doe / A presto, ragazzi", three, "5 (“A presto, ragazzi”)"},
		{"more details than names", "Winter Cup / 12 March 2027 / 9.30 start / - 10 euro / Pisa / 1-Ann Lee / 2-Bob Ray / 3-Cy Doe", three, "4 (“- 10 euro”)"},
		{"a few marks", "Ann Lee / - Bob Ray / Cy Doe / 7 Samurai / -X-", three + "; 7 Samurai; -X-", ""},
		{"numbered cells under a title", "Players / 1\tAnn Lee / 2\tBob Ray / 3\tCy Doe", three, "column"},
		{"numbers in a table's names", "Player,Club / 1. Ann Lee,Lupi / 2. Bob Ray, / Cy Doe,", "Ann Lee/Lupi; Bob Ray; Cy Doe", ""},
		{
			"a waiting list in a table", "Player,Club / Ann Lee,Lupi /  / Waiting list / Player,Club / Bob Ray,Orsi", "Ann Lee/Lupi",
			"On the waiting list, and so not entered: Bob Ray.",
		},
		{"reserves", "1. Ann Lee / 2. Bob Ray / *Lista d’attesa (2):* / 1. Di Fox / Confermati / 3. Cy Doe", three, "waiting list, and so not entered: Di Fox."},
		{"reserves on one line", "Ann Lee / Bob Ray / Cy Doe / Riserve: Di Fox, Ed Gee", three, "not entered: Di Fox, Ed Gee."},
		{
			"remarks", "1. Ann Lee (Asse) (pagato) / 2. Bob Ray - Alleato / 3. Cy Doe (Pisa) / 4. ~Di Fox~ / 5. Ed Gee (riserva)",
			"Ann Lee//axis; Bob Ray//allies; Cy Doe (Pisa)", "Di Fox.\nOn the waiting list, and so not entered: Ed Gee.",
		},
		{"those who are not sure", "Sign-ups / - [x] Ann Lee / a) Bob Ray / - Cy Doe / - Di Fox (forse) / Maybe / - Ed Gee", three, "Not sure to come, and so not entered: Di Fox and Ed Gee."},
		{"notes below a table", "Name,Club / Ann Lee, / Bob Ray, / Cy Doe, /  / Updated 3 Dec, / Note: bring dice,", three, "6 (“Updated 3 Dec”) and 7"},
		{"no reserves", "Riserve: nessuna / Ann Lee / Bob Ray / Cy Doe", three, "line 1"},
		{"a status left without its name", "Name,Status / Ann Lee, / ,Cancelled / Bob Ray,Paid / Cy Doe,", three, "line 3"},
		{"factions as titles", "Axis / - Ann Lee / Alleati: / - Bob Ray / Undecided: / - Cy Doe", "Ann Lee//axis; Bob Ray//allies; Cy Doe", "“Axis”"},
		{
			"a form that asks who is coming", "Name,Will you attend?,Nome squadra / Ann Lee,\"Yes, I'll be there\",Lupi / Bob Ray,No, / Cy Doe,\"Sorry, can't make it\",",
			"Ann Lee/Lupi", "Not coming, and so not entered: Bob Ray and Cy Doe.",
		},
	}
	for i := range cases {
		cases[i].data = lines(cases[i].data)
	}
	return cases
}

func TestOneOddCellIsRefusedAndDoesNotLoseItsColumn(t *testing.T) {
	for data, want := range map[string][]string{
		"Nome;Esercito / Ann;Asse / Bob;Finlandia":                     {"Line 3", "“Finlandia”", "axis or allies"},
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
