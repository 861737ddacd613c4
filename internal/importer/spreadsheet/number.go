package spreadsheet

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// numberKind is what a cell's style makes of its number.
type numberKind uint8

const (
	plain numberKind = iota
	date
	duration
)

// literals are the parts of a number format that say nothing of its kind: quoted and escaped text,
// colours and currencies, and the word General.
var literals = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]hms][^\]]*\]|\[magenta\]|general`)
})

func kindOfFormat(code string) numberKind {
	const longest = 255 // as in Excel
	code = literals().ReplaceAllString(strings.ToLower(code[:min(len(code), longest)]), "")
	switch {
	case strings.ContainsAny(code, "hs") && !strings.ContainsAny(code, "dy"):
		return duration
	case strings.ContainsAny(code, "dmy"):
		return date
	}
	return plain
}

// kindOfBuiltIn knows the formats that a workbook gives only by their numbers.
func kindOfBuiltIn(id int) numberKind {
	switch {
	case id >= 18 && id <= 21, id >= 45 && id <= 47:
		return duration
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 50 && id <= 58, id >= 71 && id <= 81:
		return date
	}
	return plain
}

// numbers is what it takes to read Excel's numbers, some of which are dates and times.
type numbers struct {
	styles   []numberKind
	from1904 bool // dates count from that year, and not from 1900
}

// addStyle takes a style's format from the workbook's own, or else from those that are built in.
func (f *numbers) addStyle(format int, own map[int]numberKind) {
	kind, isOwn := own[format]
	if !isOwn {
		kind = kindOfBuiltIn(format)
	}
	f.styles = append(f.styles, kind)
}

// number writes a cell's number. A date or a time stays one, so that a score which was taken for one
// is not read as its serial number.
func (f *numbers) number(n float64, style int) string {
	const lastDay, secondsInDay = 2_958_465, 24 * 60 * 60
	switch {
	case style < 0 || style >= len(f.styles) || f.styles[style] == plain || n < 0 || n > lastDay || math.IsNaN(n):
		return plainNumber(n)
	case f.styles[style] == duration:
		return clockTime(n * secondsInDay)
	case f.from1904:
		return time.Date(1904, time.January, 1+int(n), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	return time.Date(1899, time.December, 30+int(n), 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
}

// plainNumber writes a number with all of its decimals, however few the sheet shows.
func plainNumber(n float64) string {
	const digits = 15
	return strconv.FormatFloat(n, 'g', digits, 64)
}

func clockTime(seconds float64) string {
	whole := int(math.Round(seconds))
	return fmt.Sprintf("%d:%02d:%02d", whole/3600, whole/60%60, whole%60)
}

func truth(is bool) string { return strings.ToUpper(strconv.FormatBool(is)) }
