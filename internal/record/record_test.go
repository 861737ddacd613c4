package record_test

import (
	"reflect"
	"slices"
	"testing"

	"arbitro/internal/record"
)

type personID int

type person struct {
	ID  personID
	Age int
}

type meeting struct {
	Seats  [2]struct{ Who personID }
	Guests []personID
}

type Club struct {
	People []person
	Rules  map[string]string
}

type year struct {
	Club
	Meetings []meeting
	Scores   []int
}

func sampleYear() year {
	return year{
		Club:     Club{People: []person{{1, 3}, {2, 3}, {3, 1}}, Rules: map[string]string{"dice": "six-sided"}},
		Meetings: []meeting{{Seats: [2]struct{ Who personID }{{1}, {2}}}, {Guests: []personID{2, 3}}},
		Scores:   []int{3},
	}
}

func TestACloneSharesNoList(t *testing.T) {
	original := sampleYear()
	clone := record.Clone(original)
	if !reflect.DeepEqual(clone, original) {
		t.Fatalf("the clone is %+v", clone)
	}
	clone.People[0].Age, clone.Rules["dice"], clone.Meetings[0], clone.Scores[0] = 9, "none", meeting{}, 9
	if !reflect.DeepEqual(original, sampleYear()) {
		t.Errorf("the original has become %+v", original)
	}
}

func TestAnIDIsFoundWhereverARecordHasIt(t *testing.T) {
	if got, want := record.Mentioned[personID](sampleYear()), []personID{1, 2, 3, 1, 2, 2, 3}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestForgettingLeavesOtherNumbersAlone(t *testing.T) {
	got, want := sampleYear(), sampleYear()
	record.Forget(&got, personID(3))
	want.People, want.Meetings = want.People[:2], want.Meetings[:1]
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
