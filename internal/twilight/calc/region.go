package calc

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/twilight/board"
)

// Region asks what a scoring card gives.
type Region struct {
	Region    board.Region `json:"region"`
	Influence board.Board  `json:"influence"`
	Formosan  bool         `json:"formosan"` // Formosan Resolution is in effect
	Shuttle   bool         `json:"shuttle"`  // Shuttle Diplomacy is in effect
}

// RegionAnswer answers Region.
type RegionAnswer struct {
	Workings
	Region  board.Region `json:"region"`
	Tallies [2]Tally     `json:"sides"`
	NetVP   int          `json:"net_vp"` // 0 if there is a winner
	Winner  *board.Side  `json:"winner"` // by control of Europe
}

// Level is how a side stands in a region.
type Level string

// The levels.
const (
	Absent     Level = "none"
	Presence   Level = "presence"
	Domination Level = "domination"
	InControl  Level = "control"
)

// Name returns what the level is called.
func (l Level) Name() msg.Text { return msg.Key("twilight.level." + string(l)) }

// Tally is what one side controls in a region, and what that scores.
type Tally struct {
	Countries     int   `json:"countries"`
	Battlegrounds int   `json:"battlegrounds"`
	Adjacent      int   `json:"adjacent"` // to the enemy superpower
	Level         Level `json:"level,omitempty"`
	LevelVP       int   `json:"level_vp"`
	VP            int   `json:"vp"`
}

// Answer implements Question.
func (q Region) Answer() (Answer, error) { return q.Score(), nil }

// Score is Answer, which for a region cannot fail.
func (q Region) Score() RegionAnswer {
	a := RegionAnswer{Region: q.Region}
	if q.Region == board.SoutheastAsia {
		q.scoreSoutheast(&a)
	} else {
		q.scoreLevels(&a)
	}
	if a.Winner == nil {
		a.NetVP = a.Tallies[board.US].VP - a.Tallies[board.USSR].VP
	}
	a.Verdict = msg.Key("twilight.about").With("What", q.Region.Name()).With("Cause", a.Net())
	return a
}

// Leader returns the side that the region favours, if it favours either.
func (a RegionAnswer) Leader() (board.Side, bool) {
	if a.Winner != nil {
		return *a.Winner, true
	}
	return VP(a.NetVP).Leader()
}

// Net says in a few words what the region comes to.
func (a RegionAnswer) Net() msg.Text {
	if a.Winner != nil {
		return msg.Key("twilight.region.won").With("Side", a.Winner.Name())
	}
	return VP(a.NetVP).Text()
}

func (q Region) held(s board.Side) []board.Country {
	return slices.DeleteFunc(q.Region.Countries(), func(c board.Country) bool { return !q.Influence.Controls(s, c) })
}

func (q Region) scoreSoutheast(a *RegionAnswer) {
	a.note(msg.Key("twilight.rule.southeast"))
	for _, s := range board.Sides() {
		held := q.held(s)
		t := Tally{Countries: len(held), VP: len(held)}
		if slices.Contains(held, board.Thailand) {
			t.Battlegrounds, t.VP = 1, t.VP+1
		}
		a.Tallies[s] = t
		if len(held) == 0 {
			a.note(msg.Key("twilight.region.absent").With("Side", s.Name()))
		} else {
			a.note(msg.Key("twilight.region.southeast").With("Side", s.Name()).With("Countries", names(held)).Int("VP", t.VP))
		}
	}
}

func (q Region) scoreLevels(a *RegionAnswer) {
	held := [2][]board.Country{q.held(board.US), q.held(board.USSR)}
	if q.Region == board.Asia && q.isBattleground(board.Taiwan) {
		a.note(msg.Key("twilight.region.formosan"))
	}
	if q.Shuttle {
		held[board.USSR] = shuttle(q.Region, held[board.USSR], &a.Workings)
	}
	for _, s := range board.Sides() {
		a.Tallies[s] = Tally{
			Countries: len(held[s]), Battlegrounds: count(held[s], q.isBattleground),
			Adjacent: count(held[s], func(c board.Country) bool { return c.NextTo(s.Enemy()) }),
		}
	}
	all := count(q.Region.Countries(), q.isBattleground)
	for _, s := range board.Sides() {
		t := &a.Tallies[s]
		t.Level, t.LevelVP = t.level(a.Tallies[s.Enemy()], all, q.Region.Worth())
		t.VP = t.LevelVP + t.Battlegrounds + t.Adjacent
		text := msg.Key("twilight.region.tally")
		switch {
		case t.Level == Absent:
			text = msg.Key("twilight.region.absent")
		case t.Level == InControl && q.Region == board.Europe:
			text, a.Winner = msg.Key("twilight.region.europe"), &s
		}
		a.note(text.With("Side", s.Name()).Count(t.Countries).Int("Battlegrounds", t.Battlegrounds).Int("All", all).
			With("Level", t.Level.Name()).Int("LevelVP", t.LevelVP).Int("Adjacent", t.Adjacent).Int("VP", t.VP))
	}
}

func (q Region) isBattleground(c board.Country) bool {
	return c.Battleground() || (c == board.Taiwan && q.Formosan && q.Influence.Controls(board.US, c))
}

func (t Tally) level(enemy Tally, battlegrounds int, worth board.Worth) (Level, int) {
	more := t.Countries > enemy.Countries
	switch {
	case more && t.Battlegrounds == battlegrounds:
		return InControl, worth.Control
	case more && t.Battlegrounds > enemy.Battlegrounds && t.Countries > t.Battlegrounds:
		return Domination, worth.Domination
	case t.Countries > 0:
		return Presence, worth.Presence
	}
	return Absent, 0
}

// shuttle takes one battleground from those that the USSR holds. The US chooses which, so it is
// Japan if it can be.
func shuttle(r board.Region, held []board.Country, w *Workings) []board.Country {
	at := slices.IndexFunc(held, board.Country.Battleground)
	switch japan := slices.Index(held, board.Japan); {
	case at < 0 || (r != board.Asia && r != board.MiddleEast):
		w.note(msg.Key("twilight.region.shuttle_idle"))
		return held
	case japan >= 0:
		at = japan
		w.note(msg.Key("twilight.region.shuttle_japan"))
	default:
		w.note(msg.Key("twilight.region.shuttle"))
	}
	return slices.Delete(held, at, at+1)
}

func count(countries []board.Country, counts func(board.Country) bool) (n int) {
	for _, c := range countries {
		if counts(c) {
			n++
		}
	}
	return n
}
