package serving

import "fyne.io/fyne/v2"

// NewCode shows a private link as a QR code, large enough to scan across the desk.
func NewCode(link string) fyne.CanvasObject { return codeOf(link, 234) }
