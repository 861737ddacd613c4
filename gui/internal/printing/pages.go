package printing

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"arbitro/internal/paper"
)

const pageGap = 8

// pages shows a document's pages in a scrolling grid, and paints only those that are in sight.
type pages struct {
	scroll   *container.Scroll
	sheet    *fyne.Container // as tall as all of the pages
	window   fyne.Canvas
	onScroll func()

	document *paper.Document
	enlarged bool                  // one page fills the width
	painted  map[int]*canvas.Image // by page
	size     fyne.Size             // of each of them
}

func newPages(window fyne.Canvas, onScroll func()) *pages {
	p := &pages{window: window, onScroll: onScroll}
	p.sheet = container.New(p)
	p.scroll = container.NewVScroll(p.sheet)
	p.scroll.OnScrolled = func(fyne.Position) { p.paint() }
	return p
}

// show starts at the top of a document, which may be nil.
func (p *pages) show(document *paper.Document) {
	p.document, p.painted = document, nil
	p.turnTo(1)
}

// toggleZoom stays at the same page.
func (p *pages) toggleZoom() {
	page := p.current()
	p.enlarged = !p.enlarged
	p.turnTo(page)
}

// across returns how many pages stand side by side.
func (p *pages) across() int {
	return max(1, int((p.scroll.Size().Width-pageGap)/(p.pageSize().Width+pageGap)))
}

func (p *pages) count() int {
	if p.document == nil {
		return 0
	}
	return p.document.Pages()
}

func (p *pages) pageSize() fyne.Size {
	if p.document == nil {
		return fyne.Size{}
	}
	room, aspect := p.scroll.Size(), float32(p.document.Size().H/p.document.Size().W)
	width := room.Width - 2*pageGap
	if !p.enlarged {
		width = min(width, (room.Height-2*pageGap)/aspect)
	}
	width = float32(math.Floor(float64(max(0, width))))
	return fyne.NewSize(width, float32(math.Round(float64(width*aspect))))
}

func (p *pages) rowHeight() float32 { return p.pageSize().Height + pageGap }

// current returns the first page of the row that is most in sight.
func (p *pages) current() int {
	return min(p.count(), int(p.scroll.Offset.Y/p.rowHeight()+0.5)*p.across()+1)
}

func (p *pages) turnTo(page int) { p.scrollTo(float32((page-1)/p.across()) * p.rowHeight()) }

// turn moves by some rows of pages, or of screenfuls where a page is taller than that.
func (p *pages) turn(by int) {
	if room := p.scroll.Size().Height; p.rowHeight() > room {
		p.scrollTo(p.scroll.Offset.Y + float32(by)*room*0.9)
	} else {
		p.turnTo(max(1, p.current()+by*p.across()))
	}
}

func (p *pages) scrollTo(y float32) {
	p.scroll.Offset.Y = max(0, min(y, p.MinSize(nil).Height-p.scroll.Size().Height))
	p.scroll.Refresh()
	p.paint()
}

// MinSize implements fyne.Layout.
func (p *pages) MinSize([]fyne.CanvasObject) fyne.Size {
	rows := (p.count() + p.across() - 1) / p.across()
	return fyne.NewSize(0, float32(rows)*p.rowHeight()+pageGap)
}

// Layout implements fyne.Layout.
func (p *pages) Layout([]fyne.CanvasObject, fyne.Size) { p.paint() }

func (p *pages) paint() {
	size, room, top := p.pageSize(), p.scroll.Size(), p.scroll.Offset.Y
	if size != p.size {
		p.size, p.painted = size, nil
	}
	first := int(top/p.rowHeight())*p.across() + 1
	last := min(p.count(), int(math.Ceil(float64((top+room.Height-pageGap)/p.rowHeight())))*p.across())
	left := float32(int(room.Width-float32(min(p.across(), p.count()))*(size.Width+pageGap)+pageGap) / 2)
	inSight := map[int]*canvas.Image{}
	var objects []fyne.CanvasObject
	for page := first; page <= last && size.Width > 0; page++ {
		picture := p.painted[page]
		if picture == nil {
			pixels, _ := p.window.PixelCoordinateForPosition(fyne.NewPos(size.Width, 0))
			picture = canvas.NewImageFromImage(p.document.Image(page, max(1, pixels)))
			picture.ScaleMode = canvas.ImageScaleFastest
			picture.Resize(size)
		}
		picture.Move(fyne.NewPos(left+float32((page-1)%p.across())*(size.Width+pageGap), pageGap+float32((page-1)/p.across())*p.rowHeight()))
		inSight[page], objects = picture, append(objects, edgeOf(picture), picture)
	}
	p.painted, p.sheet.Objects = inSight, objects
	canvas.Refresh(p.sheet)
	p.onScroll()
}

// edgeOf sets a page off from what it lies on.
func edgeOf(page fyne.CanvasObject) fyne.CanvasObject {
	edge := canvas.NewRectangle(color.NRGBA{A: 60})
	edge.Move(page.Position().SubtractXY(1, 1))
	edge.Resize(page.Size().AddWidthHeight(2, 3))
	return edge
}
