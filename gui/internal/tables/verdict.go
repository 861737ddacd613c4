package tables

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/ui"
	"arbitro/rules"
)

// grade is how well something stands up to checking. Each has a sign as well as a colour.
type grade int

const (
	sound grade = iota
	doubtful
	broken
)

func gradeOf(review rules.Review) grade {
	switch {
	case len(review.Breaches) > 0:
		return broken
	case !review.Fair():
		return doubtful
	}
	return sound
}

func (g grade) color() fyne.ThemeColorName {
	return [...]fyne.ThemeColorName{theme.ColorNameSuccess, theme.ColorNameWarning, theme.ColorNameError}[g]
}

func (g grade) sign() fyne.Resource {
	return theme.NewColoredResource([...]fyne.Resource{theme.ConfirmIcon(), theme.WarningIcon(), theme.ErrorIcon()}[g], g.color())
}

// verdict is a few words after the sign of their grade. Without words it shows nothing.
type verdict struct {
	content *fyne.Container
	style   ui.Style
	grade   grade
	sign    *widget.Icon
	words   *ui.Text
}

func newVerdict() *verdict {
	v := &verdict{style: ui.Strong, sign: widget.NewIcon(sound.sign()), words: ui.NewLabel("", ui.Strong)}
	v.content = ui.Row(4, []ui.Span{ui.Fixed(17)}, v.sign, v.words)
	v.content.Hide()
	return v
}

func (v *verdict) set(words string, g grade) {
	if g != v.grade {
		v.grade = g
		v.sign.SetResource(g.sign())
	}
	v.words.Set(words, v.style.In(g.color()))
	ui.SetVisible(v.content, words != "")
}
