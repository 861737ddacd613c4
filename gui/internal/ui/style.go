// Package ui holds the widgets that the screens share. They take data and callbacks, and know
// nothing about events.
package ui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/appearance"
	"arbitro/internal/plaintext"
)

// Style is how a piece of text looks. The zero Style is body text.
type Style struct {
	Color fyne.ThemeColorName
	Size  fyne.ThemeSizeName
	Bold  bool
	Align fyne.TextAlign
	Tick  bool                // before a line of text
	Dot   fyne.ThemeColorName // a mark before a line of text
	Disc  fyne.ThemeColorName // a medal behind a figure or two
}

// The styles in common use.
var (
	Body    = Style{}
	Strong  = Style{Bold: true}
	Quiet   = Style{Color: appearance.Muted}
	Caption = Style{Color: appearance.Muted, Size: theme.SizeNameCaptionText}
	Title   = Style{Bold: true, Size: theme.SizeNameSubHeadingText}
	Display = Style{Bold: true, Size: theme.SizeNameHeadingText}
	Mistake = Style{Color: theme.ColorNameError}
	Caution = Style{Color: theme.ColorNameWarning}
)

// In returns the style in another colour.
func (s Style) In(color fyne.ThemeColorName) Style {
	s.Color = color
	return s
}

// Small returns the style in the size of a caption.
func (s Style) Small() Style {
	s.Size = theme.SizeNameCaptionText
	return s
}

// Aligned returns the style with another alignment.
func (s Style) Aligned(align fyne.TextAlign) Style {
	s.Align = align
	return s
}

// Measure returns the room that one line of text takes.
func (s Style) Measure(text string) fyne.Size {
	size := fyne.MeasureText(text, s.size(), fyne.TextStyle{Bold: s.Bold})
	return fyne.NewSize(snap(size.Width+0.5), snap(size.Height))
}

func (s Style) size() float32 { return theme.Size(cmp.Or(s.Size, theme.SizeNameText)) }

// wrap breaks text into at most some lines of a width, the last with an ellipsis if need be.
func (s Style) wrap(text string, width float32, most int) []string {
	if text == "" || width <= 0 {
		return nil
	}
	fits := func(line string) bool { return s.Measure(line).Width <= width }
	var lines []string
	for len(lines) < most-1 && text != "" {
		line, _, _ := strings.Cut(text, "\n")
		if !fits(line) {
			start := plaintext.Start(line, fits)
			if space := strings.LastIndexByte(line[:min(len(start)+1, len(line))], ' '); space > 0 {
				start = line[:space]
			}
			line = start
		}
		lines = append(lines, line)
		text = text[len(line):]
		if text != "" && (text[0] == ' ' || text[0] == '\n') {
			text = text[1:]
		}
	}
	text = strings.ReplaceAll(text, "\n", " ")
	if !fits(text) {
		text = plaintext.Shorten(text, fits)
	}
	if text != "" {
		lines = append(lines, text)
	}
	return lines
}
