package ui

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Option is one of the things that a Select offers.
type Option[T comparable] struct {
	Value T
	Label string
}

// Select is a drop-down list of values. Typing a letter picks the next that begins with it.
type Select[T comparable] struct {
	widget.Select
	OnEnter func() // without it, Enter goes on to the dialog that holds the list

	options []Option[T]
}

// NewSelect returns a list at its first option. It calls onChange, which may be nil, only for the
// user's own choices.
func NewSelect[T comparable](options []Option[T], onChange func(T)) *Select[T] {
	s := &Select[T]{}
	s.PlaceHolder = " "
	s.ExtendBaseWidget(s)
	s.SetChoices(options)
	if onChange != nil {
		s.OnChanged = func(string) { onChange(s.Value()) }
	}
	return s
}

// SetChoices replaces the options, keeping the value if it is still among them.
func (s *Select[T]) SetChoices(options []Option[T]) {
	if slices.Equal(options, s.options) {
		return
	}
	value, taken := s.Value(), map[string]bool{}
	s.options, s.Options = options, make([]string, len(options))
	for i, option := range options {
		s.Options[i] = option.Label
		for n := 2; taken[s.Options[i]]; n++ { // Fyne knows an option only by its label
			s.Options[i] = fmt.Sprintf("%s (%d)", option.Label, n)
		}
		taken[s.Options[i]] = true
	}
	s.Selected = ""
	s.SetValue(value)
}

// Value returns the chosen value.
func (s *Select[T]) Value() (value T) {
	if i := s.SelectedIndex(); i >= 0 {
		return s.options[i].Value
	}
	return value
}

// SetValue chooses a value, or the first if it is not on offer.
func (s *Select[T]) SetValue(value T) {
	if len(s.options) == 0 {
		return
	}
	i := max(0, slices.IndexFunc(s.options, func(o Option[T]) bool { return o.Value == value }))
	if s.Selected != s.Options[i] {
		s.Selected = s.Options[i]
		s.Refresh()
	}
}

// FocusGained implements fyne.Focusable.
func (s *Select[T]) FocusGained() {
	s.Select.FocusGained()
	bringIntoSight(s)
}

// TypedRune implements fyne.Focusable.
func (s *Select[T]) TypedRune(r rune) {
	for step := range s.options {
		i := (s.SelectedIndex() + 1 + step) % len(s.options)
		if Initial(s.options[i].Label) == unicode.ToUpper(r) {
			s.SetSelectedIndex(i)
			return
		}
	}
}

// TypedKey implements fyne.Focusable.
func (s *Select[T]) TypedKey(key *fyne.KeyEvent) {
	switch {
	case IsEnter(key) && s.OnEnter != nil:
		s.OnEnter()
	case IsEnter(key), key.Name == fyne.KeyEscape:
		PassOn(s, key)
	default:
		s.Select.TypedKey(key)
	}
}

// Initial returns a word's first letter, as a capital.
func Initial(word string) rune {
	r, _ := utf8.DecodeRuneInString(word)
	return unicode.ToUpper(r)
}

// CreateRenderer gives the list the border that an entry has.
func (s *Select[T]) CreateRenderer() fyne.WidgetRenderer {
	paint := Paint{Stroke: theme.ColorNameInputBorder, StrokeWidth: 1, Radius: theme.InputRadiusSize()}
	return &bordered{s.Select.CreateRenderer(), NewBox(paint, Gap(0, 0))}
}

type bordered struct {
	fyne.WidgetRenderer
	border *Box
}

func (b *bordered) Layout(size fyne.Size) {
	b.WidgetRenderer.Layout(size)
	b.border.Resize(size)
}

func (b *bordered) Refresh() {
	b.WidgetRenderer.Refresh()
	b.border.Refresh()
}

func (b *bordered) Objects() []fyne.CanvasObject {
	return append(slices.Clip(b.WidgetRenderer.Objects()), b.border)
}
