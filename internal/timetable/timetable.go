// Package timetable reads the plan of an event's day, which the organiser writes as lines such as
// "09:30 Round 1".
package timetable

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// The limits keep a timetable on one page, and on one screen of the projector.
const (
	MostLines   = 24
	longestLine = 80
)

// Line is one thing that happens.
type Line struct {
	Day  string `json:"day,omitempty"` // as it was written, in an event of several days
	Time string `json:"time"`          // "09:30"
	What string `json:"what"`
}

// When returns the time, after the day if there is one.
func (l Line) When() string { return strings.TrimSpace(l.Day + " " + l.Time) }

func (l Line) String() string { return l.When() + " " + l.What }

var linePattern = regexp.MustCompile(`^(?:(\pL[^:]*?) )?(\d{1,2})[:.](\d\d)[ :,–-]* (\S.*)$`)

// Read reads lines that end in a line break or a semicolon. They stay in the order given.
func Read(text string) (lines []Line, err error) {
	for typed := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		typed, err = plaintext.Clean(typed, longestLine)
		if err != nil {
			return nil, err
		}
		if typed == "" {
			continue
		}
		line, ok := readLine(typed)
		if !ok {
			return nil, msg.Invalid(msg.Key("timetable.bad_line").Str("Value", typed))
		}
		// It is stored as Write has it, where an hour may have gained a zero.
		if _, err := plaintext.Clean(line.String(), longestLine); err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	if len(lines) > MostLines {
		return nil, msg.Invalid(msg.Key("timetable.too_long").Int("Limit", MostLines))
	}
	return lines, nil
}

func readLine(typed string) (Line, bool) {
	parts := linePattern.FindStringSubmatch(typed)
	if parts == nil {
		return Line{}, false
	}
	hour, _ := strconv.Atoi(parts[2]) // the pattern allows only digits
	minute, _ := strconv.Atoi(parts[3])
	return Line{Day: parts[1], Time: Clock(hour*60 + minute), What: parts[4]}, hour < 24 && minute < 60
}

// Clock writes the minutes since midnight as a time of day.
func Clock(minutes int) string { return fmt.Sprintf("%02d:%02d", minutes/60%24, minutes%60) }

// Write returns lines as Read takes them, with something between each two.
func Write(lines []Line, between string) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.String()
	}
	return strings.Join(texts, between)
}
