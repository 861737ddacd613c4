package web

import (
	"bytes"
	"embed"
	"fmt"
	"html"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/view"
)

//go:embed pages
var pageFiles embed.FS

// templates holds the pages of each language. In them, {{t "round_held" "Round" 2}} is the phrase
// "web.round_held" with its facts, and {{word "paper.table"}} is one that other front ends use too.
var templates = sync.OnceValue(func() map[i18n.Language]*template.Template {
	all := map[i18n.Language]*template.Template{}
	names, _ := fs.Glob(pageFiles, "pages/*.html") // the pattern is well formed
	for _, lang := range i18n.Languages() {
		say := i18n.For(lang)
		all[lang] = template.New("").Funcs(template.FuncMap{"word": say.Key, "t": phrases(say), "length": length, "join": view.Join})
		for _, name := range names {
			source, _ := pageFiles.ReadFile(name) // just listed
			template.Must(all[lang].New(path.Base(name)).Parse(settled(string(source), say)))
		}
	}
	return all
})

func phrases(say *i18n.Printer) func(key string, facts ...any) string {
	return func(key string, facts ...any) string {
		text := msg.Key("web." + key)
		for i := 0; i+1 < len(facts); i += 2 {
			text = text.Str(fmt.Sprint(facts[i]), fmt.Sprint(facts[i+1]))
		}
		return say.Text(text)
	}
}

var fixedPhrase = regexp.MustCompile(`\{\{(t|word) "([\w.]+)"\}\}`)

// settled writes into a template's source what is the same on every visit, so that it is not worked
// out a thousand times a second: the phrases without facts, and {{assets}}, the assets' version.
func settled(source string, say *i18n.Printer) string {
	return fixedPhrase.ReplaceAllStringFunc(strings.ReplaceAll(source, "{{assets}}", assetsVersion()), func(action string) string {
		call := fixedPhrase.FindStringSubmatch(action)
		if call[1] == "t" {
			return html.EscapeString(phrases(say)(call[2]))
		}
		return html.EscapeString(say.Key(call[2]))
	})
}

// length gives the class of a name that needs smaller type, or more room.
func length(name string) string {
	const usual = 22
	if utf8.RuneCountInString(name) > usual {
		return "long"
	}
	return ""
}

// render fills a page's template with its view, which embeds a frame.
func render[View any](lang i18n.Language, name string, model View) (*body, error) {
	const usualSize = 4 << 10
	defer takeProcessor()()
	page := bytes.NewBuffer(make([]byte, 0, usualSize))
	if err := templates()[lang].ExecuteTemplate(page, name+".html", model); err != nil {
		return nil, err
	}
	return newBody(kindHTML, page.Bytes()), nil
}
