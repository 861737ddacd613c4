package settings

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"

	"arbitro/gui/internal/ui"
	"arbitro/rules"
)

const figureWidth = 72

// newFigure returns a box for one figure of a setting, which takes effect on Enter or when the
// keyboard leaves it changed.
func newFigure(text string, commit func()) *ui.Entry {
	entry := ui.NewEntry("", commit).TypeOver()
	entry.SetText(text)
	entry.OnLeave = func() {
		if entry.IsTyped() {
			commit()
		}
	}
	return entry
}

// figureIn returns what is typed in a box, for which nothing means 0.
func figureIn(entry *ui.Entry) string { return cmp.Or(strings.TrimSpace(entry.Text), "0") }

func labelledFigure(label string, entry *ui.Entry) fyne.CanvasObject {
	return ui.Stack(2, ui.NewLabel(label, ui.Caption), ui.Wide(figureWidth, entry))
}

// dashedInput is a box for each figure of a value such as "2-1-0".
type dashedInput struct {
	row     *fyne.Container
	entries []*ui.Entry
	shown   string
}

func (f *Form) newDashedInput(set func(string), labels ...string) *dashedInput {
	d := &dashedInput{row: ui.Row(8, nil)}
	commit := func() {
		figures, given := make([]string, len(d.entries)), 0
		for i, entry := range d.entries {
			figures[i] = strings.TrimSpace(entry.Text)
			given += min(1, len(figures[i]))
		}
		switch given {
		case 0:
			set("")
		case len(figures):
			set(strings.Join(figures, "-"))
		}
	}
	for _, label := range labels {
		entry := newFigure("", commit)
		d.entries = append(d.entries, entry)
		d.row.Add(labelledFigure(f.shell.Key(label), entry))
	}
	return d
}

func (d *dashedInput) content() fyne.CanvasObject { return d.row }

func (d *dashedInput) show(_ rules.Setting, value string) {
	if value == d.shown {
		return
	}
	d.shown = value
	figures := append(strings.FieldsFunc(value, isDash), make([]string, len(d.entries))...)
	for i, entry := range d.entries {
		entry.SetText(figures[i])
	}
}

func isDash(r rune) bool { return r == '-' || r == '–' }
