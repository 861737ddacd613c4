package search_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/search"
)

func itself(name string) string { return name }

func TestANameIsFoundHoweverItIsTyped(t *testing.T) {
	for name, queries := range map[string][]string{
		"Alfa D’Angelo":    {"dangelo", "d'angelo", "D´ANGELO", "d angelo", "angelo", "dangelo alfa"},
		"Bravo O'Neil":     {"oneil", "o’neil", "O Neil"},
		"Łukasz Sample":    {"lukasz", "ŁUK", "sample, lukasz"},
		"Søren Sample":     {"soren", "soeren", "Sören"},
		"Echo Groß":        {"gross", "GROẞ"},
		"Đorđe Sample":     {"dorde", "djordje"},
		"Ægir Þór":         {"aegir thor"},
		"Işık İnce":        {"isik ince", "IŞIK"},
		"Jean-Luc Sample":  {"jeanluc", "jean luc", "luc jean", "jean–luc"},
		"Golf De Luca":     {"deluca", "de-luca"},
		"Hotel Müller":     {"muller", "mueller", "mu\u0308ller"},
		"Niccolò Nguyễn":   {"niccolo'", "nguyen"},
		"Σοφία Παράδειγμα": {"σοφια"},
		"山田 太郎":            {"太郎", "山田太郎"},
		"???":              {"?", "", "  "},
	} {
		for _, typed := range queries {
			if !search.For(typed).Finds(search.KeyOf(name)) {
				t.Errorf("%q does not find %q", typed, name)
			}
		}
	}
}

func TestWhatIsNotInANameDoesNotFindIt(t *testing.T) {
	for _, typed := range []string{"alfa bravo", "as", "?", "alfo", "🎲"} {
		if search.For(typed).Finds(search.KeyOf("Alfa Sample")) {
			t.Errorf("%q finds Alfa Sample", typed)
		}
	}
}

func TestAnyNameIsFoundByItsOwnWordsInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching(`[\p{Latin}\p{Greek}][\p{Latin}'’.-]{0,6}`), 1, 4).Draw(t, "words")
		typed := strings.Join(rapid.Permutation(words).Draw(t, "order"), " ")
		if !search.For(typed).Finds(search.KeyOf(words...)) {
			t.Fatalf("%q does not find %q", typed, words)
		}
	})
}

func TestTheVeryNameComesFirst(t *testing.T) {
	names := []string{"Alfa Bravo Sample", "Alfa Sampler", "Álfa Sample", "Alfa Sample", "Alfa Simple"}
	want := []string{"Alfa Sample", "Álfa Sample", "Alfa Sampler", "Alfa Bravo Sample"}
	if got := search.BestFirst(names, "alfa sample", itself); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWordComesBeforeItsBeginningAndItsBeginningBeforeItsMiddle(t *testing.T) {
	names := []string{"Giovanna Demo", "Annalisa Example", "Anna Sample"}
	want := []string{"Anna Sample", "Annalisa Example", "Giovanna Demo"}
	if got := search.BestFirst(names, "anna", itself); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANameThatIsNearlyRightGetsASuggestion(t *testing.T) {
	names := []string{"Ann Sample", "Anna Sampleson", "Niccolò D’Alfa", "Bob Demo", "Łukasz Example", "Søren Example"}
	for typed, want := range map[string]string{
		"Demo Bob": "Bob Demo", "Sample, Ann": "Ann Sample; Anna Sampleson", "B. Demo": "Bob Demo", "niccolo d'alfa": "Niccolò D’Alfa",
		"Nicolò": "Niccolò D’Alfa", "Bob Dema": "Bob Demo", "sampleson": "Anna Sampleson", "Cy Test": "", "Bob Sample": "", "...": "",
		"dalfa": "Niccolò D’Alfa", "example lukasz": "Łukasz Example", "sorn": "Søren Example", "": "",
		"ample": "Ann Sample; Anna Sampleson; Łukasz Example",
	} {
		if got := strings.Join(search.Suggest(names, typed, itself), "; "); got != want {
			t.Errorf("%q suggests %q, want %q", typed, got, want)
		}
	}
}

func BenchmarkFilter2000(b *testing.B) {
	names := slices.Repeat([]string{"Alfa Sample", "Bravo Sample", "Charlie Sample", "Niccolò D’Esempio"}, 500)
	for b.Loop() {
		search.Filter(names, "sample br", func(name string) search.Key { return search.KeyOf(name, "Sample Club") })
	}
}
