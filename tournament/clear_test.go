package tournament

import (
	"testing"

	"arbitro/rules/twilight"
)

func TestClearingAResultForgetsWhatItSaidWasSettledAtTheTable(t *testing.T) {
	for name, test := range map[string]struct {
		day     day
		answers []string
	}{
		"the attacker":   {newWarDay(t, 2, "scenario_list=radio", "sides=at-table"), []string{"attacker=b", "retreat=a"}},
		"a bid":          {startDay(t, twilight.Game(), 1, 2, "bidding=on"), []string{"us=b", "winner=a", "ending=concession", "turn=3"}},
		"a drawn role":   {newWarDay(t, 2, "scenario_list=radio"), []string{"vp_a=12", "vp_b=3"}},
		"drawn factions": {startDay(t, twilight.Game(), 1, 2), []string{"winner=a", "ending=concession", "turn=3"}},
	} {
		d := test.day
		drawn := d.pairNext()[0]
		d.record(drawn, test.answers...)
		d.must(d.ClearResult(1, 1))
		if g := d.Games(1)[0]; !g.Equal(drawn) {
			t.Errorf("%s: the game was drawn as %+v, and is now %+v", name, drawn, g)
		}
	}
}
