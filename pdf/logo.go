package pdf

import (
	"bytes"
	"image"
	_ "image/jpeg" // a logo may be one
	"image/png"

	"github.com/jung-kurt/gofpdf"
	"golang.org/x/image/draw"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

const (
	logoName           = "logo"
	mostLogoMegabytes  = 5
	mostLogoMegapixels = 16
	printedLogoPixels  = 700 // along its longer side, which is sharp even on a certificate
)

// CheckLogo returns nil if a file's bytes can be printed as the club's logo, and otherwise says why not.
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
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, msg.Invalid(msg.Key("paper.logo_damaged"))
	}
	return picture, nil
}

// useLogo takes the event's logo, if it has one. A bad one never stands between a round and its paper.
func (b *book) useLogo(e *tournament.Event) {
	logos := e.Attachments(tournament.Logo)
	if len(logos) == 0 {
		return
	}
	picture, err := decodeLogo([]byte(logos[0].Data))
	var plain bytes.Buffer
	if err == nil {
		err = png.Encode(&plain, flattened(picture))
	}
	if err != nil {
		b.warnings = append(b.warnings, msg.Key("paper.logo_left_out").With("Cause", msg.TextOf(err)))
		return
	}
	b.pdf.RegisterImageOptionsReader(logoName, gofpdf.ImageOptions{ImageType: "png"}, &plain)
	b.logoAspect = float64(picture.Bounds().Dx()) / float64(picture.Bounds().Dy())
}

// flattened redraws a picture small and on white, since gofpdf refuses interlaced and 16-bit files.
func flattened(picture image.Image) image.Image {
	size := picture.Bounds().Size()
	if longer := max(size.X, size.Y); longer > printedLogoPixels {
		size = size.Mul(printedLogoPixels).Div(longer)
	}
	flat := image.NewRGBA(image.Rect(0, 0, max(1, size.X), max(1, size.Y)))
	draw.Draw(flat, flat.Bounds(), image.White, image.Point{}, draw.Src)
	draw.BiLinear.Scale(flat, flat.Bounds(), picture, picture.Bounds(), draw.Over, nil)
	return flat
}

// drawLogo fits the logo in an area, and returns the width that it takes.
func (b *book) drawLogo(in box, align alignment) float64 {
	if b.logoAspect == 0 {
		return 0
	}
	w := min(in.w, in.h*b.logoAspect)
	h := w / b.logoAspect
	b.pdf.ImageOptions(logoName, in.x+float64(align)*(in.w-w), in.y+(in.h-h)/2, w, h, false, gofpdf.ImageOptions{}, 0, "")
	return w
}
