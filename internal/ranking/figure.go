package ranking

import (
	"cmp"
	"math/big"
)

// Figure is an exact number. Most are whole, and cost no more than an int.
type Figure struct {
	whole    int
	fraction *big.Rat // if it is set, it is the value
}

// Whole returns a whole number as a figure.
func Whole(n int) Figure { return Figure{whole: n} }

func (f Figure) rat() *big.Rat {
	if f.fraction != nil {
		return f.fraction
	}
	return big.NewRat(int64(f.whole), 1)
}

// Plus adds two figures.
func (f Figure) Plus(g Figure) Figure {
	if f.fraction == nil && g.fraction == nil {
		return Whole(f.whole + g.whole)
	}
	return Figure{fraction: new(big.Rat).Add(f.rat(), g.rat())}
}

// Over divides by a count. The mean of nothing is 0.
func (f Figure) Over(count int) Figure {
	if count == 0 {
		return Figure{}
	}
	return Figure{fraction: new(big.Rat).Quo(f.rat(), Whole(count).rat())}
}

// Compare orders two figures exactly.
func (f Figure) Compare(g Figure) int {
	if f.fraction == nil && g.fraction == nil {
		return cmp.Compare(f.whole, g.whole)
	}
	return f.rat().Cmp(g.rat())
}

// Float returns the nearest float64, for showing.
func (f Figure) Float() float64 {
	if f.fraction == nil {
		return float64(f.whole)
	}
	value, _ := f.fraction.Float64()
	return value
}
