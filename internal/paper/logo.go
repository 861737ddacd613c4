package paper

import (
	"bytes"
	"image"
	_ "image/jpeg" // a logo may be one

	"golang.org/x/image/draw"

	"arbitro/internal/msg"
)

const (
	logoName           = "logo"
	mostLogoMegabytes  = 5
	mostLogoMegapixels = 16
	printedLogoPixels  = 700 // along its longer side, which is sharp even on a certificate
)

// CheckLogo returns nil if a file's bytes can be printed as a logo, and otherwise says why not.
func CheckLogo(data []byte) error {
	_, err := decodeLogo(data)
	return err
}

func decodeLogo(data []byte) (image.Image, error) {
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil || (format != "png" && format != "jpeg") || config.Width == 0 || config.Height == 0:
		return nil, msg.Invalid(msg.Key("paper.logo_format"))
	case len(data) > mostLogoMegabytes<<20 || float64(config.Width)*float64(config.Height) > mostLogoMegapixels*1e6:
		return nil, msg.Invalid(msg.Key("paper.logo_size").Int("Megabytes", mostLogoMegabytes).Int("Megapixels", mostLogoMegapixels))
	case unfoldsTooFar(data, config, format):
		return nil, msg.Invalid(msg.Key("logo.too_intricate"))
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, msg.Invalid(msg.Key("paper.logo_damaged"))
	}
	return picture, nil
}

// UseLogo puts a PNG or JPEG in the masthead. A bad one gives a warning, and never stops the printing.
func (b *Book) UseLogo(data []byte) {
	aspect, err := b.keepPicture(logoName, data, printedLogoPixels)
	if err != nil {
		b.Warn(msg.Key("paper.logo_left_out").With("Cause", msg.TextOf(err)))
	}
	b.logoAspect = aspect
}

// flattened redraws a picture small and on white, since gofpdf refuses interlaced and 16-bit files.
func flattened(picture image.Image, pixels int) image.Image {
	size := picture.Bounds().Size()
	if longer := max(size.X, size.Y); longer > pixels {
		size = size.Mul(pixels).Div(longer)
	}
	// Smooth scaling visits every pixel, so a large picture is first thinned out.
	if rough := size.Mul(2); picture.Bounds().Dx() > rough.X && picture.Bounds().Dy() > rough.Y && rough.X*rough.Y > 0 {
		thinned := image.NewRGBA(image.Rectangle{Max: rough})
		draw.NearestNeighbor.Scale(thinned, thinned.Bounds(), picture, picture.Bounds(), draw.Src, nil)
		picture = thinned
	}
	flat := image.NewRGBA(image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
	draw.Draw(flat, flat.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(flat, flat.Bounds(), picture, picture.Bounds(), draw.Over, nil)
	return flat
}

// DrawLogo fits the logo in an area, and returns the width that it takes.
func (b *Book) DrawLogo(in Box, align Alignment) float64 {
	if b.logoAspect == 0 {
		return 0
	}
	w := min(in.W, in.H*b.logoAspect)
	h := w / b.logoAspect
	b.picture(logoName, Box{in.X + float64(align)*(in.W-w), in.Y + (in.H-h)/2, w, h})
	return w
}
