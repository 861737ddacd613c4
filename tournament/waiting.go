package tournament

import (
	"arbitro/internal/money"
	"arbitro/internal/msg"
	"arbitro/rules"
)

const mostListPoints = 1_000_000

func entrySettings() rules.Settings {
	return rules.Settings{textSetting("fee"), numberSetting("capacity", "", 2, MaxPlayers), numberSetting("list_points", "", 1, mostListPoints)}
}

// EntrySettings are the terms on which players enter. Each is 0 if the event has none.
type EntrySettings struct {
	FeeCents   int
	Capacity   int // how many may play; later entries wait
	ListPoints int // the most that an army list may cost
}

func parseEntrySettings(v rules.Values) (EntrySettings, error) {
	s := EntrySettings{Capacity: v.Number("capacity"), ListPoints: v.Number("list_points")}
	if v["fee"] == "" {
		return s, nil
	}
	fee, err := money.Parse(v["fee"])
	if err != nil {
		return s, textSetting("fee").Refuse(msg.TextOf(err))
	}
	s.FeeCents = int(fee)
	return s, nil
}

// Queue is how an event stands against its capacity.
type Queue struct {
	Waiting []Player // in order of entry, without those who have given up
	Free    int      // places; below 0 in an event that is over its capacity
}

// Queue returns the waiting list. An event without a capacity has room for all.
func (e *Event) Queue() Queue {
	q := Queue{Free: e.settings.Entry.Capacity}
	if q.Free == 0 {
		q.Free = MaxPlayers
	}
	for i := range e.state.Players {
		switch p := &e.state.Players[i]; {
		case p.Waiting && !p.Dropped && !p.Disqualified:
			q.Waiting = append(q.Waiting, *p)
		case p.Active() && !p.StandIn:
			q.Free--
		}
	}
	return q
}

// Offered returns those to whom a free place is to be offered.
func (q Queue) Offered() []Player { return q.Waiting[:min(max(q.Free, 0), len(q.Waiting))] }

// mustWait reports whether every place is taken, or due to somebody who waits.
func (e *Event) mustWait(p Profile) bool {
	if e.settings.Entry.Capacity == 0 || p.StandIn {
		return false
	}
	free := e.settings.Entry.Capacity
	for i := range e.state.Players {
		if p := &e.state.Players[i]; !p.Dropped && !p.Disqualified && !p.StandIn {
			free--
		}
		if free == 0 {
			return true
		}
	}
	return false
}

// Admit gives a place to a player on the waiting list, even out of turn or beyond the capacity.
func (e *Event) Admit(id PlayerID) error {
	return e.changePlayer(id, func(p *Player) error {
		if !p.Waiting {
			return msg.Conflict(msg.Key("waiting.not_waiting").Str("Name", p.Name))
		}
		p.Waiting, p.Dropped = false, false
		return nil
	})
}

// admitThoseInRounds takes off the waiting list whoever the organiser has put in a round.
func (e *Event) admitThoseInRounds() error {
	for _, p := range e.state.Players {
		if p.Waiting && e.hasBeenInARound(p.ID) {
			err := e.changePlayer(p.ID, func(p *Player) error {
				p.Waiting = false
				return nil
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
