package calc

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
	"arbitro/internal/twilight/terms"
)

// Final asks for final scoring, which is also how an unfinished game is adjudicated.
type Final struct {
	Influence   board.Board `json:"influence"`
	Track       int         `json:"vp"`
	ChinaCard   *board.Side `json:"china_card,omitempty"`
	ChinaCardVP VP          `json:"china_card_vp,omitempty"` // 1 if it is left out
	Formosan    bool        `json:"formosan,omitempty"`
	Shuttle     bool        `json:"shuttle,omitempty"` // it does nothing here, and the workings say so
}

// FinalAnswer answers Final.
type FinalAnswer struct {
	Workings
	VP       VP             `json:"vp"`
	Winner   string         `json:"winner"` // "us", "ussr" or "draw"
	ByEurope bool           `json:"europe_control"`
	Regions  []RegionAnswer `json:"regions"`
	China    VP             `json:"-"`
}

// Victor returns the side that wins, unless it is a draw.
func (a FinalAnswer) Victor() (board.Side, bool) {
	if a.ByEurope {
		return *a.Regions[board.Europe].Winner, true
	}
	return a.VP.Leader()
}

// Total says in a few words what the game comes to.
func (a FinalAnswer) Total() msg.Text {
	if a.ByEurope {
		return a.Regions[board.Europe].Net()
	}
	return a.VP.Text()
}

// Answer implements Question.
func (q Final) Answer() (Answer, error) { return q.Score() }

// Score is Answer, with the answer's own type.
func (q Final) Score() (FinalAnswer, error) {
	if err := q.check(); err != nil {
		return FinalAnswer{}, err
	}
	a := FinalAnswer{VP: VP(q.Track)}
	a.note(msg.Key("twilight.final.track").With("Lead", a.VP.Text()))
	for _, r := range board.Regions() {
		scored := Region{Region: r, Influence: q.Influence, Formosan: q.Formosan}.Score()
		a.Regions, a.VP = append(a.Regions, scored), a.VP+VP(scored.NetVP)
		a.note(scored.Verdict)
		a.note(scored.Steps...)
	}
	if q.Shuttle {
		a.note(msg.Key("twilight.final.shuttle"))
	}
	if q.ChinaCard == nil {
		a.note(msg.Key("twilight.final.no_china"))
	} else {
		a.China = For(*q.ChinaCard, cmp.Or(q.ChinaCardVP, 1))
		a.note(msg.Key("twilight.final.china").With("Lead", a.China.Text()))
	}
	a.VP += a.China
	a.ByEurope = a.Regions[board.Europe].Winner != nil
	a.decide()
	return a, nil
}

func (q Final) check() error {
	if q.ChinaCardVP != 0 && q.ChinaCardVP != 1 && q.ChinaCardVP != 0.5 {
		return msg.Invalid(msg.Key("twilight.range.china"))
	}
	return within(msg.Key("twilight.range.track"), q.Track, 1-board.WinningVP, board.WinningVP-1)
}

func (a *FinalAnswer) decide() {
	victor, won := a.Victor()
	a.Winner, a.Verdict = string(victor.Faction()), msg.Key("twilight.final.won")
	switch {
	case a.ByEurope:
		a.Verdict = msg.Key("twilight.final.europe")
	case !won:
		a.Winner, a.Verdict = terms.Draw, msg.Key("twilight.final.draw")
	}
	a.Verdict = a.Verdict.With("Side", victor.Name()).Str("VP", a.VP.Size())
}
