package view

import (
	"strings"

	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// Person is one of the two people of a doubles pair.
type Person struct {
	Name string `json:"name"`
	Club string `json:"club,omitempty"`
	Army string `json:"army,omitempty"`
}

func (r *Presenter) partners(id tournament.PlayerID) (people []Person) {
	for _, p := range r.event.Partners(id) {
		people = append(people, Person{p.Name, p.Club, p.Army})
	}
	return people
}

// PartnersNote names the people of a pair whose own name does not, or says that they are not known.
func (r *Presenter) PartnersNote(p tournament.Player) string {
	people := r.event.Partners(p.ID)
	switch {
	case !r.event.Settings().Doubles() || p.StandIn:
		return ""
	case len(people) == 0:
		return r.say.Key("doubles.unnamed")
	case strings.Contains(p.Name, people[0].Name) && strings.Contains(p.Name, people[1].Name):
		return ""
	}
	return plaintext.PairName(people[0].Name, people[1].Name)
}
