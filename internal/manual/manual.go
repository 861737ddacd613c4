// Package manual writes the manual as web pages, for a browser to show without a network.
package manual

import (
	"bytes"
	_ "embed"
	"html/template"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"

	"arbitro/docs"
	"arbitro/internal/i18n"
)

// firstPage is the stem of the page with which a reader starts.
const firstPage = "running-an-event"

//go:embed page.html
var frame string

// page is one page, in one language. Its stem is its file's name without the language and the ending.
type page struct {
	stem     string
	Language i18n.Language
	File     string
	Title    string
	Body     template.HTML
	Contents []page
}

// Write puts the manual in a folder, in place of what that held, and returns the first page in a language.
func Write(folder string, lang i18n.Language) (string, error) {
	pages, err := readPages()
	if err != nil {
		return "", err
	}
	if err := os.RemoveAll(folder); err != nil {
		return "", err
	}
	if err := os.CopyFS(folder, docs.Manual); err != nil {
		return "", err
	}
	contents, layout := contentsIn(pages, lang), template.Must(template.New("page").Parse(frame))
	for _, p := range pages {
		p.Contents = contents
		var file bytes.Buffer
		if err := layout.Execute(&file, p); err != nil {
			return "", err
		}
		if err := os.WriteFile(filepath.Join(folder, p.File), file.Bytes(), 0o600); err != nil {
			return "", err
		}
	}
	return filepath.Join(folder, contents[0].File), nil
}

var linkToPage = regexp.MustCompile(`(href="[\w.-]+)\.md([#"])`)

func readPages() (pages []page, err error) {
	names, err := fs.Glob(docs.Manual, "*.md")
	if err != nil {
		return nil, err
	}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	for _, name := range names {
		source, err := docs.Manual.ReadFile(name)
		if err != nil {
			return nil, err
		}
		var body bytes.Buffer
		if err := markdown.Convert(source, &body, parser.WithContext(parser.NewContext(parser.WithIDs(anchors{})))); err != nil {
			return nil, err
		}
		name = strings.TrimSuffix(name, ".md")
		stem, lang, translated := strings.Cut(name, ".")
		if !translated {
			lang = string(i18n.English)
		}
		title, _, _ := strings.Cut(strings.TrimPrefix(string(source), "# "), "\n")
		pages = append(pages, page{
			stem: stem, Language: i18n.Language(lang), File: name + ".html", Title: title,
			Body: template.HTML(linkToPage.ReplaceAllString(body.String(), "$1.html$2")),
		})
	}
	return pages, nil
}

// contentsIn lists each page once, in a language if it has been translated, with the first page first.
func contentsIn(pages []page, lang i18n.Language) (contents []page) {
	for _, p := range pages {
		translated := slices.ContainsFunc(pages, func(q page) bool { return q.stem == p.stem && q.Language == lang })
		if p.Language == lang || (!translated && p.Language == i18n.English) {
			contents = append(contents, p)
		}
	}
	order := func(p page) string {
		switch {
		case p.stem == firstPage:
			return ""
		case p.Language == lang:
			return "1" + p.Title
		}
		return "2" + p.Title
	}
	slices.SortFunc(contents, func(a, b page) int { return strings.Compare(order(a), order(b)) })
	return contents
}
