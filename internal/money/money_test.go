package money

import (
	"testing"

	"pgregory.net/rapid"

	"arbitro/internal/msg"
)

func TestAmountsAreReadAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]Cents{
		"15": 1500, "12,50 €": 1250, "€12.50": 1250, " EUR 7,5 ": 750, "12€50": 1250, "10 euro": 1000, "£0.05": 5, "0": 0,
		"15,-": 1500, "1.250,00": 125000, "$1,250.5": 125050, "12,50\u00a0€": 1250,
	} {
		if got, err := Parse(text); got != want || err != nil {
			t.Errorf("%q is %d (%v), want %d", text, got, err, want)
		}
	}
}

func TestAnUnclearAmountIsRefusedWithItsCause(t *testing.T) {
	for cause, texts := range map[string][]string{
		"money.twofold":    {"1.250", "1,250 €", "12,500"},
		"money.unreadable": {"", "€", "-5", "10+5", "1,2,3", "0.125", "1e3", "10 15", "12.50.00", "1.250.00"},
		"money.too_much":   {"100000.01", "999999999"},
	} {
		for _, text := range texts {
			if got, err := Parse(text); err == nil || msg.TextOf(err).Key != cause {
				t.Errorf("%q is %d (%v), want %s", text, got, err, cause)
			}
		}
	}
}

func TestEveryAmountReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := Cents(rapid.IntRange(0, int(most)).Draw(t, "cents"))
		if got, err := Parse(want.String()); got != want || err != nil {
			t.Fatalf("%s came back as %d (%v)", want, got, err)
		}
	})
}
