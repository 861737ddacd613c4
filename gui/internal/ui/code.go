package ui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
)

// NewCode shows a QR code with sharp edges, in the middle of its room.
func NewCode(code image.Image, side float32) fyne.CanvasObject {
	picture := canvas.NewImageFromImage(code)
	picture.ScaleMode = canvas.ImageScalePixels
	picture.SetMinSize(fyne.NewSquareSize(side))
	return container.NewCenter(picture)
}
