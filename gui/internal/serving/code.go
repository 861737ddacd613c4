package serving

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"arbitro/gui/internal/host"
	"arbitro/gui/internal/ui"
	"arbitro/internal/hall"
	"arbitro/internal/msg"
)

// ShowLink shows somebody their private link, to scan or to copy, and offers one thing more to do with it.
func ShowLink(s *host.Shell, name string, advice msg.Text, link string, more host.Action) {
	s.Open(&host.Dialog{
		Title: name, Dismiss: s.Key("dialog.close"), Careful: true, Width: 560,
		Body: ui.Stack(10, ui.NewParagraph(s.Text(advice), ui.Body), NewCode(link), ui.NewParagraph(link, ui.Caption.Aligned(fyne.TextAlignCenter))),
		Actions: []host.Action{{Label: s.Key("serving.copy"), Run: func() error {
			s.App.Clipboard().SetContent(link)
			return nil
		}}, more},
	})
}

// NewCode shows a private link as a QR code, large enough to scan across the desk.
func NewCode(link string) fyne.CanvasObject { return codeOf(link, 234) }

// codeOf draws a link as a QR code with sharp edges, black on white in either shade, in the middle of its room.
func codeOf(link string, side float32) fyne.CanvasObject {
	code, err := hall.Code(link)
	if err != nil {
		code = image.NewGray(image.Rect(0, 0, 1, 1)) // no address that the desk takes is long enough for this
	}
	picture := canvas.NewImageFromImage(code)
	picture.ScaleMode = canvas.ImageScalePixels
	picture.SetMinSize(fyne.NewSquareSize(side))
	return container.NewCenter(picture)
}
