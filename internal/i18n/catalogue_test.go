package i18n

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
)

var factPattern = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// factsByKey returns the facts that each key of a language mentions.
func factsByKey(t *testing.T, lang Language) map[string][]string {
	t.Helper()
	facts := map[string][]string{}
	files, _ := fs.Glob(locales, "locales/*."+string(lang)+".toml")
	for _, name := range files {
		data, _ := locales.ReadFile(name)
		file, err := goi18n.ParseMessageFileBytes(data, name, map[string]goi18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, m := range file.Messages {
			if _, twice := facts[m.ID]; twice || m.Other == "" {
				t.Errorf("%s: %s is empty or defined twice", name, m.ID)
			}
			names := factPattern.FindAllString(m.One+m.Other, -1)
			slices.Sort(names)
			facts[m.ID] = slices.Compact(names)
		}
	}
	return facts
}

func TestNeitherCatalogueLacksAKeyOrAFact(t *testing.T) {
	english, italian := factsByKey(t, English), factsByKey(t, Italian)
	both := maps.Clone(english)
	maps.Copy(both, italian)
	for key := range both {
		en, inEnglish := english[key]
		it, inItalian := italian[key]
		if !inEnglish || !inItalian || !slices.Equal(en, it) {
			t.Errorf("%s: English has it: %t, with %v; Italian has it: %t, with %v", key, inEnglish, en, inItalian, it)
		}
	}
}

// usage is what the program's source says about keys.
type usage struct {
	literals map[string]bool // every string in the source
	keys     map[string]bool // the strings that are passed whole to a function named Key
}

func scanSource(t *testing.T) usage {
	t.Helper()
	found := usage{literals: map[string]bool{}, keys: map[string]bool{}}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err == nil {
			ast.Inspect(file, found.visit)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func (u usage) visit(node ast.Node) bool {
	if s, ok := literal(node); ok {
		u.literals[s] = true
	}
	if call, ok := node.(*ast.CallExpr); ok && len(call.Args) == 1 {
		if fun, ok := call.Fun.(*ast.SelectorExpr); ok && fun.Sel.Name == "Key" {
			if s, ok := literal(call.Args[0]); ok {
				u.keys[s] = true
			}
		}
	}
	return true
}

func literal(node ast.Node) (string, bool) {
	lit, ok := node.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	s, err := strconv.Unquote(lit.Value)
	return s, err == nil
}

// mentions reports whether the source has the key, or a head of it that ends in a dot.
func (u usage) mentions(key string) bool {
	for i, r := range key {
		if r == '.' && u.literals[key[:i+1]] {
			return true
		}
	}
	return u.literals[key]
}

func TestTheSourceAndTheCataloguesAgreeOnKeys(t *testing.T) {
	english, source := factsByKey(t, English), scanSource(t)
	for key := range source.keys {
		if _, ok := english[key]; !ok {
			t.Errorf("the source uses %s, which has no translation", key)
		}
	}
	for key := range english {
		if !source.mentions(key) {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestEverySentenceCanBeParsedFromItsOwnLine(t *testing.T) {
	for _, lang := range Languages() {
		c := readCatalogue(lang)
		for key := range factsByKey(t, lang) {
			if c.localize(&goi18n.LocalizeConfig{MessageID: key}) == "" {
				t.Errorf("%s has no line for %s", lang, key)
			}
		}
	}
}
