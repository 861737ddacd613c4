package pdf

import (
	"image/color"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"arbitro/internal/msg"
)

// encodeLink returns an address's QR code, or nil if there is no address.
func encodeLink(address string) (barcode.Barcode, error) {
	if address == "" {
		return nil, nil
	}
	code, err := qr.Encode(address, qr.M, qr.Auto)
	if err != nil {
		return nil, msg.Invalid(msg.Key("paper.long_link"))
	}
	return code, nil
}

// qrCode draws each run of dark modules as one rectangle, so that the code is sharp on any printer.
func (c *canvas) qrCode(code barcode.Barcode, in box) {
	const bleed = 0.01 // so that no seam shows between two rows
	size := code.Bounds().Dx()
	module := in.w / float64(size)
	isDark := func(x, y int) bool { return x < size && color.GrayModel.Convert(code.At(x, y)) == black }
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for isDark(x, y) {
				x++
			}
			if x > start {
				run := box{in.x + float64(start)*module, in.y + float64(y)*module, float64(x-start) * module, module + bleed}
				c.rect(run, 0, paint{fill: black})
			}
		}
	}
}
