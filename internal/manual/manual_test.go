package manual

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/i18n"
)

func TestTheManualOpensInEachLanguageAndEveryLinkLeadsSomewhere(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "manual")
	for lang, title := range map[i18n.Language]string{i18n.English: "The organiser’s manual", i18n.Italian: "Manuale di Arbitro"} {
		first, err := Write(folder, lang)
		if err != nil {
			t.Fatal(err)
		}
		if text, err := os.ReadFile(first); err != nil || !strings.Contains(string(text), ">"+title+"</h1>") {
			t.Errorf("%s is not headed %q (%v)", first, title, err)
		}
	}
	programmers, _ := filepath.Glob(filepath.Join(folder, "*.html")) // the patterns are well formed
	organisers, _ := filepath.Glob(filepath.Join(folder, "manual", "*.html"))
	if len(programmers) < 2 || len(organisers) < 2 {
		t.Fatal(programmers, organisers)
	}
	for _, page := range append(programmers, organisers...) {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`(?:href|src)="([^"]+)"`).FindAllSubmatch(text, -1) {
			to, err := url.Parse(string(link[1]))
			if err != nil || to.IsAbs() {
				continue
			}
			path := filepath.Join(filepath.Dir(page), to.Path)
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

func TestTheContentsHaveEachOfTheOrganisersPagesInTheReadersLanguageIfThereIsOne(t *testing.T) {
	pages, err := readPages()
	if err != nil {
		t.Fatal(err)
	}
	for _, lang := range i18n.Languages() {
		var want, got []string
		for file, p := range pages {
			_, translated := pages[inLanguage(file, lang)]
			if strings.HasPrefix(file, "manual/") && (p.Language == lang || p.Language == i18n.English && !translated) {
				want = append(want, file)
			}
		}
		for _, p := range contentsIn(pages, lang) {
			got = append(got, p.File)
		}
		slices.Sort(want)
		slices.Sort(got)
		if !slices.Equal(got, want) {
			t.Errorf("in %s the contents are %q, want %q", lang, got, want)
		}
	}
}
