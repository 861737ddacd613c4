package plaintext_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

func TestOnlyWhatDoesNotFitIsShortened(t *testing.T) {
	for text, want := range map[string]string{
		"": "", "Sample": "Sample", "Samples": "Sampl…", "Alfa Sample": "Alfa…", "Alfa🇮🇹🇮🇹": "Alfa…",
		"a" + strings.Repeat("\u0301", 99): "…",
	} {
		if got := plaintext.Shorten(text, plaintext.AtMost(6)); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}

func TestATextIsCutBetweenCharactersAndAsLateAsItCanBe(t *testing.T) {
	characters := rapid.SampledFrom([]string{"a", "Ł", "e\u0301", "🇮🇹", "👩\u200d👩\u200d👧", "👍🏽", "山"})
	rapid.Check(t, func(t *rapid.T) {
		text := slices.Repeat(rapid.SliceOfN(characters, 1, 9).Draw(t, "characters"), rapid.IntRange(1, 40).Draw(t, "times"))
		fits := plaintext.AtMost(rapid.IntRange(1, 400).Draw(t, "room"))
		start, short := text[0], "…"
		for n := range len(text) + 1 {
			part := strings.Join(text[:n], "")
			if n > 0 && fits(part) {
				start = part
			}
			if n < len(text) {
				part += "…"
			}
			if fits(part) {
				short = part
			}
		}
		whole := strings.Join(text, "")
		if got := plaintext.Start(whole, fits); got != start {
			t.Errorf("Start gives %q, want %q", got, start)
		}
		if got := plaintext.Shorten(whole, fits); got != short {
			t.Errorf("Shorten gives %q, want %q", got, short)
		}
	})
}

func TestCleanTidiesOrRefuses(t *testing.T) {
	if got, err := plaintext.Clean(" Nicolo\u0300\u200b\t\n\u202eSample\x1b", 13); got != "Nicolò Sample" || err != nil {
		t.Errorf("got %q and %v", got, err)
	}
	for text, key := range map[string]string{"Nicol\xf2": "text.encoding", "Nicolò Samples": "text.too_long"} {
		if _, err := plaintext.Clean(text, 13); err == nil || msg.TextOf(err).Key != key {
			t.Errorf("%q gives %v, want %s", text, err, key)
		}
	}
}
