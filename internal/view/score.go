package view

import (
	"strconv"

	"arbitro/internal/i18n"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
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
	// Points is what the game gives towards the ranking, once WithPoints has said.
	Points *int `json:"points,omitempty"`
	// PointLines are the reasons for them, in a game that awards them itself.
	PointLines []PointLine `json:"point_lines,omitempty"`
}

// ScoreLine is one reason for victory points.
type ScoreLine struct {
	Text string `json:"text"`
	VP   int    `json:"vp"`
}

// PointLine is one reason for points.
type PointLine struct {
	Text   string `json:"text"`
	Points int    `json:"points"`
}

// WithPoints returns the score with the points that an event gives for it.
func (s Score) WithPoints(o tournament.Outcome) Score {
	s.A.Points, s.B.Points = &o.Points[rules.A], &o.Points[rules.B]
	return s
}

// Tallies returns both players' scores.
func (s Score) Tallies() [2]Tally { return [2]Tally{s.A, s.B} }

// ScoreOf words a scored sheet. It needs no event.
func ScoreOf(a rules.Assessment, say *i18n.Printer) Score {
	tally := func(s rules.Seat) Tally {
		lines := a.Score.Lines[s]
		t := Tally{VP: lines.VP(), Lines: make([]ScoreLine, len(lines))}
		for i, line := range lines {
			t.Lines[i] = ScoreLine{say.Text(line.Text), line.VP}
		}
		for _, line := range a.Score.Points[s] {
			t.PointLines = append(t.PointLines, PointLine{say.Text(line.Text), line.VP})
		}
		return t
	}
	return Score{Winner: winner(a.Score.Winner()), A: tally(rules.A), B: tally(rules.B), Warnings: say.Texts(a.Warnings)}
}

// Scoreline writes two totals as "17–15".
func Scoreline(a, b int) string {
	if a < 0 || b < 0 { // a dash beside a minus would be misread
		return strconv.Itoa(a) + " : " + strconv.Itoa(b)
	}
	return strconv.Itoa(a) + "–" + strconv.Itoa(b)
}

// Scoreline writes a round's totals, or nothing if no game was played or they would hide who won.
func (p PlayedRound) Scoreline() string {
	misleading := (p.Verdict == tournament.Win && p.VP < p.OpponentVP) || (p.Verdict == tournament.Loss && p.VP > p.OpponentVP)
	if met := (tournament.Line{Verdict: p.Verdict}).Met(); !met || misleading || (p.VP == 0 && p.OpponentVP == 0) {
		return ""
	}
	return Scoreline(p.VP, p.OpponentVP)
}

// marks returns what to show beside each name in a list of results: the totals, unless the result
// names its winner or has no totals to speak of.
func (r *Presenter) marks(o tournament.Outcome) (marks [2]string) {
	winner, won := o.Score.Winner().Seat()
	inWords := o.Named != rules.Nobody || (o.VP == [2]int{} && !o.Remark.IsZero() && o.Forfeit != rules.Both)
	if rules.DecidesWins(r.event.Rules()) && o.Telling() && o.VP != [2]int{} {
		inWords = false // such a game names every winner, and mostly the one with more VP
	}
	switch {
	case inWords && won:
		marks[winner], marks[winner.Other()] = r.say.Key("report.won"), r.say.Key("report.lost")
		return marks
	case inWords:
		return [2]string{r.say.Key("report.drawn"), r.say.Key("report.drawn")}
	}
	return [2]string{strconv.Itoa(o.VP[rules.A]), strconv.Itoa(o.VP[rules.B])}
}

// ending says how a game ended and, where the result says so, when.
func (r *Presenter) ending(o tournament.Outcome) string {
	if o.Turn == 0 || o.Remark.IsZero() {
		return r.say.Text(o.Remark)
	}
	return r.say.Text(msg.Key("report.in_turn").With("Remark", o.Remark).Int("Turn", o.Turn))
}
