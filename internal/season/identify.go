package season

import (
	"cmp"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// directory lists the people who are known by each name, as names are compared.
type directory map[string][]PersonID

func (s *Season) directory() directory {
	d := make(directory, len(s.state.Spellings))
	for _, spelling := range s.state.Spellings {
		key := tournament.NameKey(spelling.Name)
		d[key] = append(d[key], spelling.Person)
	}
	return d
}

// claim is a person whom a placing may belong to.
type claim struct {
	placing  int
	person   PersonID
	strength int
}

// The strengths of a claim, which add up.
const (
	bearsTheName = 1 << iota
	sameClub
	sameDetails
	decidedBefore
)

// identify puts a person behind each of an event's placings, and makes new people where it must. Nobody
// gets two. If the event is being refreshed, it is given the placings that it had.
func (s *Season) identify(placings, former []Placing) (notes []msg.Text) {
	known := s.directory()
	claims := s.claims(placings, former, known)
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(b.strength, a.strength) })
	taken := map[PersonID]bool{}
	for _, c := range claims {
		p := &placings[c.placing]
		if p.Person != 0 || taken[c.person] {
			continue
		}
		p.Person, taken[c.person] = c.person, true
		if len(known[tournament.NameKey(p.Name)]) > 1 && c.strength < sameDetails {
			notes = append(notes, msg.Key("season.namesake").Str("Name", p.Name).Str("Person", s.Person(c.person).Name))
		}
	}
	for i, p := range placings {
		if p.Person != 0 {
			continue
		}
		key, name := tournament.NameKey(p.Name), p.Name
		if others := known[key]; len(others) > 0 {
			name = s.freeName(name)
			notes = append(notes, msg.Key("season.twice_in_event").Str("Name", name).Str("Person", s.Person(others[0]).Name))
		}
		placings[i].Person = s.addPerson(name)
		s.addSpelling(placings[i].Person, p.Name)
		known[key] = append(known[key], placings[i].Person)
	}
	return notes
}

func (s *Season) claims(placings, former []Placing, known directory) (claims []claim) {
	before := directory{}
	for _, p := range former {
		key := tournament.NameKey(p.Name)
		before[key] = append(before[key], p.Person)
	}
	for i, p := range placings {
		key := tournament.NameKey(p.Name)
		for _, id := range before[key] {
			claims = append(claims, claim{i, id, decidedBefore})
		}
		for _, id := range known[key] {
			c := claim{placing: i, person: id}
			if tournament.NameKey(s.Person(id).Name) == key {
				c.strength = bearsTheName
			}
			if len(known[key]) > 1 {
				c.strength |= s.evidence(id, p)
			}
			claims = append(claims, c)
		}
	}
	return claims
}

// evidence says how well a placing fits what is known of one of several namesakes.
func (s *Season) evidence(id PersonID, p Placing) (strength int) {
	same := func(a, b string) bool { return a != "" && a == b }
	for _, earlier := range s.placingsOf(id) {
		if same(p.AccountDigest, earlier.AccountDigest) || same(p.MailDigest, earlier.MailDigest) {
			strength |= sameDetails
		}
		if same(tournament.NameKey(p.Club), tournament.NameKey(earlier.Club)) {
			strength |= sameClub
		}
	}
	return strength
}

// freeName returns a name, with a number after it if somebody bears it already.
func (s *Season) freeName(name string) string {
	free := name
	for n := 2; s.bearer(free).ID != 0; n++ {
		free = name + " (" + strconv.Itoa(n) + ")"
	}
	return free
}
