package entries

import (
	"cmp"
	"maps"
	"slices"

	"arbitro/internal/msg"
	"arbitro/tournament"
)

// Draft is a change to a book, in the making. A method that returns an error may leave it half changed.
type Draft struct {
	book    *Book
	changed map[tournament.PlayerID]Entry
	lists   map[tournament.PlayerID]Content
}

// Step is what one change did to one entry. Steps are kept beside the history, so that the change can
// be undone, and are erased with their player's entry.
type Step struct {
	Player        tournament.PlayerID
	Before, After Entry
}

// Reversed returns the step that takes s back.
func (s Step) Reversed() Step { return Step{s.Player, s.After, s.Before} }

// Draft begins a change.
func (b *Book) Draft() *Draft {
	return &Draft{b, map[tournament.PlayerID]Entry{}, map[tournament.PlayerID]Content{}}
}

// Of returns a player's entry as the draft has it.
func (d *Draft) Of(player tournament.PlayerID) Entry {
	if entry, changed := d.changed[player]; changed {
		return entry
	}
	return d.book.Of(player)
}

// Steps lists what the draft changes, by player.
func (d *Draft) Steps() (steps []Step) {
	for _, player := range slices.Sorted(maps.Keys(d.changed)) {
		if before, after := d.book.Of(player), d.changed[player]; !before.Equal(after) {
			steps = append(steps, Step{player, before, after})
		}
	}
	return steps
}

// Lists returns the contents that were handed in.
func (d *Draft) Lists() map[tournament.PlayerID]Content { return d.lists }

// Take makes a step, and reports whether it could: its entry must be as the step found it.
func (d *Draft) Take(step Step) bool {
	fits := d.Of(step.Player).Equal(step.Before)
	if fits {
		d.changed[step.Player] = step.After
	}
	return fits
}

// Fill puts in what a form says about a player. The values of public fields go into the event.
func (d *Draft) Fill(event *tournament.Event, p tournament.Player, form Form) error {
	if form.IsEmpty() {
		return nil
	}
	var problems msg.Problems
	entry, err := d.Of(p.ID).Filled(event, p, form)
	problems.Add(err)
	d.changed[p.ID] = entry
	if form.List != nil {
		d.lists[p.ID] = *form.List
	}
	for _, name := range sortedKeys(form.Fields) {
		field, err := event.FindField(name)
		if err == nil {
			err = msg.Within(msg.Key("entries.about").Str("What", field.Name), d.setValue(event, p.ID, field, form.Fields[name]))
		}
		problems.Add(err)
	}
	return problems.Err()
}

func (d *Draft) setValue(event *tournament.Event, player tournament.PlayerID, field tournament.Field, text string) error {
	value, err := field.Spell(text)
	if err != nil {
		return err
	}
	if field.Public {
		d.setPrivateValue(player, field.ID, "")
		return event.SetFieldValue(tournament.FieldValue{Player: player, Field: field.ID, Value: value})
	}
	d.setPrivateValue(player, field.ID, value)
	return nil
}

func (d *Draft) setPrivateValue(player tournament.PlayerID, field, value string) {
	entry := d.Of(player)
	if entry.Fields[field] == value {
		return
	}
	values := map[string]string{}
	maps.Copy(values, entry.Fields) // the book's own map must not change
	values[field] = value
	maps.DeleteFunc(values, func(_, value string) bool { return value == "" })
	entry.Fields = values
	d.changed[player] = entry
}

// DefineField adds a field or changes one. Its values must all suit its kind, and move into the event or
// out of it as the field becomes public or private. It returns how many have become public.
func (d *Draft) DefineField(event *tournament.Event, field tournament.Field) (published int, err error) {
	var was tournament.Field
	if at := slices.IndexFunc(event.Fields(), func(f tournament.Field) bool { return f.ID == field.ID }); at >= 0 {
		was = event.Fields()[at]
	}
	values := make([]string, len(event.Players()))
	for i, p := range event.Players() {
		values[i] = d.Of(p.ID).Value(event, p.ID, was)
	}
	field, err = event.DefineField(field)
	if err != nil {
		return 0, err
	}
	var problems msg.Problems
	for i, p := range event.Players() {
		problems.Add(msg.Within(msg.Key("entries.about").Str("What", p.Name), d.setValue(event, p.ID, field, values[i])))
		if values[i] != "" && field.Public && !was.Public {
			published++
		}
	}
	return published, problems.Err()
}

// RemoveField takes away a field and all of its values.
func (d *Draft) RemoveField(event *tournament.Event, field tournament.Field) {
	event.RemoveField(field.ID)
	for player := range d.book.All() {
		d.setPrivateValue(player, field.ID, "")
	}
}

// Renamed notes the name that a player had, if it was their first, so that a sheet which still has it
// does not enter them again.
func (d *Draft) Renamed(player tournament.PlayerID, from, to string) {
	entry := d.Of(player)
	switch {
	case tournament.NameKey(from) == tournament.NameKey(to):
		return
	case entry.FormerName == "":
		entry.FormerName = from
	case tournament.NameKey(entry.FormerName) == tournament.NameKey(to):
		entry.FormerName = ""
	}
	d.changed[player] = entry
}

// AskToDrop notes that a player wants to leave, or no longer does.
func (d *Draft) AskToDrop(player tournament.PlayerID, asks bool) {
	entry := d.Of(player)
	entry.AsksToDrop = asks
	d.changed[player] = entry
}

// Check makes sure that the private values of an event's players suit its private fields. Ordinary
// changes see to that as they go, but taking back an old one may not.
func (d *Draft) Check(event *tournament.Event) error {
	fields := map[string]tournament.Field{}
	for _, f := range event.Fields() {
		fields[f.ID] = f
	}
	for _, p := range event.Players() {
		values := d.Of(p.ID).Fields
		for _, id := range sortedKeys(values) {
			if f, exists := fields[id]; !exists || f.Public || !f.Takes(values[id]) {
				return msg.Conflict(msg.Key("rule.field_value").Str("Name", p.Name).Str("Field", cmp.Or(f.Name, id)))
			}
		}
	}
	return nil
}
