package drawing

import (
	"encoding/xml"
	"fmt"
	"strings"
)

// SVG returns the drawing as an image that scales to its place, alone or inside a web page. The
// title is what a screen reader says for it.
func (d Drawing) SVG(title string) string {
	var svg strings.Builder
	b := d.Bounds
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="%.5g %.5g %.5g %.5g" `+
		`font-family="Noto Sans, sans-serif" stroke-linecap="round"><title>%s</title>`+"\n", b.X, b.Y, b.W, b.H, escaped(title))
	svg.WriteString(element(Rect{b.X, b.Y, b.W, b.H, 0, Paint{Fill: Paper}}) + "\n")
	for _, shape := range d.Shapes {
		svg.WriteString(element(shape) + "\n")
	}
	svg.WriteString("</svg>\n")
	return svg.String()
}

func element(shape Shape) string {
	switch s := shape.(type) {
	case Rect:
		return fmt.Sprintf(`<rect x="%.5g" y="%.5g" width="%.5g" height="%.5g" rx="%.5g" %s/>`, s.X, s.Y, s.W, s.H, s.Radius, s.attributes())
	case Circle:
		return fmt.Sprintf(`<circle cx="%.5g" cy="%.5g" r="%.5g" %s/>`, s.X, s.Y, s.Radius, s.attributes())
	case Line:
		return fmt.Sprintf(`<line x1="%.5g" y1="%.5g" x2="%.5g" y2="%.5g" stroke="%s" stroke-width="%.3g"/>`, s.X1, s.Y1, s.X2, s.Y2, s.Stroke.css(), s.Weight)
	case Text:
		weight := "normal"
		if s.Bold {
			weight = "bold"
		}
		anchor := map[Anchor]string{Start: "start", Middle: "middle", End: "end"}[s.Anchor]
		return fmt.Sprintf(`<text x="%.5g" y="%.5g" font-size="%.3g" font-weight="%s" text-anchor="%s" fill="%s">%s</text>`,
			s.X, s.Baseline(), s.Size, weight, anchor, s.Ink.css(), escaped(s.Text))
	}
	return ""
}

func (p Paint) attributes() string {
	return fmt.Sprintf(`fill="%s" stroke="%s" stroke-width="%.3g"`, p.Fill.css(), p.Stroke.css(), p.Weight)
}

func (i Ink) css() string {
	if i == None {
		return "none"
	}
	c := i.Color()
	return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a Builder never fails
	return out.String()
}
