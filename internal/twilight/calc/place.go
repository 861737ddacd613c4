package calc

import (
	"encoding/json"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/twilight/board"
)

// Place asks what some influence costs.
type Place struct {
	Side      board.Side  `json:"side"`
	Influence board.Board `json:"influence"` // at the start of the action round
	Placed    []Placement `json:"placed"`
}

// Placement is some points in one country.
type Placement struct {
	Country board.Country
	Points  int
}

// UnmarshalJSON reads ["Egypt", 2].
func (p *Placement) UnmarshalJSON(data []byte) (err error) {
	var parts []json.RawMessage
	var name string
	if json.Unmarshal(data, &parts) != nil || len(parts) != 2 || json.Unmarshal(parts[0], &name) != nil || json.Unmarshal(parts[1], &p.Points) != nil {
		return msg.Invalid(msg.Key("twilight.place.form").Str("Value", plaintext.Excerpt(string(data))))
	}
	p.Country, err = board.FindCountry(name)
	return err
}

// PlaceAnswer answers Place. A country out of reach is no mistake, since events place there too.
type PlaceAnswer struct {
	Workings
	Ops        int             `json:"ops"`
	OutOfReach []board.Country `json:"out_of_reach"`
}

// Answer implements Question.
func (q Place) Answer() (Answer, error) {
	if len(q.Placed) == 0 {
		return nil, msg.Invalid(msg.Key("twilight.place.nothing"))
	}
	a, now := PlaceAnswer{OutOfReach: []board.Country{}}, q.Influence
	for _, p := range q.Placed {
		if err := within(msg.Key("twilight.range.points"), p.Points, 1, mostOps); err != nil {
			return nil, err
		}
		dear := 0 // the points that go in while the enemy has control
		for range p.Points {
			if now.Controls(q.Side.Enemy(), p.Country) {
				dear++
			}
			now[p.Country][q.Side]++
		}
		a.Ops += p.Points + dear
		text := msg.Key("twilight.place.cheap")
		if dear > 0 {
			text = msg.Key("twilight.place.dear").Int("Dear", dear)
		}
		a.note(text.Int("Points", p.Points).Int("Ops", p.Points+dear).With("After", standing(p.Country, now[p.Country])))
		if !q.reaches(p.Country) && !slices.Contains(a.OutOfReach, p.Country) {
			a.OutOfReach = append(a.OutOfReach, p.Country)
		}
	}
	a.Verdict = msg.Key("twilight.place.cost").Count(a.Ops)
	if len(a.OutOfReach) > 0 {
		a.Verdict = msg.Key("twilight.place.out_of_reach").With("Cost", a.Verdict).With("Countries", names(a.OutOfReach))
		a.note(msg.Key("twilight.rule.reach"))
	}
	return a, nil
}

func (q Place) reaches(c board.Country) bool {
	present := func(c board.Country) bool { return q.Influence[c][q.Side] > 0 }
	return present(c) || c.NextTo(q.Side) || slices.ContainsFunc(c.Neighbours(), present)
}
