// Package i18n turns a msg.Text into a sentence in English or Italian.
//
// The catalogues are locales/AREA.LANGUAGE.toml. Keys are flat and quoted, each on a line of its own, facts are written
// {{.Name}}, and a sentence that counts something has the forms "one" and "other".
package i18n

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"

	"arbitro/internal/msg"
)

// Language is a language that Arbitro speaks, by its ISO 639-1 code.
type Language string

// The languages.
const (
	English Language = "en"
	Italian Language = "it"
)

// Languages lists every language, English first.
func Languages() []Language { return []Language{English, Italian} }

// Parse accepts a language's code, alone or at the head of a locale such as "it_CH.UTF-8".
func Parse(code string) (Language, error) {
	head := strings.ToLower(code)
	if i := strings.IndexAny(head, "_-.:@"); i >= 0 {
		head = head[:i]
	}
	if !slices.Contains(Languages(), Language(head)) {
		return English, msg.Invalid(msg.Key("language.unknown").Str("Value", code).With("Choices", msg.AnyOf(Languages())))
	}
	return Language(head), nil
}

// FromEnvironment returns the language of the user's locale, or English if Arbitro lacks it.
func FromEnvironment() Language {
	for _, name := range []string{"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			lang, _ := Parse(locale) // English for any other
			return lang
		}
	}
	return English
}

// Printer translates into one language. It is safe for concurrent use.
type Printer struct {
	lang      Language
	catalogue func() *catalogue
	onScreen  bool
	plain     sync.Map // the phrases without facts, which long lists ask for again and again
}

var printers = map[Language]*Printer{English: newPrinter(English), Italian: newPrinter(Italian)}

// For returns the printer of a language. Its catalogue is read on first use.
func For(lang Language) *Printer {
	if p, ok := printers[lang]; ok {
		return p
	}
	return printers[English]
}

func newPrinter(lang Language) *Printer {
	return &Printer{lang: lang, catalogue: sync.OnceValue(func() *catalogue { return readCatalogue(lang) })}
}

// Language returns the language that p prints.
func (p *Printer) Language() Language { return p.lang }

// Key translates a phrase that has no facts.
func (p *Printer) Key(key string) string { return p.Text(msg.Key(key)) }

// Error explains err.
func (p *Printer) Error(err error) string { return p.Text(msg.TextOf(err)) }

// Texts translates each text. The result is never nil.
func (p *Printer) Texts(texts []msg.Text) []string {
	out := make([]string, len(texts))
	for i, t := range texts {
		out[i] = p.Text(t)
	}
	return out
}

// Text translates t. A key that the catalogue lacks comes back between MissingMark and its pair.
func (p *Printer) Text(t msg.Text) string {
	switch {
	case t.Key != "" && len(t.Facts) == 0:
		phrase, known := p.plain.Load(t.Key)
		if !known {
			phrase = p.phrase(t)
			p.plain.Store(t.Key, phrase)
		}
		return phrase.(string)
	case t.Key != "":
		return p.phrase(t)
	case len(t.Items) > 0:
		return p.list(t)
	case len(t.Words) > 0:
		return p.words(t.Words)
	}
	return t.Raw
}

// MissingMark opens the text of a key that has no translation, so that tests can look for it.
const MissingMark = "⟦"

func (p *Printer) phrase(t msg.Text) string {
	config := goi18n.LocalizeConfig{MessageID: p.wording(t.Key)}
	facts := make(map[string]string, len(t.Facts))
	for _, fact := range t.Facts {
		facts[fact.Name] = p.Text(fact.Value)
		if fact.Name == msg.CountFact {
			config.PluralCount, _ = strconv.Atoi(fact.Value.Raw) // written by Text.Count
		}
	}
	config.TemplateData = facts
	if s := p.catalogue().localize(&config); s != "" {
		return s
	}
	return MissingMark + t.String() + "⟧"
}

func (p *Printer) list(t msg.Text) string {
	items := p.Texts(t.Items)
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	joint := msg.Key("list.and")
	if t.Any {
		joint = msg.Key("list.or")
	}
	return p.Text(joint.Str("Head", strings.Join(items[:last], ", ")).Str("Last", items[last]))
}

func (p *Printer) words(words map[string]string) string {
	for _, lang := range append([]Language{p.lang}, Languages()...) {
		if s := words[string(lang)]; s != "" {
			return s
		}
	}
	return ""
}
