package timetable

import (
	"strings"
	"testing"

	"arbitro/internal/msg"
)

func TestATimetableIsReadAsItIsWritten(t *testing.T) {
	lines, err := Read("9.00 Check-in;9:30 – Round 1\n\n Sun 14:05: Lunch at 13:00 ; ")
	if got, want := Write(lines, "|"), "09:00 Check-in|09:30 Round 1|Sun 14:05 Lunch at 13:00"; err != nil || got != want {
		t.Errorf("got %q (%v), want %q", got, err, want)
	}
	for typed, key := range map[string]string{
		"Round 1": "timetable.bad_line", "25:00 Round 1": "timetable.bad_line", "9:60 Round 1": "timetable.bad_line", "9:30": "timetable.bad_line",
		strings.Repeat("9:30 Round;", MostLines+1): "timetable.too_long",
	} {
		if _, err := Read(typed); err == nil || msg.TextOf(err).Key != key {
			t.Errorf("%q gives %v, want %s", typed, err, key)
		}
	}
}

func TestWhatIsReadCanBeReadAgainOnceItIsWritten(t *testing.T) {
	for length := longestLine - 1; length <= longestLine; length++ {
		lines, err := Read("9:30 " + strings.Repeat("x", length-len("9:30 ")))
		if fits := length < longestLine; fits != (err == nil) {
			t.Errorf("a line of %d that gains a zero gives %v", length, err)
		}
		if _, err := Read(Write(lines, "; ")); err != nil {
			t.Errorf("a line of %d is stored, and then gives %v", length, err)
		}
	}
}
