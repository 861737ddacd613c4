package ui

import (
	"slices"

	"fyne.io/fyne/v2"

	"arbitro/internal/search"
)

// Suggest has the arrow keys step through those of some texts that match what has been typed.
func (e *Entry) Suggest(texts func() []string) *Entry {
	var matches []string
	e.OnKey = func(key *fyne.KeyEvent) bool {
		step, isArrow := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key.Name]
		if !isArrow {
			return false
		}
		at := slices.Index(matches, e.Text)
		if at < 0 {
			matches, step = search.Filter(texts(), e.Text, func(text string) search.Key { return search.KeyOf(text) }), 1
		}
		if len(matches) > 0 {
			e.SetText(matches[(at+step+len(matches))%len(matches)])
			e.SelectAll()
		}
		return true
	}
	return e
}
