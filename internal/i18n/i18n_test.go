package i18n

import (
	"strings"
	"testing"
	"time"

	"arbitro/internal/msg"
)

func TestTextsAreWrittenInEachLanguage(t *testing.T) {
	twelve := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}
	for _, c := range []struct {
		text             msg.Text
		english, italian string
	}{
		{msg.Few([]int{2, 5, 9}, msg.Number), "2, 5 and 9", "2, 5 e 9"},
		{msg.Few(twelve, msg.Number), "1, 2, 3, 4, 5, 6, 7 and 5 more", "1, 2, 3, 4, 5, 6, 7 e altri 5"},
		{msg.AnyOf([]string{"{{.Last}}", "<b>"}), "{{.Last}} or <b>", "{{.Last}} o <b>"},
		{msg.Text{Words: map[string]string{"en": "River", "it": "Fiume"}}, "River", "Fiume"},
		{msg.Text{Words: map[string]string{"it": "Guado"}}, "Guado", "Guado"},
	} {
		if en, it := For(English).Text(c.text), For(Italian).Text(c.text); en != c.english || it != c.italian {
			t.Errorf("got %q and %q, want %q and %q", en, it, c.english, c.italian)
		}
	}
}

func TestAMissingKeyIsMarked(t *testing.T) {
	if got := For(Italian).Text(msg.Text{Key: "no.such.key"}); !strings.HasPrefix(got, MissingMark) {
		t.Errorf("got %q", got)
	}
}

func TestFiguresAndDatesFollowTheLanguage(t *testing.T) {
	it := For(Italian)
	got := []string{it.Decimal(7.0/3, 2), it.Decimal(4, 2), it.Decimal(-0.001, 2), it.Date(time.Date(2027, 1, 9, 0, 0, 0, 0, time.UTC))}
	if want := "2,33|4|0|9 gennaio 2027"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestTheLocaleChoosesTheLanguage(t *testing.T) {
	for locale, want := range map[string]Language{"it_IT.UTF-8": Italian, "it:en": Italian, "de_DE": English, "C.UTF-8": English} {
		t.Setenv("LANGUAGE", locale)
		if got := FromEnvironment(); got != want {
			t.Errorf("%s gave %s, want %s", locale, got, want)
		}
	}
}
