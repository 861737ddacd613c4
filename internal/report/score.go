package report

import (
	"arbitro/internal/i18n"
	"arbitro/rules"
)

// Score is one game's totals and the lines that add up to them.
type Score struct {
	Winner   string   `json:"winner"` // "a", "b" or "draw"
	A        Tally    `json:"a"`
	B        Tally    `json:"b"`
	Warnings []string `json:"warnings,omitempty"`
}

// Tally is one player's score.
type Tally struct {
	VP    int         `json:"vp"`
	Lines []ScoreLine `json:"lines"`
}

// ScoreLine is one reason for victory points.
type ScoreLine struct {
	Text string `json:"text"`
	VP   int    `json:"vp"`
}

// Tallies returns both players' scores.
func (s Score) Tallies() [2]Tally { return [2]Tally{s.A, s.B} }

// ScoreOf words a scored sheet. It needs no event.
func ScoreOf(a rules.Assessment, say *i18n.Printer) Score {
	tally := func(lines rules.Lines) Tally {
		t := Tally{VP: lines.VP(), Lines: make([]ScoreLine, len(lines))}
		for i, line := range lines {
			t.Lines[i] = ScoreLine{say.Text(line.Text), line.VP}
		}
		return t
	}
	lines := a.Score.Lines
	return Score{Winner: winner(a.Score.Winner()), A: tally(lines[rules.A]), B: tally(lines[rules.B]), Warnings: say.Texts(a.Warnings)}
}
