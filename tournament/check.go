package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
)

// Check returns the first rule that the event's state breaks, or nil. These are the rules that span
// records. Each ordinary change keeps them as it goes, but a state that is put together from pieces
// of the history may not.
func (e *Event) Check() error {
	if err := e.checkReferences(); err != nil {
		return err
	}
	s := &e.state
	return cmp.Or(
		checkNames(s.Players, func(p Player) string { return p.Name }, msg.Key("rule.player_name")),
		checkNames(s.Teams, func(t Team) string { return t.Name }, msg.Key("rule.team_name")),
		checkNames(s.Fields, func(f Field) string { return f.Name }, msg.Key("rule.field_name")),
		e.checkFieldValues(),
		e.checkWaitingList(),
		e.checkPairs(),
		e.checkGameNumbers(),
	)
}

func checkNames[R Record](list []R, nameOf func(R) string, twice msg.Text) error {
	taken := make(map[string]bool, len(list))
	for _, r := range list {
		key := fold(nameOf(r))
		if taken[key] {
			return msg.Conflict(twice.Str("Name", nameOf(r)))
		}
		taken[key] = true
	}
	return nil
}

// checkFieldValues makes sure that the event holds only values that suit a public field.
func (e *Event) checkFieldValues() error {
	for _, v := range e.state.FieldValues {
		f, _ := find(e.state.Fields, Key{Name: v.Field})
		if !f.Public || !f.Takes(v.Value) {
			return msg.Conflict(msg.Key("rule.field_value").With("Name", e.nameOf(v.Player)).Str("Field", cmp.Or(f.Name, v.Field)))
		}
	}
	return nil
}

// checkWaitingList makes sure that nobody waits for a place who has had one.
func (e *Event) checkWaitingList() error {
	for _, p := range e.state.Players {
		if p.Waiting && e.hasBeenInARound(p.ID) {
			return msg.Conflict(msg.Key("rule.waiting").Str("Name", p.Name))
		}
	}
	return nil
}

// checkPairs makes sure that nobody is in two pairs that are both to be paired.
func (e *Event) checkPairs() error {
	if !e.settings.Doubles() {
		return nil
	}
	pairWith := make(map[string]PlayerID, len(e.state.People))
	for _, person := range e.state.People {
		if !e.Player(person.Player).Active() {
			continue
		}
		key := fold(person.Name)
		if other, taken := pairWith[key]; taken {
			return msg.Conflict(msg.Key("rule.two_pairs").Str("Name", person.Name).With("A", e.nameOf(other)).With("B", e.nameOf(person.Player)))
		}
		pairWith[key] = person.Player
	}
	return nil
}

// checkGameNumbers makes sure that each of a league's games has a number of its own, and that all
// dates are those of such a game.
func (e *Event) checkGameNumbers() error {
	numbers := map[int]bool{}
	if e.isLeague() {
		for _, g := range e.state.Games {
			if numbers[g.Table] {
				return msg.Conflict(msg.Key("rule.game_number").Int("Number", g.Table))
			}
			numbers[g.Table] = true
		}
	}
	if at := slices.IndexFunc(e.state.GameDates, func(d GameDates) bool { return !numbers[d.Number] }); at >= 0 {
		return msg.Conflict(msg.Key("rule.game_dates").Int("Number", e.state.GameDates[at].Number))
	}
	return nil
}
