package gui

import (
	"context"
	"runtime"
	"testing"

	"fyne.io/fyne/v2"

	"arbitro/internal/desk"
	"arbitro/internal/i18n"
	"arbitro/internal/sample"
	"arbitro/rules"
)

func TestTheItalianWindowShowsNoIdAndNoEnglishKey(t *testing.T) {
	o := atSample(t, sample.Plan{Game: "generic", Seed: 1, Players: 4, Rounds: 3, Language: i18n.Italian})
	if key := o.shortcut(fyne.KeyReturn).(fyne.KeyboardShortcut).Key(); key != "Invio" && runtime.GOOS != "darwin" {
		t.Errorf("the menu calls Enter %q", key)
	}
	o.frame.Do(func(ctx context.Context, d *desk.Desk) (desk.Receipt, error) {
		return d.Set(ctx, rules.Values{"pair_within": "boh"})
	})
	o.sees("A parità di punti: “boh”", "Decide il sorteggio", "Primo contro secondo")
}
