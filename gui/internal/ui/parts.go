package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// NewEmpty returns what a screen shows before it has anything: a title, and what to do first.
func NewEmpty(title, advice string, more ...fyne.CanvasObject) fyne.CanvasObject {
	lines := []fyne.CanvasObject{
		NewParagraph(title, Title.Aligned(fyne.TextAlignCenter)),
		NewParagraph(advice, Quiet.Aligned(fyne.TextAlignCenter)),
	}
	for _, o := range more {
		lines = append(lines, container.NewCenter(o))
	}
	return Row(0, []Span{Rest, Fixed(420), Rest}, Gap(0, 0), Middle(Stack(8, lines...)), Gap(0, 0))
}

// Labelled puts a caption over an input.
func Labelled(label string, input fyne.CanvasObject) fyne.CanvasObject {
	return Stack(2, NewText(label, Caption), input)
}

// NewKeyCap shows a key of the keyboard, and does on a click what the key does.
func NewKeyCap(key string, onPress func()) fyne.CanvasObject {
	paint := Paint{Fill: theme.ColorNameButton, Radius: 4}
	return NewPressable(paint, Wide(18, Pad(1, 3, NewLabel(key, Caption.Aligned(fyne.TextAlignCenter)))), onPress)
}
