package manual

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"arbitro/internal/i18n"
)

func TestTheManualOpensInEachLanguageAndEveryLinkLeadsSomewhere(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "manual")
	for lang, title := range map[i18n.Language]string{i18n.English: "Running an event", i18n.Italian: "Gestire un torneo"} {
		first, err := Write(folder, lang)
		if err != nil {
			t.Fatal(err)
		}
		if text, err := os.ReadFile(first); err != nil || !strings.Contains(string(text), ">"+title+"</h1>") {
			t.Errorf("%s is not headed %q (%v)", first, title, err)
		}
	}
	pages, err := filepath.Glob(filepath.Join(folder, "*.html"))
	if err != nil || len(pages) < 2 {
		t.Fatal(pages, err)
	}
	for _, page := range pages {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"]+)"`).FindAllSubmatch(text, -1) {
			to, err := url.Parse(string(link[1]))
			if err != nil || to.IsAbs() {
				continue
			}
			path := filepath.Join(folder, to.Path)
			if to.Path == "" {
				path = page
			}
			target, err := os.ReadFile(path)
			if err != nil || to.Fragment != "" && !strings.Contains(string(target), `id="`+to.Fragment+`"`) {
				t.Errorf("%s links to %s, which is not there", filepath.Base(page), link[1])
			}
		}
	}
}
