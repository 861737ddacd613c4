package i18n

import (
	"regexp"
	"strings"
	"testing"
)

// asInTheManual drops what a page may leave off a label: its dots, a count in brackets, and which number it has.
func asInTheManual(label string) string {
	label = regexp.MustCompile(`\{\{\.\w+\}\}|\d+`).ReplaceAllString(label, "N")
	return strings.TrimRight(strings.TrimSuffix(strings.Join(strings.Fields(label), " "), " (N)"), "…")
}

func TestEveryLabelInTheManualIsTheWindows(t *testing.T) {
	labels := map[Language]map[string]bool{English: {}, Italian: {}}
	for lang, known := range labels {
		for _, file := range readAll(t, "internal/i18n/locales/*."+string(lang)+".toml") {
			for _, text := range regexp.MustCompile(`= "([^"]+)"`).FindAllStringSubmatch(file, -1) {
				known[asInTheManual(text[1])] = true
			}
		}
	}
	for path, page := range readAll(t, "docs/manual/*.md") {
		lang := English
		if strings.HasSuffix(path, ".it.md") {
			lang = Italian
		}
		for _, bold := range regexp.MustCompile(`\*\*([^*]+)\*\*`).FindAllStringSubmatch(page, -1) {
			for label := range strings.SplitSeq(bold[1], "›") {
				if !strings.HasPrefix(label, "`") && !labels[lang][asInTheManual(label)] {
					t.Errorf("%s has %q in bold, which the window does not say", path, label)
				}
			}
		}
	}
}
