package tournament

import (
	"cmp"
	"regexp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
)

// Person is somebody behind a line of the roster. In doubles a line has two.
type Person struct {
	Player     PlayerID
	Position   int // within the pair, 1 or 2; 0 for a player who plays alone
	Name       string
	Club, Army string // empty where the pair's own will do
}

// Key implements Record.
func (p Person) Key() Key { return Key{first: int(p.Player), second: p.Position} }

// People returns who is behind a player: the two of a pair, or else that player alone. A person's club
// and army are filled in from the pair's.
func (e *Event) People(id PlayerID) []Person {
	p := e.Player(id)
	people := slices.Clone(e.Partners(id))
	if len(people) == 0 {
		people = []Person{{Player: id, Name: p.Name}}
	}
	for i := range people {
		people[i].Club, people[i].Army = cmp.Or(people[i].Club, p.Club), cmp.Or(people[i].Army, p.Army)
	}
	return people
}

// Partners returns the two people of a pair as they were entered, or none if they have not been named.
func (e *Event) Partners(id PlayerID) []Person {
	if !e.settings.Doubles() {
		return nil
	}
	return within(e.state.People, int(id))
}

var betweenPartners = regexp.MustCompile(`\s*[&/+]\s*| and | e `)

// namesIn returns the two people whom a pair's name is made of, if it is.
func namesIn(pair string) ([]string, bool) {
	names := betweenPartners.Split(pair, -1)
	return names, len(names) == 2 && names[0] != "" && names[1] != ""
}

// isNamedAfterPeople reports whether a pair's name is only that of its people.
func (e *Event) isNamedAfterPeople(p Player) bool {
	names, ofTwo := namesIn(p.Name)
	people := e.Partners(p.ID)
	return ofTwo && len(people) == 2 && slices.Contains(names, people[0].Name) && slices.Contains(names, people[1].Name)
}

// SetPartners says who a pair's two people are. A pair that is named after them follows their names.
func (e *Event) SetPartners(id PlayerID, people [2]Person) error {
	p, err := e.existing(id)
	if err != nil {
		return err
	}
	if !e.settings.Doubles() {
		return msg.Conflict(msg.Key("doubles.not_doubles"))
	}
	renamed := e.isNamedAfterPeople(p)
	if err := e.putPartners(p, people); err != nil {
		return err
	}
	if !renamed || e.isNamedAfterPeople(p) {
		return nil
	}
	named := e.Partners(id)
	p.Name = plaintext.PairName(named[0].Name, named[1].Name)
	return e.EditPlayer(id, p.Profile)
}

// putPartners stores a pair's people. Those of a pair that has left may since be in another.
func (e *Event) putPartners(pair Player, people [2]Person) (err error) {
	for i := range people {
		person := &people[i]
		person.Player, person.Position = pair.ID, i+1
		for _, text := range []*string{&person.Name, &person.Club, &person.Army} {
			*text, err = cleanText(*text)
			if err != nil {
				return err
			}
		}
		if person.Name == "" {
			return msg.Invalid(msg.Key("doubles.two_names"))
		}
	}
	if fold(people[0].Name) == fold(people[1].Name) {
		return msg.Invalid(msg.Key("player.twice").Str("Name", people[0].Name))
	}
	put(&e.state.People, people[0])
	put(&e.state.People, people[1])
	if pair.Dropped || pair.Disqualified {
		return nil
	}
	return e.requireFreePartners(pair.ID)
}

// requireFreePartners refuses a pair with somebody who is in another that is to be paired.
func (e *Event) requireFreePartners(id PlayerID) error {
	people := e.Partners(id)
	if len(people) == 0 {
		return nil
	}
	names := []string{fold(people[0].Name), fold(people[1].Name)}
	for _, other := range e.state.People {
		if other.Player != id && slices.Contains(names, fold(other.Name)) && e.Player(other.Player).Active() {
			return msg.Conflict(msg.Key("doubles.in_a_pair").Str("Name", other.Name).With("Pair", e.nameOf(other.Player)))
		}
	}
	return nil
}

// followPairName takes a pair's people from a name such as "Ann & Bob", unless they were named apart from it.
func (e *Event) followPairName(was, is Player) error {
	names, ofTwo := namesIn(is.Name)
	if !e.settings.Doubles() || !ofTwo {
		return nil
	}
	var people [2]Person
	if known := e.Partners(is.ID); len(known) > 0 {
		if was.Name == is.Name || !e.isNamedAfterPeople(was) {
			return nil
		}
		people = [2]Person(known)
		if people[0].Name == names[1] || people[1].Name == names[0] { // each keeps their own details
			slices.Reverse(names)
		}
	}
	people[0].Name, people[1].Name = names[0], names[1]
	return e.putPartners(is, people)
}

// namePairs finds the people of those who were entered before the event became one of doubles.
func (e *Event) namePairs(before Settings) error {
	if before.Doubles() {
		return nil
	}
	for _, p := range e.state.Players {
		if err := e.followPairName(p, p); err != nil {
			return msg.Within(msg.Key("settings.clash_player").Str("Name", p.Name), err)
		}
	}
	return e.checkPairs() // people who were named in an earlier time as doubles
}

// nameListedPair gives the pair that was entered last the people that its list has, if it has any.
func (e *Event) nameListedPair(people [2]Person) error {
	if people == [2]Person{} || !e.settings.Doubles() {
		return nil
	}
	return e.putPartners(e.state.Players[len(e.state.Players)-1], people)
}
