package i18n

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/msg"
)

// readAll returns the text of each file that a pattern matches, from the project's root.
func readAll(t *testing.T, pattern string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("../..", pattern)) // the patterns are well formed
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	texts := map[string]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(data)
	}
	return texts
}

// rejectedWords matches any word or phrase in the last column of the table in docs/italian.md.
func rejectedWords(t *testing.T) *regexp.Regexp {
	t.Helper()
	var words []string
	for _, page := range readAll(t, "docs/italian.md") {
		for _, row := range regexp.MustCompile(`(?m)^\|.+\|.+\| (.+) \|$`).FindAllStringSubmatch(page, -1)[1:] {
			words = append(words, strings.Split(regexp.QuoteMeta(row[1]), ", ")...)
		}
	}
	loosely := strings.NewReplacer(`\*`, `\pL*`, "'", "['’]")
	return regexp.MustCompile(`(?i)(?:^|\PL)(` + loosely.Replace(strings.Join(words, "|")) + `)(?:\PL|$)`)
}

func TestNoItalianTextHasARejectedWord(t *testing.T) {
	const (
		catalogued = `(?m)^"[^"]+" = (.+)$`
		beside     = `\bit = "([^"]+)"`
		whole      = `(.+)`
	)
	rejected := rejectedWords(t)
	if !rejected.MatchString("Un’aggiudicazione") || !rejected.MatchString("Fuori gara") || rejected.MatchString("In bianco, poi Invio") {
		t.Fatalf("the table was misread as %s", rejected)
	}
	for pattern, italian := range map[string]string{
		"internal/i18n/locales/*.it.toml":         catalogued,
		"internal/games/bundled/*.toml":           beside,
		"rules/ww2/internal/scenario/pack/*.toml": beside,
		"docs/examples/*.toml":                    beside,
		"docs/manual/*.it.md":                     whole,
	} {
		for path, file := range readAll(t, pattern) {
			for _, text := range regexp.MustCompile(italian).FindAllStringSubmatch(file, -1) {
				found := rejected.FindStringSubmatch(factPattern.ReplaceAllString(text[1], "_"))
				if found != nil && !strings.HasPrefix(text[0], `"also.`) {
					t.Errorf("%s has %q, which docs/italian.md rejects: %s", path, found[1], text[0])
				}
			}
		}
	}
}

func TestAScreenGivesNamesWhereTheCommandLineSaysWhatToType(t *testing.T) {
	factions := msg.AnyNamed([]string{"axis", "allies"}, func(id string) (string, msg.Text) { return id, msg.Key("faction." + id) })
	text := msg.Key("value.setting").With("Label", msg.Key("setting.bands")).Str("Key", "bands").With("Problem", factions)
	if got, want := For(Italian).Text(text), "Fasce di punteggio (bands): axis o allies"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := OnScreen(Italian).Text(text), "Fasce di punteggio: Asse o Alleati"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWordingForTheScreenNeedsOnlyItsSentencesFacts(t *testing.T) {
	facts := factsByKey(t, English)
	facts["named"] = append(facts["named"], "{{.Name}}")
	for key := range For(English).catalogue().reworded {
		given, exists := facts[key]
		if !exists || slices.ContainsFunc(facts[onScreenPrefix+key], func(fact string) bool { return !slices.Contains(given, fact) }) {
			t.Errorf("%s%s needs %v, and its sentence has %v", onScreenPrefix, key, facts[onScreenPrefix+key], given)
		}
	}
}
