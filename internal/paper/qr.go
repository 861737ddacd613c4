package paper

import (
	"image"
	"image/color"

	"github.com/boombuler/barcode/qr"

	"arbitro/internal/msg"
)

const (
	quietModules = 4    // the clear margin that the standard asks for
	mostQRBytes  = 2331 // what the largest code holds at level M
)

// QR is a QR code, ready to be drawn at any size. Its modules are slow to work out, so that waits until
// its page is painted.
type QR struct{ address string }

// EncodeQR returns an address's QR code, or nil if there is no address.
func EncodeQR(address string) (*QR, error) {
	switch {
	case address == "":
		return nil, nil
	case len(address) > mostQRBytes:
		return nil, msg.Invalid(msg.Key("paper.long_link"))
	}
	return &QR{address}, nil
}

// runs returns how many modules wide the code is with its margin, and each run of dark ones in a row.
func (q *QR) runs() (across int, runs []image.Rectangle) {
	code, err := qr.Encode(q.address, qr.M, qr.Auto)
	if err != nil {
		panic(err) // its only error is a text that is too long, which EncodeQR refuses
	}
	size := code.Bounds().Dx()
	isDark := func(x, y int) bool { return x < size && color.GrayModel.Convert(code.At(x, y)) == Black }
	for y := range size {
		for x := 0; x < size; x++ {
			start := x
			for isDark(x, y) {
				x++
			}
			if x > start {
				runs = append(runs, image.Rect(start, y, x, y+1).Add(image.Pt(quietModules, quietModules)))
			}
		}
	}
	return size + 2*quietModules, runs
}
