package paper

import (
	"bytes"
	"image"
	"image/color"
)

// longestLogoSide bounds the room that scaling takes, which goes by the picture's height alone.
const longestLogoSide = 10_000

// unfoldsTooFar reports whether a picture of an allowed size would still take too much memory or time.
func unfoldsTooFar(data []byte, config image.Config, format string) bool {
	const (
		mostBytes   = 200_000_000
		mostScanned = 200_000_000 // pixels, over all of a JPEG's passes
	)
	pixels, bytesEach := config.Width*config.Height, 4
	switch {
	case format == "jpeg" && bytes.Contains(data, []byte("\xff\xc2")): // it may be progressive, which keeps every coefficient
		bytesEach = 16
		if config.ColorModel == color.CMYKModel {
			bytesEach = 24
		}
	case config.ColorModel == color.RGBA64Model, config.ColorModel == color.NRGBA64Model:
		bytesEach = 16 // with the passes of an interlaced one
	}
	scans := 0
	if format == "jpeg" {
		scans = bytes.Count(data, []byte("\xff\xda"))
	}
	return max(config.Width, config.Height) > longestLogoSide || pixels*bytesEach > mostBytes || float64(pixels)*float64(scans) > mostScanned
}
