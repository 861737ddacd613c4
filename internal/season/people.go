package season

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/internal/search"
	"arbitro/tournament"
)

// Person returns the person with an id, or the zero Person.
func (s *Season) Person(id PersonID) Person {
	if at, found := position(s.state.People, Key{first: int(id)}); found {
		return s.state.People[at]
	}
	return Person{}
}

// bearer returns the person who is called by a name, or the zero Person.
func (s *Season) bearer(name string) Person {
	key := tournament.NameKey(name)
	if at := slices.IndexFunc(s.state.People, func(p Person) bool { return tournament.NameKey(p.Name) == key }); at >= 0 {
		return s.state.People[at]
	}
	return Person{}
}

// FindPerson returns whoever is called by a name, or is the only one known by it.
func (s *Season) FindPerson(name string) (Person, error) {
	if p := s.bearer(name); p.ID != 0 {
		return p, nil
	}
	if known := s.directory()[tournament.NameKey(name)]; len(known) == 1 {
		return s.Person(known[0]), nil
	}
	if near := search.Suggest(s.state.People, name, func(p Person) string { return p.Name }); len(near) > 0 {
		return Person{}, msg.NotFound(msg.Key("season.no_person.near").Str("Name", plaintext.Excerpt(name)).With("Names", msg.AnyOf(near)))
	}
	return Person{}, msg.NotFound(msg.Key("season.no_person").Str("Name", plaintext.Excerpt(name)))
}

// OtherNames lists what else a person is known as.
func (s *Season) OtherNames(p Person) (names []string) {
	for _, spelling := range run(s.state.Spellings, p.ID) {
		if !sameName(spelling.Name, p.Name) {
			names = append(names, spelling.Name)
		}
	}
	return names
}

func sameName(a, b string) bool { return a == b || tournament.NameKey(a) == tournament.NameKey(b) }

func (s *Season) placingsOf(id PersonID) (placings []Placing) {
	for i := range s.state.Placings {
		if s.state.Placings[i].Person == id {
			placings = append(placings, s.state.Placings[i])
		}
	}
	return placings
}

// EventsAs lists the events in which a person played under a name.
func (s *Season) EventsAs(id PersonID, name string) (events []EventID) {
	for _, p := range s.placingsOf(id) {
		if sameName(p.Name, name) {
			events = append(events, p.Event)
		}
	}
	return events
}

func (s *Season) addPerson(name string) PersonID {
	id := PersonID(unusedID(s.state.People))
	include(&s.state.People, Person{id, name})
	s.addSpelling(id, name)
	return id
}

func (s *Season) addSpelling(id PersonID, name string) {
	if !slices.ContainsFunc(run(s.state.Spellings, id), func(known Spelling) bool { return sameName(known.Name, name) }) {
		include(&s.state.Spellings, Spelling{id, name})
	}
}

// forgetAbsent removes the people who are in no event, unless something was decided about them.
func (s *Season) forgetAbsent() {
	kept := make(map[PersonID]bool, len(s.state.People))
	for i := range s.state.Placings {
		kept[s.state.Placings[i].Person] = true
	}
	for _, d := range s.state.Distincts {
		kept[d.PersonA], kept[d.PersonB] = true, true
	}
	s.state.People = slices.DeleteFunc(s.state.People, func(p Person) bool {
		kept[p.ID] = kept[p.ID] || len(run(s.state.Spellings, p.ID)) > 1
		return !kept[p.ID]
	})
	s.state.Spellings = slices.DeleteFunc(s.state.Spellings, func(spelling Spelling) bool { return !kept[spelling.Person] })
}

func personName(typed string) (string, error) {
	name, err := cleanName(typed)
	if err == nil && name == "" {
		err = msg.Invalid(msg.Key("player.no_name"))
	}
	return name, err
}

