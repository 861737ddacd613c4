package i18n

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed locales/*.toml
var locales embed.FS

// catalogue is the sentences of one language. Each is parsed when it is first asked for: a command
// says a handful, and parsing them all took longer than pairing a thousand players.
type catalogue struct {
	lang      Language
	turn      sync.RWMutex
	unparsed  map[string][]byte // the line of each key
	reworded  map[string]bool   // the keys that have another wording on screen
	bundle    *goi18n.Bundle
	localizer *goi18n.Localizer
}

func readCatalogue(lang Language) *catalogue {
	const sentences = 4000 // roughly
	c := &catalogue{lang: lang, unparsed: make(map[string][]byte, sentences), reworded: map[string]bool{}, bundle: goi18n.NewBundle(language.Make(string(lang)))}
	c.bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	c.localizer = goi18n.NewLocalizer(c.bundle, string(lang))
	files, _ := fs.Glob(locales, "locales/*."+string(lang)+".toml") // the pattern is well formed
	for _, file := range files {
		text, _ := locales.ReadFile(file) // just listed
		for line := range bytes.Lines(text) {
			if key, _, ok := bytes.Cut(line[1:], []byte{'"'}); ok && line[0] == '"' {
				c.unparsed[string(key)] = line
				if plain, ok := bytes.CutPrefix(key, []byte(onScreenPrefix)); ok {
					c.reworded[string(plain)] = true
				}
			}
		}
	}
	return c
}

// localize returns a sentence, or nothing if there is none with that key.
func (c *catalogue) localize(config *goi18n.LocalizeConfig) string {
	c.turn.RLock()
	if c.unparsed[config.MessageID] != nil {
		c.turn.RUnlock()
		c.parse(config.MessageID)
		c.turn.RLock()
	}
	defer c.turn.RUnlock()
	// A sentence with one form only, asked for in the singular, comes back whole beside an error.
	sentence, _ := c.localizer.Localize(config)
	return sentence
}

func (c *catalogue) parse(key string) {
	c.turn.Lock()
	defer c.turn.Unlock()
	if _, err := c.bundle.ParseMessageFileBytes(c.unparsed[key], string(c.lang)+".toml"); err != nil {
		panic(fmt.Sprintf("embedded catalogue, at %s: %v", key, err))
	}
	delete(c.unparsed, key)
}
