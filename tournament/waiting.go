package tournament

import (
	"cmp"
	"slices"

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
	Capacity   int // how many players may play, or in a team event how many teams; later entries wait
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
	Waiting []Party // in order of entry, without those who have given up
	Free    int     // places; below 0 in an event that is over its capacity
}

// Party is those who wait for one place: a player, or a whole team.
type Party struct {
	Name    string
	Team    Team // zero for a player who waits alone
	Players []Player
}

func (p Party) has(id PlayerID) bool {
	return slices.ContainsFunc(p.Players, func(player Player) bool { return player.ID == id })
}

// Queue returns the waiting list. An event without a capacity has room for all.
func (e *Event) Queue() Queue {
	placed := e.Teams().placed()
	q := Queue{Free: cmp.Or(e.settings.Entry.Capacity, MaxPlayers) - len(placed)}
	partyOf := map[TeamID]int{}
	for i := range e.state.Players {
		p := &e.state.Players[i]
		if p.contends() && !e.hasTeams() {
			q.Free--
		}
		if !p.waits() {
			continue
		}
		team := e.Teams().Of(p.ID)
		switch at, known := partyOf[team.ID]; {
		case team.ID == 0 || placed[team.ID]:
			q.Waiting = append(q.Waiting, Party{Name: p.Name, Players: []Player{*p}})
		case known:
			q.Waiting[at].Players = append(q.Waiting[at].Players, *p)
		default:
			partyOf[team.ID] = len(q.Waiting)
			q.Waiting = append(q.Waiting, Party{Name: team.Name, Team: team, Players: []Player{*p}})
		}
	}
	return q
}

func (p *Player) waits() bool { return p.Waiting && !p.Dropped && !p.Disqualified }

// Turns returns each waiting player's number in the queue, which a team's players share.
func (q Queue) Turns() map[PlayerID]int {
	turns := map[PlayerID]int{}
	for i, party := range q.Waiting {
		for _, p := range party.Players {
			turns[p.ID] = i + 1
		}
	}
	return turns
}

// PartyOf returns those with whom a player waits, or the zero Party.
func (q Queue) PartyOf(id PlayerID) Party {
	for _, party := range q.Waiting {
		if party.has(id) {
			return party
		}
	}
	return Party{}
}

// NewSince lists the parties that have a player whom an earlier state of the event lacks.
func (q Queue) NewSince(before *Event) []Party {
	return slices.DeleteFunc(slices.Clone(q.Waiting), func(party Party) bool {
		return before.Player(party.Players[len(party.Players)-1].ID).ID != 0
	})
}

// Offered returns those to whom a free place is to be offered.
func (q Queue) Offered() []Party { return q.Waiting[:min(max(q.Free, 0), len(q.Waiting))] }

// mustWait reports whether every place is taken, or due to somebody who waits. In a team event that is
// settled when the player joins a team.
func (e *Event) mustWait(p Profile) bool {
	if e.settings.Entry.Capacity == 0 || p.StandIn || e.hasTeams() {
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

// Admit gives a place to a player on the waiting list, and to a team that waits with them, even out of turn
// or beyond the capacity.
func (e *Event) Admit(id PlayerID) error {
	admit := func(p *Player) error {
		if !p.Waiting {
			return msg.Conflict(msg.Key("waiting.not_waiting").Str("Name", p.Name))
		}
		p.Waiting, p.Dropped = false, false
		return nil
	}
	for _, mate := range e.Queue().PartyOf(id).Players {
		if mate.ID == id {
			continue
		}
		if err := e.changePlayer(mate.ID, admit); err != nil {
			return err
		}
	}
	return e.changePlayer(id, admit)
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
