package season

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// Events lists the events in order of date. Those without one come last, in the order they were added.
func (s *Season) Events() []Event {
	events := slices.Clone(s.state.Events)
	slices.SortStableFunc(events, func(a, b Event) int { return compareDates(a.Date, b.Date) })
	return events
}

func compareDates(a, b string) int {
	const never = "~" // after any digit
	return strings.Compare(cmp.Or(a, never), cmp.Or(b, never))
}

// Event returns the event with an id, or the zero Event.
func (s *Season) Event(id EventID) Event {
	if found := run(s.state.Events, id); len(found) > 0 {
		return found[0]
	}
	return Event{}
}

// FindEvent returns the event that has a number, or is the only one with a name.
func (s *Season) FindEvent(typed string) (Event, error) {
	if id, err := strconv.Atoi(typed); err == nil && s.Event(EventID(id)).ID != 0 {
		return s.Event(EventID(id)), nil
	}
	key := tournament.NameKey(typed)
	named := slices.DeleteFunc(s.Events(), func(e Event) bool { return tournament.NameKey(e.Name) != key })
	if len(named) != 1 {
		return Event{}, msg.NotFound(msg.Key("season.no_event").Str("Value", plaintext.Excerpt(typed)))
	}
	return named[0], nil
}

// Add counts an event in the season. Terms that are zero are taken from the results, and the weight is
// then 1. The notes say where it was not plain who somebody is.
func (s *Season) Add(r Results, terms Terms) (id EventID, notes []msg.Text, err error) {
	if known, counted := s.Counted(r, terms.Date); counted {
		return 0, nil, msg.Conflict(msg.Key("season.counted_already").Str("Name", known.Name))
	}
	if err := r.check(); err != nil {
		return 0, nil, err
	}
	notes = s.releaseFile(r.Path, 0)
	e := Event{ID: EventID(unusedID(s.state.Events)), Source: r.Source, Terms: Terms{Players: r.Players, Rounds: r.Rounds}}
	include(&s.state.Events, e)
	notes = append(notes, s.takeResults(e.ID, r)...)
	return e.ID, notes, s.SetTerms(e.ID, Terms{
		Name: cmp.Or(terms.Name, r.SourceName), Date: cmp.Or(terms.Date, r.SourceDate), Weight: cmp.Or(terms.Weight, 1),
		Players: cmp.Or(terms.Players, r.Players), Rounds: cmp.Or(terms.Rounds, r.Rounds),
	})
}

// releaseFile parts an event from a file that now holds another, so that it is never refreshed from it.
func (s *Season) releaseFile(path string, holder EventID) (notes []msg.Text) {
	for i, e := range s.state.Events {
		if path != "" && e.Path == path && e.ID != holder {
			s.state.Events[i].Location = Location{}
			notes = append(notes, msg.Key("season.file_reused").Str("Name", e.Name))
		}
	}
	return notes
}

// Refresh replaces the season's copy of an event. Who is who stays as it was decided, and so do the
// event's terms, unless its own name or date has changed.
func (s *Season) Refresh(id EventID, r Results) (notes []msg.Text, err error) {
	e := s.Event(id)
	if !e.CanBe(r.Source) {
		return nil, msg.Conflict(msg.Key("season.another_event").Str("Name", e.Name))
	}
	if other, counted := s.Counted(r, e.Date); counted && other.ID != id && s.Differs(e, r) {
		return nil, msg.Conflict(msg.Key("season.counted_already").Str("Name", other.Name))
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	if r.SourceName != e.SourceName {
		e.Name = cmp.Or(r.SourceName, e.Name)
	}
	if r.SourceDate != e.SourceDate {
		e.Date = r.SourceDate
	}
	switch {
	case !e.IsTable():
		e.Players, e.Rounds = r.Players, r.Rounds
	case e.Players == s.listed(id), e.Players < r.Players:
		e.Players = r.Players
	}
	e.Source = r.Source
	setRun(&s.state.Events, id, e)
	return append(s.releaseFile(r.Path, id), s.takeResults(id, r)...), nil
}

func (s *Season) takeResults(id EventID, r Results) (notes []msg.Text) {
	placings, games := s.recordsOf(id, r)
	notes = s.identify(placings, run(s.state.Placings, id))
	setRun(&s.state.Placings, id, placings...)
	setRun(&s.state.Games, id, games...)
	for _, faction := range r.Factions {
		include(&s.state.Factions, faction)
	}
	s.forgetAbsent()
	return notes
}

// listed returns the least field that a table's places allow.
func (s *Season) listed(id EventID) int {
	placings := run(s.state.Placings, id)
	field := len(placings)
	for _, p := range placings {
		field = max(field, p.Place)
	}
	return field
}

// SetTerms changes an event's name, date and weight, and a table's field and rounds.
func (s *Season) SetTerms(id EventID, terms Terms) (err error) {
	const mostWeight = 1000
	e := s.Event(id)
	terms.Name, err = cleanName(terms.Name)
	if err != nil {
		return err
	}
	_, badDate := time.Parse(time.DateOnly, terms.Date)
	switch {
	case terms.Name == "":
		return msg.Invalid(msg.Key("season.no_event_name"))
	case terms.Date != "" && badDate != nil:
		return msg.Invalid(msg.Key("season.bad_date").Str("Value", plaintext.Excerpt(terms.Date)))
	case !(terms.Weight > 0 && terms.Weight <= mostWeight): // which also refuses what is not a number
		return msg.Invalid(msg.Key("season.bad_weight").Int("Limit", mostWeight))
	case !e.IsTable() && (terms.Players != e.Players || terms.Rounds != e.Rounds):
		return msg.Invalid(msg.Key("season.own_figures").Str("Name", terms.Name))
	case e.IsTable() && (terms.Players < s.listed(id) || terms.Players > tournament.MaxPlayers):
		return msg.Within(msg.Key("season.about_players"), outOfRange(strconv.Itoa(terms.Players), s.listed(id), tournament.MaxPlayers))
	case e.IsTable() && (terms.Rounds < 0 || terms.Rounds > tournament.MaxRounds):
		return msg.Within(msg.Key("season.about_rounds"), outOfRange(strconv.Itoa(terms.Rounds), 0, tournament.MaxRounds))
	}
	e.Terms = terms
	setRun(&s.state.Events, id, e)
	return nil
}

// ReadWeight reads a weight as it is typed, with a point or a comma.
func ReadWeight(typed string) (float64, error) {
	weight, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(typed), ",", ".", 1), 64)
	if err != nil || weight <= 0 {
		return 0, msg.Invalid(msg.Key("season.not_a_weight").Str("Value", plaintext.Excerpt(typed)))
	}
	return weight, nil
}

// Remove takes an event out of the season. What was decided about its people is kept.
func (s *Season) Remove(id EventID) {
	setRun(&s.state.Events, id)
	setRun(&s.state.Placings, id)
	setRun(&s.state.Games, id)
	s.forgetAbsent()
}
