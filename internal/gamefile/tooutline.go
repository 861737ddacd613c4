package gamefile

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
)

func outlineOf(d Definition) *Outline {
	o := &Outline{
		Name: d.Name, Parameters: pointers(d.Parameters), Points: pointers(d.Points), Missions: pointers(d.Missions),
		Bye: d.Defaults["bye_points"], rest: d,
		winner: Field{ID: winnerID, Kind: Who, Label: bothLanguages("Winner", "Vincitore"), None: bothLanguages("Draw", "Pareggio")},
	}
	for i, f := range d.Factions {
		o.Factions[i] = f.Name
	}
	o.takeDecider(d)
	o.takeSheet(d.Sheet)
	o.takeScale(d)
	o.takeTieBreaks(d)
	return o
}

func pointers[T any](list []T) []*T {
	each := make([]*T, len(list))
	for i, item := range list {
		each[i] = &item
	}
	return each
}

func (o *Outline) takeDecider(d Definition) {
	named := slices.IndexFunc(d.Fields, func(f Field) bool { return f.ID == winnerID && f.Kind == Who })
	margin, byMargin := marginIn(d.Wins.Value)
	o.Margin = 1
	switch {
	case d.Wins.Value == "":
	case byMargin && margin > 1:
		o.Margin = margin
	case d.Wins.Value == namedWins && named >= 0:
		o.Decider, o.winner = ByName, d.Fields[named]
	default:
		o.Decider, o.Wins = ByFormula, d.Wins.Value
	}
}

func (o *Outline) takeSheet(s Sheet) {
	for _, f := range s.Fields {
		if o.Decider != ByName || f.ID != winnerID {
			o.Questions = append(o.Questions, &Question{Field: f})
		}
	}
	for _, line := range s.VP {
		if !slices.ContainsFunc(o.Questions, func(q *Question) bool { return q.takeWorth(line) }) {
			o.VP = append(o.VP, &line)
		}
	}
}

// takeWorth makes a line the question's worth, if it says no more than that.
func (q *Question) takeWorth(line Line) bool {
	vp, plain := q.worthIn(line)
	if !plain || vp == 0 || q.Worth != 0 || !line.Note.IsZero() || !sameText(line.Label, q.Label) {
		return false
	}
	q.Worth = vp
	return true
}

func sameText(a, b msg.Text) bool { return a.Raw == b.Raw && maps.Equal(a.Words, b.Words) }

var twoBands = regexp.MustCompile(`^0:(\d{1,3})-\d{1,3},1:(\d{1,3})-(\d{1,3})$`)

func (o *Outline) takeScale(d Definition) {
	o.Scale, o.Win, o.Draw = Scale(cmp.Or(d.Defaults["bands"], string(WinDrawLoss))), 3, 1
	if parts := twoBands.FindStringSubmatch(string(o.Scale)); parts != nil {
		o.Scale = WinDrawLoss
		for i, points := range []*int{&o.Draw, &o.Win, &o.Loss} {
			*points, _ = strconv.Atoi(parts[i+1]) // the pattern allows only a few digits
		}
	}
	if len(d.Points) > 0 {
		o.Scale = Formulas
	}
}

func (o *Outline) takeTieBreaks(d Definition) {
	for _, id := range (rules.Values{"tiebreaks": cmp.Or(d.Defaults["tiebreaks"], usualTieBreaks().Default)}).List("tiebreaks") {
		o.TieBreaks = append(o.TieBreaks, TieBreak{ID: id})
	}
	for _, c := range d.Counters {
		used := slices.Index(o.TieBreaks, TieBreak{ID: c.ID})
		of := slices.IndexFunc(o.Questions, func(q *Question) bool {
			return q.ID == c.ID && c.Value == q.worthFormula(1) && sameText(c.Label, q.Label)
		})
		if used >= 0 && of >= 0 {
			o.TieBreaks[used] = TieBreak{Of: o.Questions[of]}
		} else {
			o.Counters = append(o.Counters, &c)
		}
	}
}
