package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"arbitro/gui/internal/appearance"
)

// Paint is the surface of a Box. An empty colour is none.
type Paint struct {
	Fill, Stroke fyne.ThemeColorName
	StrokeWidth  float32
	Radius       float32
}

// Box is a surface behind some content, in colours that follow the theme.
type Box struct {
	widget.BaseWidget
	paint   Paint
	content fyne.CanvasObject
}

// NewBox puts content on a surface.
func NewBox(paint Paint, content fyne.CanvasObject) *Box {
	b := &Box{paint: paint, content: content}
	b.ExtendBaseWidget(b)
	return b
}

// NewCard puts content on a panel with a hairline around it.
func NewCard(content fyne.CanvasObject) *Box {
	return NewBox(Paint{Fill: appearance.Card, Stroke: theme.ColorNameSeparator, StrokeWidth: 1, Radius: 8}, content)
}

// NewRule returns a horizontal hairline.
func NewRule() *Box { return NewBox(Paint{Fill: theme.ColorNameSeparator}, Gap(1, 1)) }

// SetPaint changes the surface.
func (b *Box) SetPaint(paint Paint) {
	if paint != b.paint {
		b.paint = paint
		b.Refresh()
	}
}

// CreateRenderer implements fyne.Widget.
func (b *Box) CreateRenderer() fyne.WidgetRenderer {
	r := &boxRenderer{box: b, surface: canvas.NewRectangle(color.Transparent)}
	r.repaint()
	return r
}

type boxRenderer struct {
	box     *Box
	surface *canvas.Rectangle
}

func (r *boxRenderer) repaint() {
	p := r.box.paint
	r.surface.FillColor, r.surface.StrokeColor = colorOf(p.Fill), colorOf(p.Stroke)
	r.surface.StrokeWidth, r.surface.CornerRadius = p.StrokeWidth, p.Radius
}

func colorOf(name fyne.ThemeColorName) color.Color {
	if name == "" {
		return color.Transparent
	}
	return theme.Color(name)
}

func (r *boxRenderer) Layout(size fyne.Size) {
	r.surface.Resize(size)
	r.box.content.Resize(size)
}

func (r *boxRenderer) Refresh() {
	r.repaint()
	r.surface.Refresh()
	r.box.content.Refresh()
}

func (r *boxRenderer) MinSize() fyne.Size { return r.box.content.MinSize() }
func (r *boxRenderer) Destroy()           {}

func (r *boxRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{r.surface, r.box.content}
}

// Pressable is a Box that answers a click.
type Pressable struct {
	Box
	OnPress func()
}

// NewPressable puts content on a surface that can be clicked.
func NewPressable(paint Paint, content fyne.CanvasObject, onPress func()) *Pressable {
	p := &Pressable{Box: Box{paint: paint, content: content}, OnPress: onPress}
	p.ExtendBaseWidget(p)
	return p
}

// Tapped implements fyne.Tappable.
func (p *Pressable) Tapped(*fyne.PointEvent) { p.OnPress() }
