package printer

import (
	"image"

	"arbitro/internal/paper"
)

// device is a printer's sheet as its driver measures it, in dots.
type device struct {
	dotsPerInch image.Point
	sheet       image.Point // the whole paper
	margin      image.Point // what the printer cannot reach at the left and the top, where its own origin lies
}

// place returns where a page goes, from the printer's origin: at its true size in the middle of the
// sheet, and smaller only if the paper is.
func (d device) place(page paper.Box) image.Rectangle {
	const inch = 25.4
	w, h := page.W/inch*float64(d.dotsPerInch.X), page.H/inch*float64(d.dotsPerInch.Y)
	scale := min(1, float64(d.sheet.X)/w, float64(d.sheet.Y)/h)
	size := image.Pt(int(w*scale), int(h*scale))
	return image.Rectangle{Max: size}.Add(d.sheet.Sub(size).Div(2)).Sub(d.margin)
}

// bitmapOf returns a picture as Windows takes it: rows from the bottom up, of blue, green and red, each
// padded to a multiple of four bytes.
func bitmapOf(picture *image.RGBA) []byte {
	size := picture.Rect.Size()
	stride := (3*size.X + 3) &^ 3
	bitmap := make([]byte, stride*size.Y)
	for y := range size.Y {
		from, to := picture.Pix[y*picture.Stride:], bitmap[(size.Y-1-y)*stride:]
		for x := range size.X {
			to[3*x], to[3*x+1], to[3*x+2] = from[4*x+2], from[4*x+1], from[4*x]
		}
	}
	return bitmap
}
