package importer

import (
	"fmt"
	"strings"
	"testing"

	"arbitro/internal/i18n"
)

func TestTablesOfPlacesAreReadAsPeopleWriteThem(t *testing.T) {
	const tied = "1 Ann Sample 6; 2 Bob Sample 5.5; 2 Cy Sample 5.5; 4 Di Sample 0.5; "
	for text, want := range map[string]string{
		"place,name,points\n1,Ann Sample,6.0\n2,Bob Sample,5.5\n2,Cy Sample,5.5\n4,Di Sample,0.5":                               tied,
		"Classifica finale\n\nPos.;Nome;Cognome;Punti\n1°;Ann;Sample;6\n2°;Bob;Sample;5,5\n;Cy;Sample;5½\n4°;Di;Sample;½":       tied,
		"#\tPlayer\tScore\tNotes\n1st\tAnn Sample\t6 pts\n=2\tBob Sample\t5 1/2\n2-3\tCy Sample\t5 ½\tlate\n4.\tDi Sample\t1/2": tied,
		"1;Ann Sample;6\nT2;Bob Sample;5,5\n=;Cy Sample;5,5\n4;Di Sample;0,5":                                                   tied,
		"Name,Points\nDi Sample,.5\nBob Sample,\"5,5\"\nAnn Sample,6\nCy Sample,5.50":                                           tied,
		"Rank,Name\n1,Ann Sample\n,Bob Sample\nDQ,Cy Sample":                                                                    "1 Ann Sample 0; 1 Bob Sample 0; 0 Cy Sample 0; ",
		"1. Ann Sample\n2. Bob Sample\n2. Cy Sample":                                                                            "1 Ann Sample 0; 2 Bob Sample 0; 2 Cy Sample 0; ",
		"Place,Name,Points\n1,Ann Sample,6\n,Bob Sample,5":                                                                      "Line 3",
		"Place,Name,Points\n1,Ann Sample,6\n2,ann  sample,5":                                                                    "is on line 2 too",
		"Place,Name,Points\n0,Ann Sample,6":                                                                                     "“0” is not a place",
		"Place,Name,Points\n1,Ann Sample,NaN":                                                                                   "“NaN” is not a number of points",
		"Place,Name,Points\n1,Ann Sample,6\n2,,5":                                                                               "Line 3",
		"Name,Club\nAnn Sample,Sample Club":                                                                                     "No column has places",
		"Place,Points\n1,6":                                                                                                     "No column has the players’ names",
	} {
		entrants, _, err := ReadPlaces(Source{Name: "places.csv", Data: []byte(text)})
		got := ""
		for _, e := range entrants {
			got += fmt.Sprint(e.Place, " ", e.Name, " ", e.Points, "; ")
		}
		if err != nil {
			got = i18n.For(i18n.English).Error(err)
		}
		if got != want && (err == nil || !strings.Contains(got, want)) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
