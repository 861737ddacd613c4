package ui

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

// Gap returns empty room.
func Gap(width, height float32) fyne.CanvasObject {
	gap := canvas.NewRectangle(color.Transparent)
	gap.SetMinSize(fyne.NewSize(width, height))
	return gap
}

// Pad puts a margin around content.
func Pad(vertical, horizontal float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedLayout(vertical, vertical, horizontal, horizontal), content)
}

// Wide gives content at least a width.
func Wide(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.NewStack(Gap(width, 0), content)
}

// Middle keeps content at its own height, in the middle of a taller row.
func Middle(content fyne.CanvasObject) *fyne.Container {
	return Column(0, []Span{Rest, Own, Rest}, Gap(0, 0), content, Gap(0, 0))
}

// Span is how much of a row or a column one thing takes: a fixed size, or a share of what is left.
// The zero Span is the thing's own least size.
type Span struct {
	Fixed, Share float32
}

// The commonest spans.
var (
	Own  = Span{}
	Rest = Span{Share: 1}
)

// Fixed returns a span of a fixed size.
func Fixed(size float32) Span { return Span{Fixed: size} }

// Row sets things side by side. Those beyond the spans take their own width.
func Row(gap float32, spans []Span, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&strip{gap: gap, spans: spans}, objects...)
}

// Column sets things one under another. Those beyond the spans take their own height.
func Column(gap float32, spans []Span, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&strip{gap: gap, spans: spans, vertical: true}, objects...)
}

// Stack sets things one under another, each at its own height.
func Stack(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return Column(gap, nil, objects...)
}

// strip is the layout of rows and columns. It thinks in rows, and turns sizes round for a column.
type strip struct {
	gap      float32
	spans    []Span
	vertical bool
}

func (s *strip) turn(size fyne.Size) fyne.Size {
	if s.vertical {
		return fyne.NewSize(size.Height, size.Width)
	}
	return size
}

// least returns an object's least size, rounded up so that snapping never takes any of it away.
func (s *strip) least(o fyne.CanvasObject) fyne.Size {
	size := s.turn(o.MinSize())
	return fyne.NewSize(float32(math.Ceil(float64(size.Width))), float32(math.Ceil(float64(size.Height))))
}

func (s *strip) span(i int) Span {
	if i < len(s.spans) {
		return s.spans[i]
	}
	return Own
}

func (s *strip) MinSize(objects []fyne.CanvasObject) fyne.Size {
	total := fyne.NewSize(-s.gap, 0)
	for i, o := range objects {
		if o.Visible() {
			least := s.least(o)
			if fixed := s.span(i).Fixed; fixed > 0 {
				least.Width = fixed
			}
			total = fyne.NewSize(total.Width+least.Width+s.gap, max(total.Height, least.Height))
		}
	}
	total.Width = max(0, total.Width)
	return s.turn(total)
}

func (s *strip) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	room := s.turn(size)
	lengths := make([]float32, len(objects))
	left, shares := room.Width+s.gap, float32(0)
	for i, o := range objects {
		if !o.Visible() {
			continue
		}
		// Text that wraps knows its height only once it has its width.
		if s.vertical && o.Size().Width != size.Width {
			o.Resize(fyne.NewSize(size.Width, max(o.Size().Height, s.least(o).Width)))
		}
		span := s.span(i)
		lengths[i] = span.Fixed
		if span == Own {
			lengths[i] = s.least(o).Width
		}
		left, shares = left-lengths[i]-s.gap, shares+span.Share
	}
	at := float32(0)
	for i, o := range objects {
		if !o.Visible() {
			continue
		}
		if share := s.span(i).Share; share > 0 {
			lengths[i] = max(0, left) * share / shares
		}
		corner := s.turn(fyne.NewSize(snap(at), 0))
		o.Move(fyne.NewPos(corner.Width, corner.Height))
		o.Resize(s.turn(fyne.NewSize(snap(at+lengths[i])-snap(at), room.Height)))
		at += lengths[i] + s.gap
	}
}

// snap rounds to a whole unit: text that stands between two pixels is blurred.
func snap(length float32) float32 { return float32(math.Round(float64(length))) }

// Replace gives a container other content.
func Replace(c *fyne.Container, objects ...fyne.CanvasObject) {
	c.Objects = objects
	c.Refresh()
}

// SetVisible shows or hides an object.
func SetVisible(o fyne.CanvasObject, visible bool) {
	if visible && !o.Visible() {
		o.Show()
	} else if !visible && o.Visible() {
		o.Hide()
	}
}

// SetEnabled enables or disables a widget.
func SetEnabled(w fyne.Disableable, enabled bool) {
	if enabled && w.Disabled() {
		w.Enable()
	} else if !enabled && !w.Disabled() {
		w.Disable()
	}
}
