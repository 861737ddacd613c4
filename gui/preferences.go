package gui

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"arbitro/gui/internal/appearance"
	"arbitro/gui/internal/host"
	"arbitro/internal/disk"
	"arbitro/internal/i18n"
)

const mostRecent = 6

// preferences are what belongs to the organiser's machine, and not to an event.
type preferences struct {
	store fyne.Preferences
}

func (p preferences) language() i18n.Language {
	language, _ := i18n.Parse(p.store.StringWithFallback("language", lang.SystemLocale().String())) // English for any other
	return language
}

func (p preferences) setLanguage(language i18n.Language) {
	p.store.SetString("language", string(language))
}

func (p preferences) shade() appearance.Shade {
	return appearance.Shade(p.store.StringWithFallback("shade", string(appearance.System)))
}

func (p preferences) setShade(shade appearance.Shade) { p.store.SetString("shade", string(shade)) }

// recent lists the events opened last, the latest first.
func (p preferences) recent() []string { return p.store.StringList("recent") }

func (p preferences) remember(path string) {
	path = disk.Absolute(path)
	others := slices.DeleteFunc(slices.Clone(p.recent()), func(other string) bool { return other == path })
	p.store.SetStringList("recent", append([]string{path}, others[:min(len(others), mostRecent-1)]...))
}

// folder returns where to look for an event, or to put one.
func (p preferences) folder() string {
	for _, path := range p.recent() {
		if folder := filepath.Dir(path); host.Exists(folder) {
			return folder
		}
	}
	return host.HomeFolder()
}
