package i18n

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbitro/internal/msg"
)

var dateParts = regexp.MustCompile(`\pL+|\d+`)

// ReadDate reads a day as people write it: 2027-01-17, 17/01/2027, 17.1.27, or with its month's name in
// any of the languages. In figures the day comes before the month, unless the year is first.
func ReadDate(typed string) (time.Time, error) {
	parts := dateParts.FindAllString(typed, -1)
	if len(parts) == 3 {
		if len(parts[0]) == len("2027") && monthNamed(parts[0]) == 0 {
			slices.Reverse(parts)
		} else if monthNamed(parts[0]) != 0 {
			slices.Reverse(parts[:2])
		}
		if month := monthNamed(parts[1]); month != 0 {
			parts[1] = strconv.Itoa(int(month))
		}
		for _, layout := range []string{"2 1 2006", "2 1 06"} {
			if day, err := time.Parse(layout, strings.Join(parts, " ")); err == nil {
				return day, nil
			}
		}
	}
	return time.Time{}, msg.Invalid(msg.Key("date.unread").Str("Value", typed))
}

// monthNamed returns the month that a word of three letters or more begins, or 0.
func monthNamed(word string) time.Month {
	for _, lang := range Languages() {
		for month := time.January; month <= time.December && len(word) >= 3; month++ {
			if strings.HasPrefix(strings.ToLower(For(lang).Month(month)), strings.ToLower(word)) {
				return month
			}
		}
	}
	return 0
}

// Month names a month.
func (p *Printer) Month(month time.Month) string {
	return strings.Fields(p.Key("format.months"))[month-1]
}
