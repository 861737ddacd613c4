package door

import (
	"testing"

	"arbitro/internal/entries"
	"arbitro/tournament"
)

func TestASurnameKeepsItsParticles(t *testing.T) {
	for name, want := range map[string]string{
		"Anna Maria Prova": "Prova", "Carla De Alfa": "De Alfa", "Jan van der Bravo": "van der Bravo", "Sam Sample Jr.": "Sample",
		"Prova, Dario": "Prova", "Anna Prova (Pisa)": "Prova", "Echo": "Echo", "(nobody)": "(nobody)",
	} {
		if got := surname(name); got != want {
			t.Errorf("%s has the surname %q, want %q", name, got, want)
		}
	}
}

func TestAddressesComeOnceEachAndBringNothingElse(t *testing.T) {
	var lines []Line
	for _, address := range []string{"a@example.org", "A@example.org", "", "b@example.org, c@example.org", "d@example.org"} {
		lines = append(lines, Line{Player: tournament.Player{}, Entry: entries.Entry{Email: address}})
	}
	if got, without := Addresses(lines); got != "a@example.org, d@example.org" || len(without) != 2 {
		t.Errorf("got %q, and %d without", got, len(without))
	}
}
