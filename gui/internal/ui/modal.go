package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/appearance"
)

// Modal is a card in the middle of a dimmed window, which takes every click while it is shown.
type Modal struct {
	Box
	canvas fyne.Canvas
	layout *centred
}

// NewModal puts content on a card for a canvas. It is not shown yet.
func NewModal(content fyne.CanvasObject, canvas fyne.Canvas) *Modal {
	m := &Modal{canvas: canvas, layout: &centred{}}
	m.paint, m.content = Paint{Fill: appearance.Veil}, container.New(m.layout, NewCard(content))
	m.ExtendBaseWidget(m)
	return m
}

// Open lays the card over the window.
func (m *Modal) Open() {
	m.canvas.Overlays().Add(m)
	m.Resize(m.canvas.Size())
}

// Close takes it away, with any menu that is open over it.
func (m *Modal) Close() { m.canvas.Overlays().Remove(m) }

// SetWidth gives the card a width, and the height that its content then needs.
func (m *Modal) SetWidth(width float32) {
	m.layout.width = width
	m.content.Refresh()
}

// MinSize implements fyne.CanvasObject. A card never makes the window larger.
func (m *Modal) MinSize() fyne.Size { return fyne.Size{} }

type centred struct {
	width float32
}

func (*centred) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (c *centred) Layout(objects []fyne.CanvasObject, room fyne.Size) {
	for _, o := range objects {
		size := o.MinSize().Max(fyne.NewSize(c.width, 0)).Min(room)
		o.Resize(size)
		o.Move(fyne.NewPos(snap((room.Width-size.Width)/2), snap((room.Height-size.Height)/2)))
	}
}
