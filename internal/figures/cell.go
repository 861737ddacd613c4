package figures

import "strconv"

// Cell is a text or a number.
type Cell struct {
	Text string // as people read it
	Note string // in small type below it

	IsNumber bool
	Number   float64 // as a program or a workbook takes it
}

// Text returns a cell of words.
func Text(text string) Cell { return Cell{Text: text} }

// Number returns a cell that people read rounded, or in their own language.
func Number(value float64, text string) Cell { return Cell{Text: text, IsNumber: true, Number: value} }

// Int returns a cell with a whole number.
func Int(n int) Cell { return Number(float64(n), strconv.Itoa(n)) }

// Count is Int for what seldom happens: people see nothing for 0.
func Count(n int) Cell {
	if n == 0 {
		return Number(0, "")
	}
	return Int(n)
}
