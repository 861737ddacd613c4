package board_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/twilight/board"
)

func TestEachRegionHasItsCountriesAndBattlegrounds(t *testing.T) {
	for r, want := range map[board.Region][2]int{
		board.Europe: {21, 5}, board.MiddleEast: {10, 6}, board.Asia: {15, 6}, board.Africa: {18, 5},
		board.CentralAmerica: {10, 3}, board.SouthAmerica: {10, 4}, board.SoutheastAsia: {7, 1},
	} {
		countries := r.Countries()
		got := [2]int{len(countries), len(slices.DeleteFunc(countries, func(c board.Country) bool { return !c.Battleground() }))}
		if got != want {
			t.Errorf("%s has %v, want %v", r.Name(), got, want)
		}
	}
}

func TestEveryBorderRunsBothWays(t *testing.T) {
	for c := range board.Countries() {
		for _, neighbour := range c.Neighbours() {
			if neighbour == c || !slices.Contains(neighbour.Neighbours(), c) {
				t.Errorf("%s borders %s, but not the reverse", c.Name(), neighbour.Name())
			}
		}
	}
}

func TestACountryIsFoundByItsNameInEitherLanguage(t *testing.T) {
	names := map[string]board.Country{"  PERU ": board.Peru, "costa d'avorio": board.IvoryCoast, "Sudafrica": board.SouthAfrica, "Portugal": board.SpainPortugal}
	for c := range board.Countries() {
		for _, lang := range i18n.Languages() {
			names[i18n.For(lang).Text(c.Name())] = c
		}
	}
	for name, want := range names {
		if got, err := board.FindCountry(name); err != nil || got != want {
			t.Errorf("%q is %s (%v), want %s", name, got.Name(), err, want.Name())
		}
	}
}

func TestAMistypedCountryIsRefusedWithTheNearest(t *testing.T) {
	for typed, want := range map[string]string{
		"Tailand": "Thailand", "Germania Ovst": "Germania Ovest", "Czech": "Czechoslovakia", "Lybia": "Libya",
		"Irna": "Iran", "N. Korea": "North Korea",
	} {
		_, err := board.FindCountry(typed)
		if err == nil || !strings.HasSuffix(i18n.For(i18n.English).Error(err), "is "+want+".") {
			t.Errorf("%q gave %v, want %s", typed, err, want)
		}
	}
}

func TestABoardComesBackFromItsJSON(t *testing.T) {
	var sent, back board.Board
	for c := range board.Countries() {
		sent[c] = board.Pair{int(c) % 3, int(c) % 12}
	}
	data, err := json.Marshal(sent)
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil || back != sent {
		t.Errorf("%v: %s", err, data)
	}
}
