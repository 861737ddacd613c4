package paper

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image/png"

	"arbitro/internal/msg"
)

// printedPicturePixels along its longer side are sharp across a page.
const printedPicturePixels = 1400

// Picture sets a PNG or JPEG as large as some room allows, in the middle of its width. However often
// it is printed, the document holds it once. A bad one gives a warning, and never stops the printing.
func (b *Book) Picture(data string, width, height float64) []Strip {
	name := fmt.Sprintf("%x", sha256.Sum256([]byte(data)))
	aspect, known := b.pictures[name]
	if !known {
		var err error
		aspect, err = b.keepPicture(name, []byte(data), printedPicturePixels)
		if err != nil {
			b.Warn(msg.Key("paper.picture_left_out"))
		}
		b.pictures[name] = aspect
	}
	if aspect == 0 {
		return nil
	}
	w := min(width, height*aspect)
	return []Strip{{Height: w / aspect, Draw: func(x, y float64) { b.picture(name, Box{x + (width-w)/2, y, w, w / aspect}) }}}
}

// keepPicture adds a picture to the document, no larger than some pixels, and returns its width over its height.
func (b *Book) keepPicture(name string, data []byte, pixels int) (aspect float64, err error) {
	picture, err := decodeLogo(data)
	if err != nil {
		return 0, err
	}
	var plain bytes.Buffer
	if err := png.Encode(&plain, flattened(picture, pixels)); err != nil {
		return 0, err
	}
	b.addPicture(name, &plain)
	return float64(picture.Bounds().Dx()) / float64(picture.Bounds().Dy()), nil
}
