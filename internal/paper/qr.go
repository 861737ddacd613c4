package paper

import (
	"image/color"

	"github.com/boombuler/barcode"
	"github.com/boombuler/barcode/qr"

	"arbitro/internal/msg"
)

// QR is a QR code, ready to be drawn at any size.
type QR struct{ modules barcode.Barcode }

// EncodeQR returns an address's QR code, or nil if there is no address.
func EncodeQR(address string) (*QR, error) {
	if address == "" {
		return nil, nil
	}
	code, err := qr.Encode(address, qr.M, qr.Auto)
	if err != nil {
		return nil, msg.Invalid(msg.Key("paper.long_link"))
	}
	return &QR{code}, nil
}

// DrawQR draws each run of dark modules as one rectangle, so that the code is sharp on any printer.
func (c *Canvas) DrawQR(code *QR, in Box) {
	const bleed = 0.01 // so that no seam shows between two rows
	size := code.modules.Bounds().Dx()
	module := in.W / float64(size)
	isDark := func(x, y int) bool { return x < size && color.GrayModel.Convert(code.modules.At(x, y)) == Black }
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for isDark(x, y) {
				x++
			}
			if x > start {
				run := Box{in.X + float64(start)*module, in.Y + float64(y)*module, float64(x-start) * module, module + bleed}
				c.Rect(run, 0, Paint{Fill: Black})
			}
		}
	}
}
