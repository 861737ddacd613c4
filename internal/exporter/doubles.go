package exporter

import (
	"arbitro/internal/listfile"
	"arbitro/internal/view"
	"arbitro/rules"
)

// addPeople adds to a roster the two people of each doubles pair, if there are any.
func (t *table) addPeople(peopleOf func(row int) []view.Person) {
	for _, s := range rules.Seats() {
		person := func(row int) view.Person {
			if people := peopleOf(row); len(people) > int(s) {
				return people[s]
			}
			return view.Person{}
		}
		t.addIfUsed(listfile.Seated(listfile.Person, s), func(row int) string { return person(row).Name })
		t.addIfUsed(listfile.Seated(listfile.PersonClub, s), func(row int) string { return person(row).Club })
		t.addIfUsed(listfile.Seated(listfile.PersonArmy, s), func(row int) string { return person(row).Army })
	}
}
