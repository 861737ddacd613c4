package i18n

import (
	"math"
	"strconv"
	"strings"
	"time"

	"arbitro/internal/msg"
)

// Decimal writes a figure with at most the given number of decimals, and no trailing zeros.
func (p *Printer) Decimal(value float64, decimals int) string {
	scale := math.Pow10(decimals)
	rounded := math.Round(value*scale)/scale + 0 // adding 0 turns -0 into 0
	return strings.Replace(strconv.FormatFloat(rounded, 'f', -1, 64), ".", p.Key("format.decimal_mark"), 1)
}

// Date writes a day with its month in words.
func (p *Printer) Date(day time.Time) string {
	return p.Text(msg.Key("format.date").Int("Day", day.Day()).Str("Month", p.Month(day.Month())).Int("Year", day.Year()))
}
