package numbers

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func members(s Set, most int) (in []int) {
	for n := 1; n <= most; n++ {
		if s.Has(n) {
			in = append(in, n)
		}
	}
	return in
}

func TestNumbersAreReadHoweverTheyAreSpaced(t *testing.T) {
	for text, want := range map[string]string{"": "1–9", " 2,5 - 7": "2, 5–7", "9 1;2": "1, 2, 9", "3–3": "3"} {
		set, err := Parse(text, 9)
		if got := Join(members(set, 9)); err != nil || got != want {
			t.Errorf("%q: got %q and %v, want %q", text, got, err, want)
		}
	}
	for _, text := range []string{"0", "10", "two", "5-3", "-2", "2-", "1-2-3", "1.5", "1-99999999999999999999"} {
		if _, err := Parse(text, 9); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestWhatIsJoinedIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfNDistinct(rapid.IntRange(1, 20), 1, 20, rapid.ID).Draw(t, "numbers")
		slices.Sort(want)
		set, err := Parse(Join(want), 20)
		if got := members(set, 20); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v and %v, want %v", got, err, want)
		}
	})
}
