package tomlfile

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

func TestOnlyWhatIsOutsideTextsAndCommentsCountsTowardsTheLimits(t *testing.T) {
	deep := strings.Repeat("[", deepest+1)
	for text, want := range map[string]int{
		"a = 1\nb = " + deep:                         2,
		"# '\nb = " + deep:                           2,
		`a = """x""""` + "\nb = " + deep:             2,
		`a = 'x\'` + "\nb = " + deep:                 2,
		strings.Repeat("a.", deepest+1) + "b = 1":    1,
		strings.Repeat("a = 1\n", 11):                11,
		`a = "\"` + deep + `" # ` + deep:             0,
		"a = '''\n'" + deep + "'''\n#":               0,
		"a = [" + strings.Repeat("1.5, ", 100) + "]": 0,
	} {
		if line, err := Bound(text, 10); line != want || (err == nil) != (want == 0) {
			t.Errorf("%q: got line %d and %v, want line %d", text, line, err, want)
		}
	}
}

// FuzzBound checks that Bound and the parser agree on where a text ends, so that nothing hides from it.
func FuzzBound(f *testing.F) {
	for _, seed := range []string{`a = "x\""`, `a = '''x'''''`, "a = \"\"\"\\\n\"\"\" # '", `[a."b.c"]`, "a = [{b = ''}, 1.5]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Bound(text, 1000); err != nil || toml.Unmarshal([]byte(text), new(map[string]any)) != nil {
			return
		}
		if _, err := Bound(text+"\nz = "+strings.Repeat("[", deepest+1), 1000); err == nil {
			t.Error("what follows the text is not counted")
		}
	})
}
