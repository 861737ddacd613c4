package gamefile

import (
	"regexp"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
)

func (g *played) Briefing(id rules.ScenarioID, _ rules.Deployment) rules.Briefing {
	s := g.sheet(id)
	if s.mission == nil {
		return rules.Briefing{}
	}
	m := s.mission
	return rules.Briefing{Mission: m.Text, Special: m.Special, Turns: m.Turns, Picture: g.Pictures[m.Picture], Scoring: s.scoring()}
}

// scoring says how each line of victory points comes about.
func (s *sheet) scoring() (texts []msg.Text) {
	for _, line := range s.vp {
		words := line.inWords()
		for _, q := range s.questions {
			if vp, plain := q.worthIn(line.Line); plain && line.Note.IsZero() {
				words = worthText(q.Kind, vp)
			}
		}
		texts = append(texts, labelled(line.Label, words))
	}
	return texts
}

// inWords returns a line's note, or failing that its formula.
func (l Line) inWords() msg.Text {
	if l.Note.IsZero() {
		return msg.Raw(l.Value)
	}
	return l.Note
}

func labelled(label, words msg.Text) msg.Text {
	return msg.Key("gamefile.labelled").With("Label", label).With("Text", words)
}

// explained says how each line comes about. One that is just an answer on the sheet needs only its name.
func (s *sheet) explained(sums []sum) (texts []msg.Text) {
	for _, line := range sums {
		if line.Note.IsZero() && slices.ContainsFunc(s.questions, func(q question) bool { return line.Line.Value == q.worthFormula(1) }) {
			texts = append(texts, line.Label)
		} else {
			texts = append(texts, labelled(line.Label, line.inWords()))
		}
	}
	return texts
}

func (g *played) Reference() []rules.Topic {
	common := g.sheets[""]
	var questions, parameters []msg.Text
	for _, q := range common.questions {
		questions = append(questions, labelled(q.Label, q.takes()))
	}
	for i, p := range g.Parameters {
		parameters = append(parameters, labelled(p.Label, msg.Number(int(g.given[g.parameters[i]]))))
	}
	topics := []rules.Topic{
		{Title: msg.Key("gamefile.topic.about"), Items: slices.Concat(g.About, parameters)},
		{Title: msg.Key("gamefile.topic.sheet"), Items: questions},
		{Title: msg.Key("paper.victory_points"), Items: common.scoring()},
		{Title: msg.Key("gamefile.winner"), Items: g.winning()},
		{Title: msg.Key("gamefile.topic.points"), Items: common.explained(g.points)},
		{Title: msg.Key("gamefile.topic.counters"), Items: common.explained(g.counters)},
	}
	for _, m := range g.Missions {
		items := slices.Concat([]msg.Text{m.Text}, m.Special, g.sheets[m.ID].scoring()[len(common.vp):])
		topics = append(topics, rules.Topic{Title: m.Name, Items: slices.DeleteFunc(items, msg.Text.IsZero)})
	}
	return slices.DeleteFunc(topics, func(t rules.Topic) bool { return len(t.Items) == 0 })
}

func (g *played) winning() []msg.Text {
	switch {
	case g.wins == nil:
		return []msg.Text{msg.Key("gamefile.more_vp")}
	case !g.wins.Note.IsZero():
		return []msg.Text{g.wins.Note}
	case g.wins.Line.Value == namedWins:
		return []msg.Text{msg.Key("gamefile.named")}
	}
	if margin, plain := marginIn(g.wins.Line.Value); plain {
		return []msg.Text{msg.Key("gamefile.by_margin").Int("VP", margin)}
	}
	return []msg.Text{msg.Key("gamefile.wins_if").Str("Formula", g.wins.Line.Value)}
}

// takes says how a question is answered.
func (q question) takes() msg.Text {
	if q.Kind == Number {
		return msg.Key("gamefile.takes_number").Int("Min", q.Min).Int("Max", q.Max)
	}
	list := msg.Text{Any: true}
	for _, choice := range q.section(rules.Match{}).Fields[0].Choices {
		if !isSeat(choice.ID) {
			list.Items = append(list.Items, choice.Label)
		}
	}
	if q.Kind == Who {
		return msg.Key("gamefile.takes_who").With("Others", list)
	}
	return list
}

// namedWins is the rule of a sheet that names its winner.
const (
	winnerID  = "winner"
	namedWins = "my." + winnerID
)

var marginPattern = regexp.MustCompile(`^my\.vp - their\.vp >= (\d{1,6})$`)

// marginIn returns the lead that a rule for the winner asks for, if it asks just that.
func marginIn(wins string) (vp int, plain bool) {
	parts := marginPattern.FindStringSubmatch(wins)
	if parts == nil {
		return 0, false
	}
	vp, _ = strconv.Atoi(parts[1]) // the pattern allows only a few digits
	return vp, true
}
