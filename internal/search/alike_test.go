package search

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAlikeNamesAreFoundAndOthersAreNot(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want Difference
	}{
		{"Niccolò De Luca", "niccolo deluca", InMarks},
		{"Jörg Müller", "Joerg Mueller", InMarks},
		{"Ann Sample", "Sample, Ann", InOrder},
		{"Charlie Sample", "Charlei Sample", ByASlip},
		{"Charlie Sample", "Sample Charly", inMore},
		{"Charlie Sample", "Sample Charli", ByASlip},
		{"Anna Sample", "Ana Sample", ByASlip},
		{"Дмитрий Пример", "Дмитрии Примет", ByASlip},
		{"Player 12", "Player 13", inMore},
		{"Player 1", "Player 12", inMore},
		{"Tom", "Tim", inMore},
		{"?", "!", inMore},
	} {
		var want []Pair
		if c.want != inMore {
			want = []Pair{{0, 1, c.want}}
		}
		if got := Alike([]string{c.a, c.b}); !slices.Equal(got, want) {
			t.Errorf("%q and %q: got %v, want %v", c.a, c.b, got, want)
		}
	}
}

func TestAlikeFindsWhatTryingEveryPairDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[ab]{2,4} [abü1]{2,4}`), 2, 25).Draw(t, "names")
		found := Alike(names)
		for b := range names {
			for a := range b {
				want := differenceOf(formsOf(names[a]), formsOf(names[b]))
				if slices.Contains(found, Pair{a, b, want}) != (want != inMore) {
					t.Fatalf("%q and %q differ by %d, in %v", names[a], names[b], want, found)
				}
			}
		}
	})
}
