package tournament

import (
	"testing"

	"arbitro/rules"
	"arbitro/rules/ww2"
)

func TestAHallOfTwoTablesHasBothDeployments(t *testing.T) {
	for _, settings := range [][]string{nil, {"scenarios=per-round"}, {"scenario_list=village"}, {"scenario_list=river,radio"}} {
		for seed := range int64(12) {
			d := startDay(t, ww2.Game(), seed, 6, settings...)
			var chosen []rules.Deployment
			for _, layout := range d.Layouts(1) {
				if len(d.Scenario(layout.Scenario).Deployments) > 1 {
					chosen = append(chosen, layout.Deployment)
				}
			}
			if chosen[0] == chosen[1] {
				t.Errorf("seed %d with %v has only %v", seed, settings, chosen)
			}
		}
	}
}

func TestLayoutsAreReplayedByTheMethodThatDrewThem(t *testing.T) {
	differ := false
	for seed := range int64(4) {
		old := startDay(t, ww2.Game(), seed, 0)
		before := old.State().Clone()
		old.replayedLayouts = 1
		old.must(old.Set(rules.Values{"tables": "6"}))
		audit, err := AuditChange(ww2.Game(), before, old.State())
		if err != nil || audit.Layouts != 6 || old.State().Setups[0].Method != 1 {
			t.Fatalf("seed %d: %+v, %v", seed, audit, err)
		}
		relabelled := old.State().Clone()
		for i := range relabelled.Setups {
			relabelled.Setups[i].Method = layoutMethod
		}
		audit, err = AuditChange(ww2.Game(), before, relabelled)
		differ = differ || err == nil && len(audit.WrongTables) > 0
	}
	if !differ {
		t.Error("the two methods lay the same tables")
	}
}
