package season

import (
	"cmp"
	"slices"

	"arbitro/internal/search"
)

// Suggestion is two people who are likely to be one.
type Suggestion struct {
	Person, Other Person // the first has played more, and so probably has the right name
	Reason        Reason
}

// Reason is why two people seem to be one.
type Reason string

// The reasons.
const (
	SameAccount Reason = "account"
	SameMail    Reason = "mail"
	SameLetters Reason = "letters" // the names differ in accents, spaces or punctuation
	SameWords   Reason = "order"
	OneSlip     Reason = "typo"
)

// reasons lists the surest first.
var reasons = []Reason{SameAccount, SameMail, SameLetters, SameWords, OneSlip}

// Suggestions lists the people who may need merging, the surest first. It leaves out those who were in
// one event, and those who were said to be different.
func (s *Season) Suggestions() (found []Suggestion) {
	events := make(map[PersonID][]EventID, len(s.state.People))
	for i := range s.state.Placings {
		p := &s.state.Placings[i]
		events[p.Person] = append(events[p.Person], p.Event)
	}
	settled := map[Distinct]bool{}
	for _, d := range s.state.Distincts {
		settled[d] = true
	}
	suggest := func(a, b PersonID, reason Reason) {
		pair := distinct(a, b)
		if a == b || settled[pair] || len(events[a]) == 0 || len(events[b]) == 0 || overlap(events[a], events[b]) {
			return
		}
		settled[pair] = true
		first, second := pair.PersonA, pair.PersonB
		if len(events[second]) > len(events[first]) {
			first, second = second, first
		}
		found = append(found, Suggestion{s.Person(first), s.Person(second), reason})
	}
	s.suggestSharers(func(p *Placing) string { return p.AccountDigest }, SameAccount, suggest)
	s.suggestSharers(func(p *Placing) string { return p.MailDigest }, SameMail, suggest)
	names := make([]string, len(s.state.Spellings))
	for i, spelling := range s.state.Spellings {
		names[i] = spelling.Name
	}
	reasonFor := map[search.Difference]Reason{search.InMarks: SameLetters, search.InOrder: SameWords, search.ByASlip: OneSlip}
	for _, pair := range search.Alike(names) {
		suggest(s.state.Spellings[pair.A].Person, s.state.Spellings[pair.B].Person, reasonFor[pair.Difference])
	}
	slices.SortFunc(found, func(a, b Suggestion) int {
		return cmp.Or(slices.Index(reasons, a.Reason)-slices.Index(reasons, b.Reason),
			cmp.Compare(a.Person.Name, b.Person.Name), cmp.Compare(a.Other.Name, b.Other.Name))
	})
	return found
}

// suggestSharers suggests the people who have a detail in common. One that many have belongs to whoever
// signed them all up.
func (s *Season) suggestSharers(detail func(*Placing) string, reason Reason, suggest func(a, b PersonID, reason Reason)) {
	const most = 4
	sharers := map[string][]PersonID{}
	for i := range s.state.Placings {
		p := &s.state.Placings[i]
		if d := detail(p); d != "" && len(sharers[d]) <= most && !slices.Contains(sharers[d], p.Person) {
			sharers[d] = append(sharers[d], p.Person)
		}
	}
	for _, people := range sharers {
		if len(people) > most {
			continue
		}
		for i, a := range people {
			for _, b := range people[:i] {
				suggest(a, b, reason)
			}
		}
	}
}

// overlap reports whether two sorted lists have an event in common.
func overlap(a, b []EventID) bool {
	return slices.ContainsFunc(a, func(id EventID) bool {
		_, found := slices.BinarySearch(b, id)
		return found
	})
}
