package store

import (
	"reflect"
	"testing"
	"time"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// A list that no kind declares would have its changes dropped as "nothing changed".
func TestEveryListOfAnEventIsADeclaredKind(t *testing.T) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[State]()) {
		if field.Type.Kind() != reflect.Slice {
			continue
		}
		var state State
		reflect.ValueOf(&state).Elem().FieldByIndex(field.Index).Set(reflect.MakeSlice(field.Type, 1, 1))
		if patch := DiffStates(State{}, state); len(patch) != 1 {
			t.Errorf("%d kinds in stateKinds have the list %s", len(patch), field.Name)
		}
	}
}

func TestAnyTextComesBackFromTheFileAndFromAPatch(t *testing.T) {
	f, err := Events.Open(t.Context(), saved(t))
	check(t, err)
	defer func() { _ = f.Close() }()
	before := load(t, f)
	after := before.Clone()
	after.Players[0] = tournament.Player{ID: 1, Profile: tournament.Profile{Name: `"Ł", {'a'} \ 12 [`, Ref: "1\x00\x1f 2\n"}, CheckedIn: true}
	after.Adjustments = []tournament.Adjustment{{ID: 1, Player: 2, Points: -3, Reason: " "}}
	after.Attachments = []tournament.Attachment{{Kind: tournament.Logo, Name: "logo.png", Data: "\x89PNG\x00\xff"}}
	var stored Patch
	check(t, f.Update(t.Context(), func(tx *Tx) error {
		check(t, tx.Write(Diff(before, after)))
		check(t, tx.Log(Entry{At: time.Now(), Text: msg.Key("log.created")}, Diff(before, after)))
		stored, err = tx.Patch(2)
		return err
	}))
	if got := load(t, f); !reflect.DeepEqual(got, after) {
		t.Errorf("the file has %+v", got)
	}
	if got, fits := stored.Reversed().Apply(State{State: after}); !fits || !reflect.DeepEqual(got.State, before) {
		t.Errorf("the patch leads back to %+v", got)
	}
}
