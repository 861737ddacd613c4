package ww2

import (
	"testing"

	"arbitro/rules"
)

func TestANationGivesTheFaction(t *testing.T) {
	for army, want := range map[string]rules.Faction{
		"Germania": axis, "tedeschi": axis, "ITALIA": axis, "Finns": axis, "Paracadutisti tedeschi (1944)": axis,
		"US": allies, "U.S.A.": allies, "US Airborne": allies, "Sovietici": allies, "Gran  Bretagna": allies, "l’Armata Rossa": allies,
		"": "", "Hussars": "", "Prussia": "", "Germania o USA": "", "...": "",
	} {
		if got := Game().FactionOf(army); got != want {
			t.Errorf("%q fights for %q, want %q", army, got, want)
		}
	}
}
