// Package arrange holds the gestures of editing a table, which the window and the command line share.
package arrange

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/rules"
)

// Kept shifts a piece as little as keeps it on the table.
func Kept(table rules.Plan, r rules.Rect) rules.Rect {
	r.X, r.Y = max(0, min(r.X, table.W-r.W)), max(0, min(r.Y, table.H-r.H))
	return r
}

// Moved shifts a piece to the nearest whole centimetre, along each axis on which it moves.
func Moved(table rules.Plan, r rules.Rect, dx, dy float64) rules.Rect {
	if math.Round(dx) != 0 {
		r.X = math.Round(r.X + dx)
	}
	if math.Round(dy) != 0 {
		r.Y = math.Round(r.Y + dy)
	}
	return Kept(table, r)
}

// Turned gives a piece a quarter turn about its middle. One that is then too long for the table is cut.
func Turned(table rules.Plan, r rules.Rect) rules.Rect {
	w, h := min(r.H, table.W), min(r.W, table.H)
	// Truncating is the same in both directions, so two turns bring a piece back to where it was.
	return Kept(table, rules.Rect{X: r.X + math.Trunc((r.W-w)/2), Y: r.Y + math.Trunc((r.H-h)/2), W: w, H: h})
}

// New returns a piece of a kind on the clear ground nearest the middle, or in the middle if none is clear.
func New(table rules.Plan, kind rules.Kind) rules.Piece {
	const step, clearance = 2, 1
	middle := rules.Rect{X: math.Floor((table.W - kind.W) / 2), Y: math.Floor((table.H - kind.H) / 2), W: kind.W, H: kind.H}
	best, nearest := middle, math.Inf(1)
	for r := (rules.Rect{W: kind.W, H: kind.H}); r.Y+r.H <= table.H; r.Y += step {
		for r.X = 0; r.X+r.W <= table.W; r.X += step {
			inTheWay := func(p rules.Placed) bool {
				return r.X < p.X+p.W+clearance && p.X < r.X+r.W+clearance && r.Y < p.Y+p.H+clearance && p.Y < r.Y+r.H+clearance
			}
			if d := math.Hypot(r.X-middle.X, r.Y-middle.Y); d < nearest && !slices.ContainsFunc(table.Pieces, inTheWay) {
				best, nearest = r, d
			}
		}
	}
	return rules.Piece{Kind: kind.ID, Rect: best}
}

// At returns the piece under a point, or -1. Where several are within reach, it is one that holds
// the point, and the smallest: a bridge before its river.
func At(table rules.Plan, x, y, reach float64) int {
	found, nearest, smallest := -1, reach, math.Inf(1)
	for i, p := range table.Pieces {
		d := math.Hypot(max(0, p.X-x, x-p.X-p.W), max(0, p.Y-y, y-p.Y-p.H))
		if d < nearest || (d == nearest && p.W*p.H < smallest) {
			found, nearest, smallest = i, d, p.W*p.H
		}
	}
	return found
}

// Length reads centimetres, with a decimal point or comma, to the nearest millimetre.
func Length(text string) (float64, error) {
	const most = 1000
	cm, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
	if inRange := cm >= 0 && cm <= most; err != nil || !inRange {
		return 0, msg.Invalid(msg.Key("tables.not_a_length").Str("Value", text))
	}
	return math.Round(cm*10) / 10, nil
}

// Tables reads a list such as "2, 5-8" of the tables of a hall.
func Tables(text string, count int) ([]int, error) {
	wrong := msg.Invalid(msg.Key("tables.not_a_list").Str("Value", text).Int("Max", count))
	var tables []int
	for item := range strings.SplitSeq(strings.ReplaceAll(text, "–", "-"), ",") {
		first, last, isRun := strings.Cut(item, "-")
		if !isRun {
			last = first
		}
		from, errFrom := strconv.Atoi(strings.TrimSpace(first))
		to, errTo := strconv.Atoi(strings.TrimSpace(last))
		if errFrom != nil || errTo != nil || from < 1 || to < from || to > count {
			return nil, wrong
		}
		for table := from; table <= to; table++ {
			tables = append(tables, table)
		}
	}
	slices.Sort(tables)
	return slices.Compact(tables), nil
}
