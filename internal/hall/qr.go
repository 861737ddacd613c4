package hall

import (
	"image"
	"image/draw"

	"github.com/boombuler/barcode/qr"

	"arbitro/internal/msg"
)

// Code returns a link's QR code for a screen, at one pixel a module and with its white margin.
func Code(link string) (image.Image, error) {
	const margin = 3
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return nil, msg.Invalid(msg.Key("paper.long_link"))
	}
	side := code.Bounds().Dx() + 2*margin
	picture := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect.Inset(margin), code, image.Point{}, draw.Src)
	return picture, nil
}
