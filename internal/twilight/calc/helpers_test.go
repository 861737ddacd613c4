package calc_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/internal/twilight/calc"
)

func answer(question string) (calc.Answer, error) {
	questions, err := calc.Read([]byte("[{" + question + "}]"))
	if err != nil {
		return nil, err
	}
	answers, err := calc.AnswerAll(questions)
	if err != nil {
		return nil, err
	}
	return answers[0], nil
}

// gives asks a question, checks some keys of its answer, and returns the answer in English words.
// Both are JSON without the outer braces.
func gives(t *testing.T, question, want string) string {
	t.Helper()
	a, err := answer(question)
	if err != nil {
		t.Fatalf("%s: %v", question, err)
	}
	data, err := json.Marshal(a)
	var got, wanted map[string]any
	if err != nil || json.Unmarshal(data, &got) != nil || json.Unmarshal([]byte("{"+want+"}"), &wanted) != nil {
		t.Fatalf("%s or %s is no JSON (%v)", data, want, err)
	}
	for key, value := range wanted {
		if figure, has := got[key]; !has || !reflect.DeepEqual(figure, value) {
			t.Errorf("%s\ngave %s: %v, want %v", question, key, figure, value)
		}
	}
	words := func(lang i18n.Language) string {
		say := i18n.For(lang)
		return translated(t, say.Text(a.Explain().Verdict)+"\n"+strings.Join(say.Texts(a.Explain().Steps), "\n"))
	}
	if words(i18n.Italian) == words(i18n.English) || len(a.Explain().Steps) == 0 {
		t.Errorf("%s has no workings in each language", question)
	}
	return words(i18n.English)
}

// refused checks that a question is refused, with a message that has some words.
func refused(t *testing.T, question, words string) {
	t.Helper()
	_, err := answer(question)
	if err == nil {
		t.Errorf("%s was answered", question)
		return
	}
	translated(t, i18n.For(i18n.Italian).Error(err))
	says(t, translated(t, i18n.For(i18n.English).Error(err)), words)
}

func translated(t *testing.T, text string) string {
	t.Helper()
	if strings.Contains(text, i18n.MissingMark) || strings.Contains(text, "<no value>") {
		t.Errorf("a translation or a fact is missing:\n%s", text)
	}
	return text
}

func says(t *testing.T, text, words string) {
	t.Helper()
	if !strings.Contains(text, words) {
		t.Errorf("%q is not in:\n%s", words, text)
	}
}
