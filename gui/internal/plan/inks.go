package plan

import (
	"image/color"

	"fyne.io/fyne/v2/theme"

	"arbitro/gui/internal/look"
	"arbitro/internal/drawing"
)

// inks gives each ink its colour.
type inks func(drawing.Ink) color.NRGBA

// night is the palette of the dark theme, in which white paper would glare.
var night = [...]color.NRGBA{
	drawing.Paper:     {0x16, 0x1b, 0x1a, 0xff},
	drawing.Black:     {0xdd, 0xe3, 0xde, 0xff},
	drawing.Grey:      {0x9c, 0xa5, 0xa0, 0xff},
	drawing.Faint:     {0x41, 0x4a, 0x47, 0xff},
	drawing.Zone:      {0x24, 0x2b, 0x29, 0xff},
	drawing.Foliage:   {0x2f, 0x5a, 0x38, 0xff},
	drawing.Earth:     {0x56, 0x48, 0x31, 0xff},
	drawing.Crops:     {0x5c, 0x58, 0x28, 0xff},
	drawing.Stone:     {0x48, 0x4a, 0x4a, 0xff},
	drawing.Timber:    {0x74, 0x42, 0x31, 0xff},
	drawing.Water:     {0x24, 0x47, 0x63, 0xff},
	drawing.DeepWater: {0x93, 0xbf, 0xe6, 0xff},
	drawing.Chosen:    {0x6d, 0xb6, 0xff, 0xff},
	drawing.Alarm:     {0xff, 0x7b, 0x70, 0xff},
}

func themeInks() inks {
	if card, _ := color.GrayModel.Convert(theme.Color(look.Card)).(color.Gray); card.Y < 0x80 {
		return func(ink drawing.Ink) color.NRGBA { return night[ink] }
	}
	return drawing.Ink.Color
}
