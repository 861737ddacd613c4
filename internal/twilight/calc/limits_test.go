package calc

import (
	"strings"
	"testing"

	"arbitro/internal/msg"
)

func TestTooManyQuestionsAreRefusedBeforeAnyIsAnswered(t *testing.T) {
	for _, data := range []string{"[" + strings.Repeat("1,", mostQuestions) + "1]", "[" + strings.Repeat(" ", largestFile) + "]", "[" + strings.Repeat(`{"ask":"final"},`, mostQuestions/10) + `{"ask":"final"}]`} {
		if _, err := Read([]byte(data)); err == nil || msg.TextOf(err).Key != "twilight.json.too_large" {
			t.Errorf("%.20q: got %v", data, err)
		}
	}
}
