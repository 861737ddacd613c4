package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// NewLongPage scrolls content that is several windows high. Fyne would paint all of its texts, however far out
// of sight, so those are left blank until they come near.
func NewLongPage(content fyne.CanvasObject) *container.Scroll {
	page := &longPage{content: content}
	page.ExtendBaseWidget(page)
	page.scroll = container.NewVScroll(page)
	return page.scroll
}

type longPage struct {
	widget.BaseWidget
	content fyne.CanvasObject
	scroll  *container.Scroll
}

func (p *longPage) CreateRenderer() fyne.WidgetRenderer {
	return longPageRenderer{widget.NewSimpleRenderer(p.content), p}
}

type longPageRenderer struct {
	fyne.WidgetRenderer
	page *longPage
}

// Objects is asked before every painting, so it sees the page as it is about to be shown.
func (r longPageRenderer) Objects() []fyne.CanvasObject {
	blankOutside(r.page.content, r.page.Position().Y, r.page.scroll.Size().Height)
	return r.WidgetRenderer.Objects()
}

// blankOutside blanks the texts within an object that are wholly above or below a room. Its parent starts at top.
func blankOutside(o fyne.CanvasObject, top, room float32) {
	top += o.Position().Y
	if text, ok := o.(*Text); ok {
		text.blank = top > room || top+text.Size().Height < 0
	}
	for _, child := range childrenOf(o) {
		blankOutside(child, top, room)
	}
}
