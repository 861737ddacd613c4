package tournament

import (
	"reflect"
	"slices"
	"testing"
)

// A list that is left out of one of these leaks a round that is held back, or escapes verify.
func TestEveryRecordOfARoundGoesWithItAndIsAudited(t *testing.T) {
	// These are decided apart from a round's draw, and outlast it.
	outlast := []string{"Setups", "Leaves", "Playoffs", "TeamPlayoffs"}
	for list := range reflect.TypeFor[State]().Fields() {
		if list.Type.Kind() != reflect.Slice || list.Type.Elem().Kind() != reflect.Struct || slices.Contains(outlast, list.Name) {
			continue
		}
		if _, ofARound := list.Type.Elem().FieldByName("Round"); !ofARound {
			continue
		}
		e := newDay(t, 2).Event
		e.state.Rounds = []Round{{Number: 1, Stage: Main}}
		without := e.Clone()
		records := reflect.ValueOf(&e.state).Elem().FieldByIndex(list.Index)
		records.Set(reflect.MakeSlice(list.Type, 1, 1))
		records.Index(0).FieldByName("Round").SetInt(1)

		if e.sameRound(without, 1) {
			t.Errorf("SameRounds or drawnIn overlooks %s", list.Name)
		}
		e.forgetLastRound()
		if records.Len() > 0 {
			t.Errorf("forgetLastRound leaves %s", list.Name)
		}
	}
}