// Rename changes what a person is called. They are still known by the old name.
func (s *Season) Rename(id PersonID, name string) error {
	name, err := personName(name)
	if err != nil {
		return err
	}
	if other := s.bearer(name); other.ID != 0 && other.ID != id {
		if len(s.placingsOf(other.ID)) > 0 {
			return msg.Conflict(msg.Key("season.name_taken").Str("Name", other.Name))
		}
		if err := s.Merge(id, other.ID); err != nil { // nothing is left of the other but the name
			return err
		}
	}
	setRun(&s.state.People, id, Person{id, name})
	s.addSpelling(id, name)
	return nil
}

// Merge makes one person of two. The other's results and names become the first one's, in later events too.
func (s *Season) Merge(id, other PersonID) error {
	if id == other {
		return msg.Invalid(msg.Key("season.one_person").Str("Name", s.Person(id).Name))
	}
	if err := s.move(other, id, func(Placing) bool { return true }); err != nil {
		return err
	}
	for _, spelling := range slices.Clone(run(s.state.Spellings, other)) {
		s.addSpelling(id, spelling.Name)
	}
	setRun(&s.state.Spellings, other)
	setRun(&s.state.People, other)
	pairs := s.state.Distincts
	s.state.Distincts = nil
	heir := func(p PersonID) PersonID {
		if p == other {
			return id
		}
		return p
	}
	for _, d := range pairs {
		if a, b := heir(d.PersonA), heir(d.PersonB); a != b {
			include(&s.state.Distincts, distinct(a, b))
		}
	}
	return nil
}

// move gives some of a person's placings to another, who must be in none of those events.
func (s *Season) move(from, to PersonID, chosen func(Placing) bool) error {
	present := map[EventID]bool{}
	for _, p := range s.placingsOf(to) {
		present[p.Event] = true
	}
	for i, p := range s.state.Placings {
		if p.Person != from || !chosen(p) {
			continue
		}
		if present[p.Event] {
			return msg.Conflict(msg.Key("season.both_played").
				Str("Name", s.Person(to).Name).Str("Other", s.Person(from).Name).Str("Event", s.Event(p.Event).Name))
		}
		s.state.Placings[i].Person = to
		s.addSpelling(to, p.Name)
	}
	return nil
}

// Split says that a person's results in some events are somebody else's: whoever is called by a name, or
// a new person. Names that only those events used go with them. The two are never suggested for merging,
// which is all that happens if there are no events.
func (s *Season) Split(id PersonID, events []EventID, name string) error {
	name, err := personName(name)
	if err != nil {
		return err
	}
	p, other, played := s.Person(id), s.bearer(name), s.placingsOf(id)
	knownAs := slices.ContainsFunc(s.OtherNames(p), func(known string) bool { return sameName(known, name) })
	for _, event := range events {
		if !slices.ContainsFunc(played, func(p Placing) bool { return p.Event == event }) {
			return msg.NotFound(msg.Key("season.did_not_play").Str("Name", p.Name).Str("Event", s.Event(event).Name))
		}
	}
	chosen := func(p Placing) bool { return slices.Contains(events, p.Event) }
	switch {
	case other.ID == id:
		return msg.Invalid(msg.Key("season.split_needs_name").Str("Name", p.Name))
	case other.ID == 0 && len(events) == 0 && !knownAs:
		return msg.Invalid(msg.Key("season.split_needs_events").Str("Name", p.Name).Str("Other", name))
	case other.ID == 0:
		other.ID = s.addPerson(name)
	}
	if err := s.move(id, other.ID, chosen); err != nil {
		return err
	}
	s.state.Spellings = slices.DeleteFunc(s.state.Spellings, func(spelling Spelling) bool {
		if spelling.Person != id || sameName(spelling.Name, p.Name) {
			return false
		}
		usedIn := func(moved bool) bool {
			return slices.ContainsFunc(played, func(p Placing) bool { return chosen(p) == moved && sameName(p.Name, spelling.Name) })
		}
		return !usedIn(false) && (usedIn(true) || sameName(spelling.Name, name))
	})
	include(&s.state.Distincts, distinct(id, other.ID))
	return nil
}
