// Package adjudication turns the final scoring of an unfinished game of Twilight Struggle into a
// table's result, keeps the board with it, and puts both on paper. The window and the command line
// share it.
package adjudication

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/calc"
	"arbitro/internal/twilight/terms"
	"arbitro/rules"
	"arbitro/tournament"
)

// Suits returns nil if an event is one of this game.
func Suits(e *tournament.Event) error {
	if e.Game().ID != terms.GameID {
		return msg.Conflict(msg.Key("twilight.other_game").With("Game", e.Game().Name))
	}
	return nil
}

// ChinaCardVP returns what the China Card is worth in an event.
func ChinaCardVP(e *tournament.Event) calc.VP {
	vp, _ := strconv.ParseFloat(e.Settings().Values[terms.ChinaCardVP], 64) // it is one of the setting's choices
	return calc.VP(vp)
}

// playedUS returns the seat that a game has down as the US, or nobody if the sides are still open.
func playedUS(g tournament.Game) rules.Who {
	for _, s := range rules.Seats() {
		if g.Seats[s].Faction == board.US.Faction() && g.Seats[s.Other()].Faction == board.USSR.Faction() {
			return s.Who()
		}
	}
	return rules.Nobody
}

// Details lists the fields of a result that the board does not decide.
func Details() []rules.FieldID {
	return []rules.FieldID{terms.Turn, terms.PlayedUS, terms.Bid, rules.FieldThrough}
}

// OpenFields returns the questions of a game's form that a referee must be asked besides the board.
func OpenFields(e *tournament.Event, g tournament.Game) (fields []rules.Field) {
	for field := range e.Form(g).Fields() {
		if field.ID == terms.PlayedUS && field.Need == rules.Optional {
			if playedUS(g) != rules.Nobody {
				continue
			}
			field.Need = rules.Required
		}
		if slices.Contains(Details(), field.ID) {
			fields = append(fields, field)
		}
	}
	return fields
}

// Result scores a game's board, and returns the result to record. The turn comes from given, with the
// sides, the bid and who goes through where the game needs them.
func Result(e *tournament.Event, g tournament.Game, q calc.Final, given rules.Answers) (tournament.Result, error) {
	if err := check(e, q, given); err != nil {
		return tournament.Result{}, err
	}
	q.ChinaCardVP = ChinaCardVP(e)
	scored, err := q.Score()
	if err != nil {
		return tournament.Result{}, err
	}
	// The result always says who was the US, so that no later swap can part it from its board.
	answers := rules.Answers{terms.Ending: terms.Adjudicated, terms.Winner: terms.Draw, terms.PlayedUS: string(playedUS(g))}
	maps.Copy(answers, given)
	us, known := e.Assess(g, answers).Answers.Who(terms.PlayedUS).Seat()
	if !known {
		return tournament.Result{}, msg.Invalid(msg.Key("twilight.needs_us"))
	}
	if victor, won := scored.Victor(); won {
		answers[terms.Winner] = string(seatOf(victor, us).Who())
		if !scored.ByEurope {
			answers[terms.Lead] = strconv.Itoa(scored.VP.Lead())
		}
	}
	evidence, err := json.Marshal(q)
	return tournament.Result{Answers: answers, Evidence: string(evidence)}, err
}

func check(e *tournament.Event, q calc.Final, given rules.Answers) error {
	if err := Suits(e); err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(Details(), id) {
			return msg.Invalid(msg.Key("twilight.not_a_detail").Str("Field", string(id)).With("Fields", msg.AnyOf(Details())))
		}
	}
	switch {
	case q.Influence == board.Board{}:
		return msg.Invalid(msg.Key("twilight.needs_board"))
	case q.ChinaCard == nil:
		return msg.Invalid(msg.Key("twilight.needs_china"))
	case q.ChinaCardVP != 0 && q.ChinaCardVP != ChinaCardVP(e):
		return msg.Invalid(msg.Key("twilight.other_china").Str("VP", ChinaCardVP(e).Size()))
	}
	return nil
}

func seatOf(side board.Side, us rules.Seat) rules.Seat {
	if side == board.US {
		return us
	}
	return us.Other()
}

// Stored returns the board that is kept with a game's result.
func Stored(g tournament.Game) (calc.Final, error) {
	if g.Evidence == "" {
		return calc.Final{}, msg.NotFound(msg.Key("twilight.no_board").Int("Round", g.Round).Int("Table", g.Table))
	}
	return Read([]byte(g.Evidence))
}

// Read reads a board, which is the calculator's question on final scoring.
func Read(data []byte) (calc.Final, error) {
	questions, err := calc.Read(data)
	if err != nil {
		return calc.Final{}, err
	}
	if len(questions) == 1 {
		if q, ok := questions[0].(calc.Final); ok {
			return q, nil
		}
	}
	return calc.Final{}, msg.Invalid(msg.Key("twilight.one_board"))
}
