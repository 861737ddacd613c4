package view

import (
	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament"
)

// Bracket is the knock-out cut.
type Bracket struct {
	Rounds   []BracketRound `json:"bracket"`
	Champion string         `json:"champion,omitempty"`
}

// BracketRound is one column of the bracket. The winners of ties 2n and 2n+1 meet in tie n of the next.
type BracketRound struct {
	Round int    `json:"round"`
	Title string `json:"title"`
	Ties  []Tie  `json:"ties"`
}

// Tie is one meeting in the bracket.
type Tie struct {
	Table      int          `json:"table"` // 0 until it is paired, and for a bye
	Players    [2]Contender `json:"players"`
	ThirdPlace bool         `json:"third_place"`

	Remark string `json:"-"` // how its game ended
	Label  string `json:"-"` // what the scores do not say: a bye, third place, who went through after a draw
	drawn  bool
}

// Contender is one place in a tie. It has no player while it is empty or undecided.
type Contender struct {
	Player string `json:"player"`
	Seed   int    `json:"seed"`
	VP     *int   `json:"vp"`
	Won    bool   `json:"won"`

	Mark string `json:"-"` // see Seat
}

// Bracket shows the cut, once it is made.
func (r *Presenter) Bracket() (Bracket, error) {
	if r.event.CutSize() == 0 {
		return Bracket{}, msg.NotFound(msg.Key("bracket.none"))
	}
	bracket := r.playersBracket
	if r.HasTeams() {
		bracket = r.teamBracket
	}
	out := bracket()
	for _, round := range out.Rounds {
		for i, tie := range round.Ties {
			round.Ties[i].Label = r.tieLabel(tie)
		}
	}
	if champion := out.Rounds[len(out.Rounds)-1].Ties[0].winner(); champion != nil {
		out.Champion = champion.Player
	}
	return out, nil
}

func (t Tie) winner() *Contender {
	for _, c := range t.Players {
		if c.Won {
			return &c
		}
	}
	return nil
}

func (r *Presenter) tieLabel(t Tie) string {
	var third, how string
	if t.ThirdPlace {
		third = r.say.Key("paper.for_third")
	}
	switch winner := t.winner(); {
	case winner == nil:
	case t.Table == 0:
		how = r.say.Key("verdict.bye")
	case t.drawn:
		how = r.say.Text(msg.Key("bracket.after_draw").Str("Name", winner.Player))
	}
	return Join(third, how)
}

func (r *Presenter) playersBracket() (out Bracket) {
	for _, ties := range r.event.Bracket() {
		round := BracketRound{Round: ties[0].Round, Title: r.stageTitle(ties[0].Round)}
		for _, tie := range ties {
			round.Ties = append(round.Ties, r.tie(tie))
		}
		out.Rounds = append(out.Rounds, round)
	}
	return out
}

func (r *Presenter) tie(tie tournament.Tie) Tie {
	out := Tie{Table: tie.Table, ThirdPlace: tie.ThirdPlace}
	var seats [2]Seat
	if g, err := r.event.GameAt(tie.Round, tie.Table); err == nil {
		game := r.Game(g)
		seats, out.Remark, out.drawn = game.Seats(), game.Remark, g.Answers[rules.FieldThrough] != ""
	}
	for s, id := range tie.Players {
		p := r.event.Player(id)
		out.Players[s] = Contender{Player: p.Name, Seed: p.CutSeed, VP: seats[s].VP, Mark: seats[s].Mark, Won: id != 0 && id == tie.Winner}
	}
	return out
}
