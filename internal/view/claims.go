package view

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"arbitro/internal/hall"
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Claim is a game's versions side by side: its result, if it has one, and the submissions that wait.
type Claim struct {
	Round    int       `json:"round"`
	Table    int       `json:"table"`
	A        string    `json:"a"`
	B        string    `json:"b"`
	Disputed bool      `json:"disputed"`
	Versions []Version `json:"versions"`

	Stage string       `json:"-"` // "Round 2 of 4"
	State string       `json:"-"` // "Waiting" or "Dispute"
	Lines []Comparison `json:"-"` // the totals, who won, and then each question that was answered
}

// Version is one account of a game.
type Version struct {
	Submission int           `json:"report"` // 0 for the result in force
	At         time.Time     `json:"at,omitzero"`
	VP         [2]int        `json:"vp"`
	Winner     string        `json:"winner"`
	Result     rules.Answers `json:"result"`
	// Warnings are what is odd about it, but does not stand in its way.
	Warnings []string `json:"warnings,omitempty"`

	Title   string    `json:"-"` // "Sent at 14:05"
	Verdict string    `json:"-"` // "Alfa Sample wins · Retreat"
	Marks   [2]string `json:"-"` // as in Seat
}

// Score writes the totals as "17–15", or nothing if the game was won without any.
func (v Version) Score() string {
	if v.VP == [2]int{} {
		return ""
	}
	return Scoreline(v.VP[rules.A], v.VP[rules.B])
}

// Comparison is what each version says to one question.
type Comparison struct {
	Label   string
	Values  []string
	Differs bool
	Total   bool // it is worked out, and not an answer
}

// Claim shows a game's versions.
func (r *Presenter) Claim(c hall.Claim) Claim {
	g := c.Game
	out := Claim{
		Round: g.Round, Table: g.Table, A: r.name(g.Seats[rules.A].Player), B: r.name(g.Seats[rules.B].Player),
		Disputed: c.Disputed(), Stage: r.GameTitle(g), State: r.ClaimState(c),
	}
	if g.Finished() {
		out.Versions = append(out.Versions, r.version(g, hall.Submission{Answers: g.Answers}, msg.Key("claim.recorded")))
	}
	for _, sent := range c.Submissions {
		out.Versions = append(out.Versions, r.version(g, sent, msg.Key("claim.sent").Str("Time", timeOfDay(sent.At))))
	}
	for s, name := range [2]string{out.A, out.B} {
		out.compare(name, true, func(v Version) string { return v.Marks[s] })
	}
	out.compare(r.say.Key("claim.outcome"), true, func(v Version) string { return v.Verdict })
	if slices.ContainsFunc(out.Versions, func(v Version) bool { return len(v.Warnings) > 0 }) {
		out.compare(r.say.Key("claim.check"), true, func(v Version) string { return cmp.Or(strings.Join(v.Warnings, " "), "–") })
	}
	for _, section := range r.event.Form(g).Sections {
		for _, field := range section.Fields {
			if field.ID == rules.Total(rules.A) || field.ID == rules.Total(rules.B) {
				continue // they are the first two lines
			}
			label := r.say.Text(field.Label)
			if field.Label.Raw != "" { // a player's name says nothing without its heading
				label = Join(r.say.Text(section.Title), label)
			}
			r.compareAnswers(&out, label, field)
			for _, part := range field.Parts {
				r.compareAnswers(&out, Join(label, r.say.Text(part.Label)), part)
			}
		}
	}
	return out
}

// ClaimState says in a word why a game needs the desk, or nothing if it does not.
func (r *Presenter) ClaimState(c hall.Claim) string {
	switch {
	case c.Disputed():
		return r.say.Key("claim.disputed")
	case len(c.Submissions) > 0:
		return r.say.Key("claim.waiting")
	}
	return ""
}

func (r *Presenter) version(g tournament.Game, sent hall.Submission, title msg.Text) Version {
	o := hall.OutcomeOf(r.event, g, sent.Answers)
	return Version{
		Submission: sent.ID, At: sent.At, VP: o.VP, Winner: winner(o.Won), Result: sent.Answers,
		Warnings: r.say.Texts(r.event.Assess(g, sent.Answers).Warnings),
		Title:    r.say.Text(title), Verdict: r.Verdict(g, o), Marks: r.marks(o),
	}
}

// Verdict says who won a game, and how if that is worth a word.
func (r *Presenter) Verdict(g tournament.Game, o tournament.Outcome) string {
	verdict := msg.Key("verdict." + string(o.Verdict(rules.A)))
	if s, won := o.Won.Seat(); won {
		verdict = msg.Key("claim.wins").Str("Name", r.name(g.Seats[s].Player))
	}
	return Join(r.say.Text(verdict), r.ending(o))
}

func (r *Presenter) compareAnswers(c *Claim, label string, field rules.Field) {
	if !slices.ContainsFunc(c.Versions, func(v Version) bool { return v.Result[field.ID] != "" }) {
		return
	}
	c.compare(label, false, func(v Version) string {
		answer := cmp.Or(v.Result[field.ID], field.Default, "–")
		if i := slices.IndexFunc(field.Choices, func(c rules.Choice) bool { return c.ID == answer }); i >= 0 {
			return r.say.Text(field.Choices[i].Label)
		}
		return answer
	})
}

func (c *Claim) compare(label string, total bool, value func(Version) string) {
	line := Comparison{Label: label, Total: total}
	for _, v := range c.Versions {
		line.Values = append(line.Values, value(v))
		line.Differs = line.Differs || value(v) != line.Values[0]
	}
	c.Lines = append(c.Lines, line)
}
