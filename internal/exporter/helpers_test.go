package exporter

import (
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(english(msg.TextOf(err)))
	}
}

func english(texts ...msg.Text) string {
	return strings.Join(i18n.For(i18n.English).Texts(texts), "\n")
}

func mentions(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q does not mention %q", text, part)
		}
	}
}

func refusal(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil || msg.CodeOf(err) == msg.CodeInternal {
		t.Fatalf("got %v, want a refusal that mentions %q", err, parts)
	}
	mentions(t, english(msg.TextOf(err)), parts...)
}
