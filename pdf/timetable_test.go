package pdf_test

import (
	"slices"
	"testing"

	"arbitro/pdf"
	"arbitro/rules"
)

func TestATimetableIsOfferedOnceThereIsOneAndTakesOnePage(t *testing.T) {
	e := newEvent(t, ww2, 4, nil)
	if slices.Contains(pdf.Documents(e), pdf.Timetable) {
		t.Error("an event without a timetable offers one")
	}
	must(t, e.Set(rules.Values{"timetable": "9.30 Round 1; Sun 12:00 Lunch", "date": "17/01/2027"}))
	pages := write(t, e, pdf.Timetable, pdf.Options{}).pages(t)
	if len(pages) != 1 {
		t.Fatalf("it takes %d pages", len(pages))
	}
	wantAll(t, pages[0], "17 January 2027", "09:30", "Round 1", "Sun 12:00", "Lunch")
}
