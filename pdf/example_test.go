package pdf_test

import (
	"bytes"
	"fmt"
	"log"

	"arbitro"
	"arbitro/pdf"
	"arbitro/rules/generic"
	"arbitro/tournament"
)

func ExampleWrite() {
	event, err := tournament.New(generic.Game(), 2027, nil)
	if err != nil {
		log.Fatal(arbitro.Explain("en", err))
	}
	var file bytes.Buffer
	if _, err := pdf.Write(&file, event, pdf.Pairings, pdf.Options{}); err != nil {
		fmt.Println(arbitro.Explain("en", err))
	}
	if _, err := pdf.Write(&file, event, pdf.ScoreSheets, pdf.Options{Blank: true, Language: "it"}); err != nil {
		log.Fatal(arbitro.Explain("en", err))
	}
	fmt.Printf("%s: %.4s\n", arbitro.Say("it", pdf.ScoreSheets.Name()), &file)
	// Output:
	// No round is paired yet. Pair round 1 first.
	// Referti: %PDF
}
