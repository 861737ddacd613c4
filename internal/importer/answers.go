package importer

import (
	"cmp"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// question is a field of the score sheets, as a list can answer it.
type question struct {
	id      rules.FieldID
	options []option // none for a number

	// An answer to another question may settle this one, and then be written in its place.
	settledBy rules.Answer
	settledAs string
}

// usualAnswers are what lists say for choices that many games could have.
var usualAnswers = map[string]phrases{
	"draw":       "tie,tied,drawn,pareggio,patta,pari",
	"concession": "conceded,concede,resigned,resignation,resign,abbandono,resa",
	"time":       "timeout,time out,timer expired,clock",
}

// questionsOf merges the fields that have the same id.
func questionsOf(fields []rules.Field) (questions []question) {
	for _, f := range fields {
		at := slices.IndexFunc(questions, func(q question) bool { return q.id == f.ID })
		if at < 0 {
			at, questions = len(questions), append(questions, question{id: f.ID, settledBy: f.ConfirmOn, settledAs: f.Default})
		}
		for _, choice := range f.Choices {
			questions[at].options = append(questions[at].options, option{choice.ID, append(inEachLanguage(choice.Label), usualAnswers[choice.ID].all()...)})
		}
	}
	return questions
}

func (q question) namesSeats() bool {
	return slices.ContainsFunc(q.options, func(o option) bool { return o.id == string(rules.OnlyA) })
}

// answers reads what a row says on the score sheet. The game's rules check it later.
func (l *List) answers(e tournament.Entry, r record) (rules.Answers, error) {
	if forfeit, err := l.forfeit(e, r); forfeit != nil || err != nil {
		return forfeit, err
	}
	answers := rules.Answers{}
	var problems msg.Problems
	for _, q := range l.questions {
		switch cell := r.values[Role(q.id)]; {
		case cell == "":
		case l.says(cell, q.settledBy):
			answers[q.id] = q.settledAs
			answers[q.settledBy.Field] = cmp.Or(answers[q.settledBy.Field], q.settledBy.Value)
		default:
			answer, err := l.answer(q, cell, e)
			problems.Add(l.about(Role(q.id), err))
			if err == nil && answer != "" {
				answers[q.id] = answer
			}
		}
	}
	problems.Add(l.readScore(r, answers))
	if len(problems) > 0 {
		return nil, problems.Err()
	}
	// A sheet may ask who played a faction, which the row has said already, unless both did.
	told := len(answers) > 0 && e.Factions[rules.A] != e.Factions[rules.B]
	for _, q := range l.questions {
		if s := slices.Index(e.Factions[:], rules.Faction(q.id)); s >= 0 && q.namesSeats() && told && answers[q.id] == "" {
			answers[q.id] = string(rules.Seat(s).Who())
		}
	}
	return answers, nil
}

func (l *List) question(id rules.FieldID) question {
	if at := slices.IndexFunc(l.questions, func(q question) bool { return q.id == id }); at >= 0 {
		return l.questions[at]
	}
	return question{}
}

// says reports whether a cell is a name of an answer.
func (l *List) says(cell string, answer rules.Answer) bool {
	id, ok := exactly(cell, l.question(answer.Field).options)
	return ok && id == answer.Value
}

// forfeit reads a row that says "forfeit" where it would say how the game went. Whoever did not win
// stayed away.
func (l *List) forfeit(e tournament.Entry, r record) (rules.Answers, error) {
	const forfeited phrases = "forfeit,forfeited,by forfeit,no show,walkover,forfait,per forfait,a tavolino,tavolino,vittoria a tavolino"
	for _, q := range l.questions {
		cell := r.values[Role(q.id)]
		if cell == "" || q.id == fieldWinner || !forfeited.has(cell) && (q.id != rules.FieldForfeit || !yes.has(cell)) {
			continue
		}
		winner, _ := choose(r.values[Role(fieldWinner)], l.seats(l.question(fieldWinner), e))
		if seat, ok := rules.Who(winner).Seat(); ok {
			return rules.Answers{rules.FieldForfeit: string(seat.Other().Who())}, nil
		}
		return nil, l.about(Role(q.id), msg.Invalid(msg.Key("read.forfeit").Str("Value", plaintext.Excerpt(cell))))
	}
	return nil, nil
}

// seats returns the names by which a row can answer "which of the two?": the players' and their
// factions'.
func (l *List) seats(q question, e tournament.Entry) []option {
	if !q.namesSeats() {
		return nil
	}
	return l.seatOptions(e)
}

func (l *List) seatOptions(e tournament.Entry) (options []option) {
	for _, s := range rules.Seats() {
		o := option{string(s.Who()), []string{e.Names[s]}}
		for _, f := range l.factions {
			if f.id == string(e.Factions[s]) {
				o.names = append(o.names, f.names...)
			}
		}
		options = append(options, o)
	}
	return options
}

func (l *List) answer(q question, cell string, e tournament.Entry) (string, error) {
	if id, ok := choose(cell, append(l.seats(q, e), q.options...)); ok {
		return id, nil
	}
	switch {
	case isNothing(cell), len(q.options) > 0 && no.has(cell):
		return "", nil
	case len(q.options) > 0:
		return plaintext.Excerpt(cell), nil // the rules refuse it, and list the choices of this game's sheet
	}
	n, err := wholeNumber(cell)
	return strconv.Itoa(n), err
}
