package calc

import (
	"cmp"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// Military asks what the check of military operations gives at the end of a turn.
type Military struct {
	Defcon int `json:"defcon"`
	US     int `json:"us"`
	USSR   int `json:"ussr"`
}

// MilitaryAnswer answers Military.
type MilitaryAnswer struct {
	Workings
	NetVP int `json:"net_vp"`
}

// checkMilitary lets a number pass the end of the track, as a sum of cards does.
func checkMilitary(ops int) error { return within(msg.Key("twilight.range.military"), ops, 0, mostOps) }

// Answer implements Question.
func (q Military) Answer() (Answer, error) {
	if err := cmp.Or(checkDefcon(q.Defcon), checkMilitary(q.US), checkMilitary(q.USSR)); err != nil {
		return nil, err
	}
	var a MilitaryAnswer
	var gains board.Pair
	for _, s := range board.Sides() {
		done := min(board.Pair{q.US, q.USSR}[s], board.MostMilitary)
		text := msg.Key("twilight.military.met")
		gains[s.Enemy()] = max(q.Defcon-done, 0)
		if done < q.Defcon {
			text = msg.Key("twilight.military.short").With("Enemy", s.Enemy().Name()).Int("VP", gains[s.Enemy()])
		}
		a.note(text.With("Side", s.Name()).Int("Done", done).Int("Defcon", q.Defcon))
	}
	a.NetVP = gains.Net()
	a.Verdict = msg.Key("twilight.military.net").With("Lead", VP(a.NetVP).Text())
	return a, nil
}

// Defcon asks what a DEFCON level forbids, anywhere or in one country.
type Defcon struct {
	Defcon  int            `json:"defcon"`
	Country *board.Country `json:"country"`
}

// DefconAnswer answers Defcon.
type DefconAnswer struct {
	Workings
	Closed   []board.Region `json:"closed"`            // to coups and realignments
	Allowed  *bool          `json:"allowed,omitempty"` // in the country
	NextTurn int            `json:"next_turn"`         // the DEFCON at its start
}

// Answer implements Question.
func (q Defcon) Answer() (Answer, error) {
	if err := checkDefcon(q.Defcon); err != nil {
		return nil, err
	}
	a := DefconAnswer{Closed: []board.Region{}, NextTurn: min(q.Defcon+1, board.Peace)}
	var closed []msg.Text
	for _, r := range board.Regions() {
		if q.Defcon < r.LeastDefcon() {
			a.Closed, closed = append(a.Closed, r), append(closed, r.Name())
		}
	}
	a.Verdict = msg.Key("twilight.defcon.open")
	if len(closed) > 0 {
		a.Verdict = msg.Key("twilight.defcon.closed").With("Regions", msg.All(closed))
	}
	if q.Country != nil {
		a.note(a.Verdict)
		err := checkOpen(*q.Country, &q.Defcon)
		a.Allowed, a.Verdict = new(err == nil), msg.Key("twilight.defcon.allows").With("Country", q.Country.Name())
		if err != nil {
			a.Verdict = msg.TextOf(err)
		}
	}
	if q.Defcon == board.NuclearWar+1 {
		a.note(msg.Key("twilight.defcon.brink"))
	}
	a.note(msg.Key("twilight.defcon.required").Int("Defcon", q.Defcon), msg.Key("twilight.defcon.next").Int("Defcon", a.NextTurn))
	return a, nil
}
