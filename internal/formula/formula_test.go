package formula_test

import (
	"strings"
	"testing"

	"arbitro/internal/formula"
	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

// sheet has my.kills = 29, their.kills = 0, count = 200, won true, and ending "rout".
func sheet() (formula.Scope, formula.Values) {
	var s formula.Scope
	kills, _, count := s.Number("my.kills"), s.Number("their.kills"), s.Number("count")
	won, ending := s.Truth("won"), s.Choice("ending", []string{"time", "rout"})
	values := s.NewValues()
	values[kills], values[count], values[won], values[ending] = 29, 200, 1, 1
	return s, values
}

var sums = map[string]int{
	"7 / 2":                                                    4,
	"-7 / 2":                                                   -4,
	"my.kills / count * 100":                                   15, // 14.499999999999998 in binary
	"floor(0.1 * 3 * 10 + 0.9)":                                3,
	"ceil(0.1 * 3 * 10)":                                       3,
	"0.1 + 0.2 == 0.3 ? 1 : 0":                                 1,
	"won ? 3 : not won ? 0 : 1":                                3,
	`ending == "rout" ? 5 : 0`:                                 5,
	"ending != time ? 5 : 0":                                   5,
	"max(1, min(my.kills, 3, 9))":                              3,
	"abs(their.kills - my.kills) + round(2.5)":                 32,
	"steps(my.kills, [10, count / 10, 29, 30])":                3,
	"their.kills > 0 and my.kills / their.kills > 2 ? 1 : 0":   0,
	"their.kills == 0 ? 100 : my.kills / their.kills":          100,
	"(their.kills == 0 or 1 / their.kills > 2) == won ? 1 : 0": 1,
}

func TestSumsComeOutAsAnOrganiserReckonsThem(t *testing.T) {
	scope, values := sheet()
	for text, want := range sums {
		f, err := scope.Sum(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got, err := f.Whole(values); got != want || err != nil {
			t.Errorf("%s gives %d, %v; want %d", text, got, err, want)
		}
	}
}

func TestADivisionByZeroNeverPassesForAScore(t *testing.T) {
	scope, values := sheet()
	for _, text := range []string{"X", "min(5, X)", "X > 1 ? 1 : 0", "not (X > 1) or won ? 1 : 0", "steps(X, [1])", "steps(1, [X])", "0 * X", "round(X)"} {
		f, err := scope.Sum(strings.ReplaceAll(text, "X", "(my.kills / their.kills)"))
		if err == nil {
			_, err = f.Value(values)
		}
		if err == nil || msg.TextOf(err).Key != "formula.division_by_zero" {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

var mistakes = map[string]string{
	" ":                  "formula.empty",
	"1 +":                "formula.unfinished",
	"1 = 2":              "formula.syntax",
	"my.kill":            "formula.unknown_name",
	"won * 2":            "formula.needs_number",
	"won":                "formula.needs_number",
	"count ? 1 : 0":      "formula.needs_truth",
	"ending":             "formula.is_a_choice",
	`ending == "rut"`:    "value.choice",
	"abs(1, 2)":          "formula.takes_one",
	"min(1)":             "formula.takes_many",
	"steps(1, 2)":        "formula.steps",
	"sum(1..999999999)":  "formula.unknown_function",
	"map([1], # + 1)[0]": "formula.not_allowed",
	"9 ** 9 ** 9":        "formula.not_allowed",
	"let x = 1; x":       "formula.not_allowed",

	strings.Repeat("1+", 600) + "1":                                 "formula.too_long",
	strings.Repeat("(", 200) + "1" + strings.Repeat(")", 200):       "formula.too_deep",
	strings.Repeat("- ", 200) + "1":                                 "formula.too_deep",
	strings.Repeat("(0<", 25) + "1" + strings.Repeat("<2?1:0)", 25): "formula.too_many_terms",
}

func TestAMistakeIsNamedWhenTheFormulaIsRead(t *testing.T) {
	scope, _ := sheet()
	for text, key := range mistakes {
		_, err := scope.Sum(text)
		if err == nil || msg.TextOf(err).Key != key {
			t.Errorf("%.40s gives %v, want %s", text, err, key)
		} else if said := i18n.For(i18n.Italian).Error(err); strings.Contains(said, "<no value>") {
			t.Errorf("%.40s gives %s", text, said)
		}
	}
}

func TestOnlyAPlainWordCanBeAName(t *testing.T) {
	for word, want := range map[string]bool{"army_size": true, "count": true, "army-size": false, "not": false, "true": false, "2nd": false, "": false} {
		if formula.CanName(word) != want {
			t.Errorf("%q can be a name: %t", word, !want)
		}
	}
}

func FuzzSum(f *testing.F) {
	for text := range sums {
		f.Add(text)
	}
	for text := range mistakes {
		f.Add(text)
	}
	scope, values := sheet()
	f.Fuzz(func(t *testing.T, text string) {
		sum, err := scope.Sum(text)
		if err == nil {
			_, err = sum.Value(values)
		}
		if err != nil && msg.CodeOf(err) != msg.CodeInvalid {
			t.Errorf("%q gives %v", text, err)
		}
	})
}
