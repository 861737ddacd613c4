package importer

import (
	"cmp"

	"arbitro/internal/entries"
	"arbitro/internal/listfile"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// rolePartner is the second person of a pair, in a list whose name is the first.
const rolePartner Role = "partner"

// offerPeople adds the columns that name the two people of a doubles pair.
func (v *vocabulary) offerPeople() {
	if !v.event.Settings().Doubles() {
		return
	}
	v.learn(term{role: roleName}, phrases("pair,pair name,name pair,coppia,nome coppia").all()...)
	v.offerOwn(rolePartner, "partner name,name partner,team mate,teammate,compagno,compagna,nome compagno,compagno di coppia")
	for _, s := range rules.Seats() {
		for _, stem := range []string{listfile.Person, listfile.PersonClub, listfile.PersonArmy} {
			v.offer(seated(stem, s), msg.Key("role.of_pair."+stem).Int("Position", int(s)+1))
		}
		v.learn(term{role: seated(listfile.Person, s)}, combine(phrases("player,name,player name,giocatore,nome").all(), seatMarks[s].all()[:2])...)
	}
}

// people returns the two people that a row names in columns of their own, if it does.
func (r record) people() (people [2]tournament.Person) {
	for _, s := range rules.Seats() {
		people[s] = tournament.Person{
			Name: r.values[seated(listfile.Person, s)], Club: r.values[seated(listfile.PersonClub, s)], Army: r.values[seated(listfile.PersonArmy, s)],
		}
	}
	return people
}

// pairName completes the name on a row that has a pair's people apart.
func (r record) pairName(name string) string {
	people := r.people()
	switch partner := r.values[rolePartner]; {
	case name != "" && partner != "":
		return plaintext.PairName(name, partner)
	case name == "" && people[0].Name != "" && people[1].Name != "":
		return plaintext.PairName(people[0].Name, people[1].Name)
	}
	return cmp.Or(name, people[0].Name, people[1].Name)
}

// partnerRoles are the private details of a pair's second person.
var partnerRoles = []Role{Role(entries.PartnerEmail), Role(entries.PartnerPhone)}

func (v *vocabulary) offerPartnerDetails() {
	if !v.event.Settings().Doubles() {
		return
	}
	for i, headings := range []phrases{"email 2,mail 2,player 2 email,email compagno", "phone 2,player 2 phone,telefono 2,telefono compagno"} {
		v.offerLabelled(partnerRoles[i])
		v.details.offerOwn(partnerRoles[i], headings)
	}
	v.details.learn(term{role: roleEmail}, "email 1", "mail 1", "player 1 email")
	v.details.learn(term{role: rolePhone}, "phone 1", "telefono 1", "player 1 phone")
}
