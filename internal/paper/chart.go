package paper

import (
	"image/color"
	"maps"
	"slices"
	"strconv"
)

// Share is a part of a bar.
type Share struct {
	Count int
	Shade Shade
}

// Shade is one of the fills of a chart, which tell apart in black and white.
type Shade int

// The shades.
const (
	Solid Shade = iota
	Pale
	Hollow
)

func (s Shade) inks() (fill color.Gray, text color.Gray) {
	white := color.Gray{Y: 255}
	switch s {
	case Solid:
		return Dark, white
	case Pale:
		return color.Gray{Y: 215}, Black
	default:
		return white, Black
	}
}

// Bar is a named whole, and a remark at its end.
type Bar struct {
	Name, Remark string
	Shares       []Share
}

// Key says what a shade stands for.
type Key struct {
	Name  string
	Shade Shade
}

// Bars sets bars of one length under their keys, each divided by its shares, with a tick at the half.
func (c *Canvas) Bars(keys []Key, bars []Bar, remarks string, width float64) []Strip {
	if len(bars) == 0 {
		return nil
	}
	const row, thickness, swatch = 6.2, 4.0, 2.6
	name, remark := 0.0, c.Width(c.Clean(remarks), LabelType)
	for _, bar := range bars {
		name = max(name, c.Width(c.Clean(bar.Name), SmallType))
		remark = max(remark, c.Width(c.Clean(bar.Remark), SmallType))
	}
	name = min(name, width/3)
	start, length := name+CellGap, width-name-remark-2*CellGap
	head := Strip{Height: row - 1, Keep: true, Draw: func(x, y float64) {
		c.Label(remarks, LabelType.Right(), Box{x + width - remark, y, remark, row - 1})
		x += start
		for _, key := range keys {
			fill, _ := key.Shade.inks()
			text := c.Squeeze(key.Name, NoteType, length/float64(len(keys))-swatch-1, NoteType.Leading())
			c.Rect(Box{x, y + (row-1-swatch)/2, swatch, swatch}, 0, Paint{Fill: fill, Stroke: Black, Weight: Hairline})
			c.PutMidway(Stack{text}, Box{X: x + swatch + 1, Y: y, H: row - 1})
			x += swatch + 1 + min(text.width, c.Width(c.Clean(key.Name), NoteType)+CellGap)
		}
	}}
	strips := []Strip{head}
	for _, bar := range bars {
		strips = append(strips, Strip{Height: row, head: &head, Draw: func(x, y float64) {
			c.Label(bar.Name, SmallType, Box{x, y, name, row})
			c.Label(bar.Remark, SmallType.Right(), Box{x + width - remark, y, remark, row})
			c.Line(x+start+length/2, y+0.3, x+start+length/2, y+row-0.3, Pen(Black, Hairline))
			c.bar(bar.Shares, Box{x + start, y + (row-thickness)/2, length, thickness})
		}})
	}
	return strips
}

func (c *Canvas) bar(shares []Share, in Box) {
	total := 0
	for _, share := range shares {
		total += share.Count
	}
	for _, share := range shares {
		if share.Count == 0 {
			continue
		}
		fill, ink := share.Shade.inks()
		part, s := Box{in.X, in.Y, in.W * float64(share.Count) / float64(total), in.H}, Style{Size: 7, Bold: true, Ink: ink}
		c.Rect(part, 0, Paint{Fill: fill, Stroke: Black, Weight: Hairline})
		if count := strconv.Itoa(share.Count); c.Width(count, s) < part.W {
			c.Letter(count, part.X+part.W/2, part.Y+part.H/2, s.Centred())
		}
		in.X = part.Right()
	}
}

// Course is somebody's place at each step, from 1, or 0 where they had none.
type Course struct {
	Name   string
	Places []int
}

// Courses sets a line for each course through some named steps, best first, with the name at its end. Only
// the places that somebody held are given room, and those who share one stand one below another.
func (c *Canvas) Courses(steps []string, courses []Course, width float64) Strip {
	const pitch, dot, head, names = 6.0, 2.3, 6.0, 52.0
	rowOf, rows := courseRows(courses, len(steps))
	stride := (width - names) / float64(len(steps))
	return Strip{Height: head + float64(rows)*pitch, Draw: func(x, y float64) {
		across := func(step int) float64 { return x + (float64(step)+0.5)*stride }
		down := func(course, step int) float64 { return y + head + (float64(rowOf[course][step])+0.5)*pitch }
		for step, title := range steps {
			c.Label(title, LabelType.Centred(), Box{across(step) - stride/2, y, stride, head - 1})
			c.Line(across(step), y+head, across(step), y+head+float64(rows)*pitch, Pen(Light, Hairline))
		}
		for i, course := range slices.Backward(courses) { // so that the winner's line lies on top
			pen, name := coursePen(i), SmallType.Sized(9)
			for step := 1; step < len(steps); step++ {
				if course.Places[step-1] > 0 && course.Places[step] > 0 {
					c.Line(across(step-1), down(i, step-1), across(step), down(i, step), pen)
				}
			}
			name.Bold = i == 0
			left := across(len(steps)-1) + dot + 2
			c.Label(course.Name, name, Box{left, down(i, len(steps)-1) - pitch/2, x + width - left, pitch})
		}
		for i, course := range courses {
			for step, place := range course.Places {
				if place > 0 {
					c.Circle(across(step), down(i, step), dot, Paint{Fill: color.Gray{Y: 255}, Stroke: coursePen(i).Stroke, Weight: min(Heavy, coursePen(i).Weight)})
					c.Letter(strconv.Itoa(place), across(step), down(i, step), Style{Size: 6.5, Bold: true}.Centred())
				}
			}
		}
	}}
}

func coursePen(rank int) Paint {
	pens := [...]Paint{Pen(Black, 1), Pen(Dark, 0.7), Pen(Dark, 0.4), Pen(Light, Medium)}
	return pens[min(rank, len(pens)-1)]
}

// courseRows returns the row of each course at each step. A place has as many rows as ever share it.
func courseRows(courses []Course, steps int) (rowOf [][]int, rows int) {
	sharing := map[int]int{}
	rowOf = make([][]int, len(courses))
	for step := range steps {
		holders := map[int]int{}
		for i, course := range courses {
			place := course.Places[step]
			rowOf[i] = append(rowOf[i], holders[place])
			holders[place]++
			sharing[place] = max(sharing[place], holders[place])
		}
	}
	delete(sharing, 0)
	first := map[int]int{}
	for _, place := range slices.Sorted(maps.Keys(sharing)) {
		first[place], rows = rows, rows+sharing[place]
	}
	for i, course := range courses {
		for step, place := range course.Places {
			rowOf[i][step] += first[place]
		}
	}
	return rowOf, rows
}
