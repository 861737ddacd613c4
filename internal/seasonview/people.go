package seasonview

import (
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"arbitro/internal/figures"
	"arbitro/internal/season"
)

// People is who is who in a season.
type People struct {
	People      []Known     `json:"people"`
	Suggestions [][2]string `json:"suggestions"`
	Reasons     []string    `json:"reasons"` // one for each suggestion
}

// Known is a person, and the names that they go by.
type Known struct {
	ID         season.PersonID `json:"-"`
	Name       string          `json:"name"`
	OtherNames []string        `json:"other_names"`
	Club       string          `json:"club"`
	Events     int             `json:"events"`
}

// People lists everybody by name, and words some suggestions.
func (p *Presenter) People(suggestions []season.Suggestion) People {
	people := People{People: []Known{}, Suggestions: [][2]string{}, Reasons: []string{}}
	for _, row := range p.ranking.Rows {
		others := append([]string{}, p.ranking.OtherNames(row.Person)...)
		people.People = append(people.People, Known{row.ID, row.Name, others, row.Club(), len(row.Scores)})
	}
	collator := collate.New(language.Make(string(p.say.Language())), collate.Numeric)
	slices.SortFunc(people.People, func(a, b Known) int { return collator.CompareString(a.Name, b.Name) })
	for _, s := range suggestions {
		people.Suggestions = append(people.Suggestions, [2]string{s.Person.Name, s.Other.Name})
		people.Reasons = append(people.Reasons, p.say.Key("season.reason."+string(s.Reason)))
	}
	return people
}

// PeopleTable describes everybody for every painter. A row's key is its person's id.
func (p *Presenter) PeopleTable(people People) figures.Table {
	rows := people.People
	t := figures.Table{Rows: make([]figures.Row, len(rows)), Columns: []figures.Column{
		p.words("player", "paper.player", figures.Name, func(i int) string { return rows[i].Name }),
		p.words("other_names", "season.column.other_names", figures.Detail, func(i int) string { return strings.Join(rows[i].OtherNames, ", ") }),
		p.words("club", "players.club", figures.Detail, func(i int) string { return rows[i].Club }),
		p.count("events", "season.column.events", figures.Figure, func(i int) int { return rows[i].Events }),
	}}
	for i, known := range rows {
		t.Rows[i].Key = int(known.ID)
	}
	return t
}
