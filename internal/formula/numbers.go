package formula

import (
	"cmp"
	"math"
)

// Organisers reckon in decimals, where 29 / 200 * 100 is 14.5 and not a hair less. So numbers that
// differ only by the error of binary fractions count as equal.

// Compare orders two numbers that formulas gave.
func Compare(a, b float64) int {
	const absolute, relative = 1e-9, 1e-14
	if math.Abs(a-b) <= absolute+relative*min(math.Abs(a), math.Abs(b)) {
		return 0
	}
	return cmp.Compare(a, b)
}

// Round rounds with halves away from zero.
func Round(x float64) float64 { return math.Round(exact(x)) }

// exact returns the whole number or the half that x is meant to be, if it is one.
func exact(x float64) float64 {
	if half := math.Round(2*x) / 2; Compare(x, half) == 0 {
		return half
	}
	return x
}

func numberOf(truth bool) float64 {
	if truth {
		return 1
	}
	return 0
}

// undefined is the value of a division by zero. It spreads through every operation, comparisons and
// conditions included, so that it can never pass for a score.
func undefined() float64 { return math.NaN() }

func divide(a, b float64) float64 {
	if Compare(b, 0) == 0 {
		return undefined()
	}
	return a / b
}

// comparison makes an operator of a test of Compare's answer.
func comparison(holds func(order int) bool) func(a, b float64) float64 {
	return func(a, b float64) float64 {
		if math.IsNaN(a) || math.IsNaN(b) {
			return undefined()
		}
		return numberOf(holds(Compare(a, b)))
	}
}

var (
	arithmetic = map[string]func(a, b float64) float64{
		"+": func(a, b float64) float64 { return a + b },
		"-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b },
		"/": divide,
	}
	comparisons = map[string]func(a, b float64) float64{
		"==": comparison(func(order int) bool { return order == 0 }),
		"!=": comparison(func(order int) bool { return order != 0 }),
		"<":  comparison(func(order int) bool { return order < 0 }),
		"<=": comparison(func(order int) bool { return order <= 0 }),
		">":  comparison(func(order int) bool { return order > 0 }),
		">=": comparison(func(order int) bool { return order >= 0 }),
	}
	functionsOfOne = map[string]func(float64) float64{
		"abs":   math.Abs,
		"round": Round,
		"floor": func(x float64) float64 { return math.Floor(exact(x)) },
		"ceil":  func(x float64) float64 { return math.Ceil(exact(x)) },
	}
	functionsOfMany = map[string]func(a, b float64) float64{
		"min": func(a, b float64) float64 { return min(a, b) },
		"max": func(a, b float64) float64 { return max(a, b) },
	}
)
