// Package appearance is the window's theme and icon.
package appearance

import (
	_ "embed"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

//go:embed icon.svg
var icon []byte

// Icon returns the program's icon.
func Icon() fyne.Resource { return fyne.NewStaticResource("arbitro.svg", icon) }

// Colours beyond Fyne's own.
const (
	Muted       fyne.ThemeColorName = "arbitro.muted" // text of second rank
	Card        fyne.ThemeColorName = "arbitro.card"  // a panel on the background
	Rail        fyne.ThemeColorName = "arbitro.rail"  // the strip of sections
	RailCurrent fyne.ThemeColorName = "arbitro.rail.current"
	OnRail      fyne.ThemeColorName = "arbitro.rail.text"
	Accent      fyne.ThemeColorName = "arbitro.accent" // the gold of the icon
	Blue        fyne.ThemeColorName = "arbitro.blue"   // one of two camps
	Red         fyne.ThemeColorName = "arbitro.red"    // the other
	Ring        fyne.ThemeColorName = "arbitro.ring"   // around the button that has the keyboard
	Veil        fyne.ThemeColorName = "arbitro.veil"   // over the window, behind a dialog
	CautionTint fyne.ThemeColorName = "arbitro.caution.tint"
	Gold        fyne.ThemeColorName = "arbitro.gold"
	Silver      fyne.ThemeColorName = "arbitro.silver"
	Bronze      fyne.ThemeColorName = "arbitro.bronze"
	OnMedal     fyne.ThemeColorName = "arbitro.medal.text"
)

// palette holds each colour as 0xRRGGBBAA, for the light and for the dark.
var palette = map[fyne.ThemeColorName][2]uint32{
	theme.ColorNameBackground:          {0xf4f2ecff, 0x171b1aff},
	theme.ColorNameForeground:          {0x1d2421ff, 0xe8ebe7ff},
	theme.ColorNamePrimary:             {0x25664fff, 0x6cc7a1ff},
	theme.ColorNameForegroundOnPrimary: {0xffffffff, 0x0d1f18ff},
	theme.ColorNameHyperlink:           {0x25664fff, 0x6cc7a1ff},
	theme.ColorNameButton:              {0xe3e1d7ff, 0x323a37ff},
	theme.ColorNameDisabledButton:      {0xe9e7dfff, 0x262c2aff},
	theme.ColorNameDisabled:            {0x858b86ff, 0x7d8681ff},
	theme.ColorNamePlaceHolder:         {0x737a75ff, 0x8f9893ff},
	theme.ColorNameInputBackground:     {0xffffffff, 0x141817ff},
	theme.ColorNameInputBorder:         {0x92978eff, 0x737e79ff},
	theme.ColorNameSeparator:           {0xe0ded5ff, 0x313836ff},
	theme.ColorNameHeaderBackground:    {0xeceae1ff, 0x2a312eff},
	theme.ColorNameMenuBackground:      {0xffffffff, 0x272d2bff},
	theme.ColorNameOverlayBackground:   {0xfbfaf6ff, 0x222826ff},
	theme.ColorNameSelection:           {0x25664f2b, 0x6cc7a130},
	theme.ColorNameFocus:               {0xe9b94970, 0xe9b94950},
	theme.ColorNameError:               {0xb3261eff, 0xff8f85ff},
	theme.ColorNameForegroundOnError:   {0xffffffff, 0x2b0b08ff},
	theme.ColorNameWarning:             {0x8f5a00ff, 0xf0c05aff},
	theme.ColorNameSuccess:             {0x25664fff, 0x6cc7a1ff},
	Muted:                              {0x5c645fff, 0xa3aca7ff},
	Card:                               {0xffffffff, 0x202624ff},
	Rail:                               {0x1f3d36ff, 0x10211dff},
	RailCurrent:                        {0x2f5a4eff, 0x234239ff},
	OnRail:                             {0xedf2eeff, 0xdde6e0ff},
	Blue:                               {0x1f55a8ff, 0x8ab8ffff},
	Red:                                {0xb5382cff, 0xff8f85ff},
	Ring:                               {0xd9981aff, 0xf5cd68ff},
	Veil:                               {0x14201c73, 0x000000a0},
	CautionTint:                        {0xfbe7b5ff, 0x4a3a12ff},
	Gold:                               {0xf0c64fff, 0xf0c64fff},
	Silver:                             {0xcfd4d6ff, 0xcfd4d6ff},
	Bronze:                             {0xe2ad7fff, 0xe2ad7fff},
	OnMedal:                            {0x1d2421ff, 0x1d2421ff},
	Accent:                             {0xe9b949ff, 0xe9b949ff},
}

// nearlyOpaque keeps the menus' shortcuts legible. Fyne draws them with the low byte of 95% of the
// text's alpha, which for a fully opaque colour is a fifth.
const nearlyOpaque = 0xffc9

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            14,
	theme.SizeNameCaptionText:     12,
	theme.SizeNameSubHeadingText:  17,
	theme.SizeNameHeadingText:     26,
	theme.SizeNameInnerPadding:    7,
	theme.SizeNameInputRadius:     6,
	theme.SizeNameSelectionRadius: 4,
	theme.SizeNameScrollBar:       10,
}

// Shade is the choice between the light and the dark look.
type Shade string

// The shades.
const (
	System Shade = "system"
	Light  Shade = "light"
	Dark   Shade = "dark"
)

// Theme returns Arbitro's theme in a shade.
func Theme(shade Shade) fyne.Theme { return arbitroTheme{theme.DefaultTheme(), shade} }

type arbitroTheme struct {
	fyne.Theme
	shade Shade
}

func (t arbitroTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	dark := t.shade == Dark || (t.shade != Light && variant == theme.VariantDark)
	which, variant := 0, theme.VariantLight
	if dark {
		which, variant = 1, theme.VariantDark
	}
	if pair, ok := palette[name]; ok {
		c := pair[which]
		if name == theme.ColorNameForeground {
			return color.RGBA64{R: uint16(c>>24) * 0x101, G: uint16(c>>16&0xff) * 0x101, B: uint16(c>>8&0xff) * 0x101, A: nearlyOpaque}
		}
		return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
	}
	return t.Theme.Color(name, variant)
}

func (t arbitroTheme) Size(name fyne.ThemeSizeName) float32 {
	if size, ok := sizes[name]; ok {
		return size
	}
	return t.Theme.Size(name)
}
