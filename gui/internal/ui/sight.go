package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// bringIntoSight scrolls to a widget that has been given the keyboard, which Fyne does not do.
func bringIntoSight(target fyne.CanvasObject) {
	c := canvasOf(target)
	if c == nil {
		return
	}
	root := c.Overlays().Top()
	if root == nil {
		root = c.Content()
	}
	scrollWithin(root, target)
}

// scrollWithin moves each scroller between an object and a target inside it, and returns how far down
// the object the target then is.
func scrollWithin(o, target fyne.CanvasObject) (top float32, found bool) {
	if o == target {
		return 0, true
	}
	if o == nil || !o.Visible() {
		return 0, false
	}
	for _, child := range childrenOf(o) {
		top, found = scrollWithin(child, target)
		if !found {
			continue
		}
		if scroll, ok := o.(*container.Scroll); ok {
			scrollToShow(scroll, top, target.Size().Height)
		}
		return child.Position().Y + top, true
	}
	return 0, false
}

func childrenOf(o fyne.CanvasObject) []fyne.CanvasObject {
	switch o := o.(type) {
	case *fyne.Container:
		return o.Objects
	case *container.Scroll:
		return []fyne.CanvasObject{o.Content}
	case *Box:
		return []fyne.CanvasObject{o.content}
	case *longPage:
		return []fyne.CanvasObject{o.content}
	case *Modal:
		return []fyne.CanvasObject{o.content}
	}
	return nil
}

// scrollToShow leaves alone what is wholly in sight. Otherwise it also shows a little of what is around it.
func scrollToShow(scroll *container.Scroll, top, height float32) {
	const around = 40
	room, offset := scroll.Size().Height, scroll.Offset.Y
	margin := min(around, (room-height)/2)
	switch {
	case room < height:
		return
	case top < offset:
		offset = top - margin
	case top+height > offset+room:
		offset = top + height + margin - room
	default:
		return
	}
	scroll.ScrollToOffset(fyne.NewPos(scroll.Offset.X, max(0, min(offset, scroll.Content.Size().Height-room))))
}
