package web

import (
	"bytes"
	"embed"
	"fmt"
	"html/template"
	"sync"
	"unicode/utf8"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/internal/report"
)

//go:embed pages
var pageFiles embed.FS

// templates holds the pages of each language. In them, {{t "round_held" "Round" 2}} is the phrase
// "web.round_held" with its facts, and {{word "paper.table"}} is one that other front ends use too.
var templates = sync.OnceValue(func() map[i18n.Language]*template.Template {
	all := map[i18n.Language]*template.Template{}
	for _, lang := range i18n.Languages() {
		say := i18n.For(lang)
		all[lang] = template.Must(template.New("").Funcs(template.FuncMap{
			"word": say.Key,
			"t": func(key string, facts ...any) string {
				text := msg.Key("web." + key)
				for i := 0; i+1 < len(facts); i += 2 {
					text = text.Str(fmt.Sprint(facts[i]), fmt.Sprint(facts[i+1]))
				}
				return say.Text(text)
			},
			"length": length,
			"join":   report.Join,
			"assets": assetsVersion,
		}).ParseFS(pageFiles, "pages/*.html"))
	}
	return all
})

// length gives the class of a name that needs smaller type, or more room.
func length(name string) string {
	const usual = 22
	if utf8.RuneCountInString(name) > usual {
		return "long"
	}
	return ""
}

// render fills a page's template with its view, which embeds a frame.
func render[View any](lang i18n.Language, name string, view View) (*body, error) {
	defer takeProcessor()()
	var page bytes.Buffer
	if err := templates()[lang].ExecuteTemplate(&page, name+".html", view); err != nil {
		return nil, err
	}
	return newBody(kindHTML, page.Bytes()), nil
}
