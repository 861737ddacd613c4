package gui

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"math"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arbitro/internal/i18n"
	"arbitro/pdf"
	"arbitro/tournament"
)

// A typist who knows nothing of the game, and has only the paper. Lengths are in points.

type printedWord struct {
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

func (w printedWord) middle() float64 { return (w.Top + w.Bottom) / 2 }

// setIn reports whether the word is in type of some size.
func (w printedWord) setIn(size float64) bool {
	const lineOverSize = 1.362 // of Noto Sans
	return math.Abs((w.Bottom-w.Top)/lineOverSize-size) < 0.2
}

const (
	tableType, keyType, handwriting = 19, 7.5, 11.5
	questionsEnd                    = 130
	halfARow                        = 8
)

var (
	printedKey = regexp.MustCompile(`^\pL?\d$`)
	written    = regexp.MustCompile(`^(X|-?\d+)$`)
)

// keysFromPaper prints the latest round's score sheets as they are filled in, and returns for each the
// keys that copy it from top to bottom.
func keysFromPaper(t *testing.T, event *tournament.Event, language i18n.Language) (sheets []string) {
	t.Helper()
	var paper bytes.Buffer
	if _, err := pdf.Write(&paper, event, pdf.ScoreSheets, pdf.Options{Language: language}); err != nil {
		t.Fatal(err)
	}
	read := exec.CommandContext(t.Context(), "pdftotext", "-bbox", "-", "-")
	read.Stdin = &paper
	boxes, err := read.Output()
	var document struct {
		Pages []struct {
			Words []printedWord `xml:"word"`
		} `xml:"body>doc>page"`
	}
	err = cmp.Or(err, xml.Unmarshal(boxes, &document))
	if err != nil {
		t.Fatal(err)
	}
	say := i18n.For(language)
	ends := []string{strings.Fields(say.Key("paper.total"))[0], say.Key("paper.signatures")}
	for _, page := range document.Pages {
		words := page.Words
		slices.SortStableFunc(words, func(a, b printedWord) int { return cmp.Compare(a.middle(), b.middle()) })
		for i, w := range words {
			if w.setIn(tableType) && written.MatchString(w.Text) {
				end := slices.IndexFunc(words[i:], func(w printedWord) bool { return w.Left < questionsEnd && slices.Contains(ends, w.Text) })
				sheets = append(sheets, w.Text+"\n"+copyRows(words[i+1:i+end], words[i+end].Top-halfARow))
			}
		}
	}
	return sheets
}

// copyRows types a ticked box's key, a number and Enter, and Enter alone for a question with no tick,
// unless its keys have a letter. If a tick comes last, Enter follows it.
func copyRows(words []printedWord, bottom float64) (keys string) {
	for _, marks := range questionsIn(words, bottom) {
		tick := slices.IndexFunc(marks, func(w printedWord) bool { return w.Text == "X" })
		switch {
		case tick > 0:
			keys += marks[tick-1].Text
		case marks[0].setIn(handwriting):
			for _, number := range marks {
				keys += number.Text + "\n"
			}
		case len(marks[0].Text) == 1:
			keys += "\n"
		}
	}
	if !strings.HasSuffix(keys, "\n") {
		keys += "\n"
	}
	return keys
}

// questionsIn returns each question's keys and handwriting, in the order of reading.
func questionsIn(words []printedWord, bottom float64) (questions [][]printedWord) {
	marks := slices.DeleteFunc(slices.Clone(words), func(w printedWord) bool {
		isMark := w.setIn(keyType) && printedKey.MatchString(w.Text) || w.setIn(handwriting) && written.MatchString(w.Text)
		return !isMark || w.Left < questionsEnd || w.middle() > bottom
	})
	for len(marks) > 0 {
		first := marks[0]
		level := func(w printedWord) bool { return math.Abs(w.middle()-first.middle()) < halfARow }
		row := slices.DeleteFunc(slices.Clone(marks), func(w printedWord) bool { return !level(w) })
		slices.SortFunc(row, func(a, b printedWord) int { return cmp.Compare(a.Left, b.Left) })
		if slices.ContainsFunc(words, func(w printedWord) bool { return w.Left < questionsEnd && level(w) }) {
			questions = append(questions, nil)
		}
		questions[len(questions)-1] = append(questions[len(questions)-1], row...)
		marks = marks[len(row):]
	}
	return questions
}
