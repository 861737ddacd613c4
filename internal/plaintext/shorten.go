package plaintext

import (
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const ellipsis = "…"

// Fits reports whether a text has room: in points on a screen, in millimetres on paper, or in letters.
type Fits func(text string) bool

// AtMost is room for a number of Unicode code points.
func AtMost(count int) Fits {
	return func(text string) bool { return utf8.RuneCountInString(text) <= count }
}

// Shorten returns a text whole if it fits, and otherwise as much of it as fits with an ellipsis. It never
// cuts inside what a reader takes for one character, such as a letter with its accents, or a flag.
func Shorten(text string, fits Fits) string {
	if longestStart(text, fits) == text {
		return text
	}
	ended := func(start string) string { return strings.TrimRight(start, " ") + ellipsis }
	return ended(longestStart(text, func(start string) bool { return fits(ended(start)) }))
}

// Start returns as much of a text as fits, with no ellipsis. It has at least one character, so that
// whoever breaks lines with it comes to an end.
func Start(text string, fits Fits) string {
	start := longestStart(text, fits)
	if start == "" {
		start, _, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	}
	return start
}

// longestStart looks twice as far each time, so that a huge text costs no more than the part that fits.
func longestStart(text string, fits Fits) string {
	ends, rest, state := []int{0}, text, -1
	for characters := 64; ; characters *= 2 {
		for rest != "" && len(ends) <= characters {
			_, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
			ends = append(ends, len(text)-len(rest))
		}
		if !fits(text[:len(text)-len(rest)]) {
			return text[:ends[sort.Search(len(ends)-1, func(i int) bool { return !fits(text[:ends[i+1]]) })]]
		}
		if rest == "" {
			return text
		}
	}
}

// Excerpt makes a piece of somebody's file or input fit to be quoted in a message.
func Excerpt(text string) string {
	const longest = 60
	return Shorten(Tidy(text), AtMost(longest))
}
