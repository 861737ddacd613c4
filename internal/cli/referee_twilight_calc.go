package cli

import (
	"encoding/json"

	"arbitro/internal/twilight/adjudication"
	"arbitro/internal/twilight/calc"
)

func (a *app) calculate(path string, f *twilightFlags) error {
	source, err := a.source(path)
	if err != nil {
		return err
	}
	questions, err := calc.Read(source.Data)
	if err != nil {
		return err
	}
	answers, err := calc.AnswerAll(questions)
	if err == nil && f.output != "" {
		err = f.printLoose(a, source.Data)
	}
	if err != nil {
		return err
	}
	worded := make([]wordedAnswer, len(answers))
	for i, answer := range answers {
		worded[i] = a.word(answer)
	}
	return a.show(worded, func() {
		for i, answer := range worded {
			if i > 0 {
				a.print("")
			}
			a.printAnswer(answer)
		}
	})
}

// printLoose prints a board that belongs to no event.
func (f *twilightFlags) printLoose(a *app, data []byte) error {
	q, err := adjudication.Read(data)
	if err != nil {
		return err
	}
	sheet, err := adjudication.Sheet(q)
	if err != nil {
		return err
	}
	return f.save(a, sheet, a.say().Language())
}

// wordedAnswer is an answer of the calculator, with its workings in one language.
type wordedAnswer struct {
	figures  calc.Answer
	Verdict  string   `json:"verdict"`
	Workings []string `json:"workings"`
}

func (a *app) word(answer calc.Answer) wordedAnswer {
	w := answer.Explain()
	return wordedAnswer{answer, a.say().Text(w.Verdict), a.say().Texts(w.Steps)}
}

// MarshalJSON writes the figures and the words as one object.
func (w wordedAnswer) MarshalJSON() ([]byte, error) {
	type words wordedAnswer // without this method
	head, err := json.Marshal(w.figures)
	if err != nil {
		return nil, err
	}
	tail, err := json.Marshal(words(w))
	if err != nil {
		return nil, err
	}
	head[len(head)-1] = ',' // in place of its closing brace
	return append(head, tail[1:]...), nil
}

func (a *app) printAnswer(answer wordedAnswer) {
	a.print(answer.Verdict)
	for _, step := range answer.Workings {
		a.print("  " + step)
	}
}
