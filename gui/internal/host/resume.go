package host

// Resumer is a screen with unsaved work that is not just the text in its boxes, which the frame
// carries over for every screen.
type Resumer interface {
	// Resume takes up the work of the screen that it replaces, as after a change of language. It is
	// called after the first Refresh, and another follows.
	Resume(former Screen)
}
