// Package manual writes the manual as web pages, for a browser to show without a network.
package manual

import (
	"bytes"
	_ "embed"
	"html/template"
	"io/fs"
	"os"
	"path"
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

// index is the page with which a reader starts. Its links give the contents, and their order.
const index = "manual/README.html"

//go:embed page.html
var frame string

// page is one page, in one language.
type page struct {
	Language i18n.Language
	File     string // from the top folder, with slashes
	Title    string
	Body     template.HTML
	Contents []page
}

// Root is the way from the page's folder to the top one.
func (p page) Root() string { return strings.Repeat("../", strings.Count(p.File, "/")) }

// Write puts the manual in a folder, in place of what that held, and returns its index in a language.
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

var (
	linkToSource    = regexp.MustCompile(`(href="[\w./-]+)\.md([#"])`)
	linkToNeighbour = regexp.MustCompile(`href="([\w.-]+\.html)[#"]`)
)

// readPages returns every page by its File.
func readPages() (map[string]page, error) {
	pages := map[string]page{}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithParserOptions(parser.WithAutoHeadingID()))
	err := fs.WalkDir(docs.Manual, ".", func(name string, _ fs.DirEntry, err error) error {
		stem, isPage := strings.CutSuffix(name, ".md")
		if err != nil || !isPage {
			return err
		}
		source, err := docs.Manual.ReadFile(name)
		if err != nil {
			return err
		}
		var body bytes.Buffer
		if err := markdown.Convert(source, &body, parser.WithContext(parser.NewContext(parser.WithIDs(anchors{})))); err != nil {
			return err
		}
		_, lang, translated := strings.Cut(stem, ".")
		if !translated {
			lang = string(i18n.English)
		}
		title, _, _ := strings.Cut(strings.TrimPrefix(string(source), "# "), "\n")
		pages[stem+".html"] = page{
			Language: i18n.Language(lang), File: stem + ".html", Title: title,
			Body: template.HTML(linkToSource.ReplaceAllString(body.String(), "$1.html$2")),
		}
		return nil
	})
	return pages, err
}

// inLanguage returns the name that an English page's translation has, if there is one.
func inLanguage(file string, lang i18n.Language) string {
	return strings.TrimSuffix(file, ".html") + "." + string(lang) + ".html"
}

// contentsIn lists the index in a language, and then once each the pages beside it to which it links.
func contentsIn(pages map[string]page, lang i18n.Language) []page {
	first, translated := pages[inLanguage(index, lang)]
	if !translated {
		first = pages[index]
	}
	contents := []page{first}
	for _, link := range linkToNeighbour.FindAllStringSubmatch(string(first.Body), -1) {
		file := path.Join(path.Dir(index), link[1])
		isIndex := strings.HasPrefix(file, strings.TrimSuffix(index, "html"))
		if !isIndex && !slices.ContainsFunc(contents, func(p page) bool { return p.File == file }) {
			contents = append(contents, pages[file])
		}
	}
	return contents
}
