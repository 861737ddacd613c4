package importer

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"arbitro/internal/entries"
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/tournament"
)

// SetEntries gives a roster the event's private details, by which it knows players again and sees what differs.
func (l *List) SetEntries(book *entries.Book) { l.book = book }

// SetUpdating says whether a roster is to change the players who are entered already.
func (l *List) SetUpdating(updating bool) { l.updating = updating }

// PreviewRoster tries a roster on a copy of the event. Its error has all of the list's problems.
func (l *List) PreviewRoster() (o Preview, err error) {
	entrants, summary, err := l.entrants()
	fields, fresh := l.fieldNames()
	sheet := entries.SignUps{NewFields: fresh, Rows: make([]entries.SignUp, len(entrants)), Update: l.updating}
	var unclear msg.Problems
	unclear.Add(err)
	for i, entrant := range entrants {
		form, err := l.formOf(entrant.Line, fields)
		sheet.Rows[i] = entries.SignUp{Entrant: entrant, Form: form}
		unclear.Add(err)
	}
	l.recognise(sheet.Rows)
	o = Preview{Summary: summary, Cautions: slices.Clone(l.sheet.cautions)}
	unlike := l.compare(&o, sheet.Rows)
	after := l.event.Clone()
	refused := l.checkNamedOnce(sheet.Rows)
	if refused == nil {
		refused = l.book.Draft().Import(after, sheet)
	}
	if len(unclear) > 0 || refused != nil {
		return Preview{}, l.refusal(unclear.Err(), refused)
	}
	o.SignUps = sheet
	o.describeRoster(unlike)
	o.Summary = append(o.Summary, l.storedDetails(sheet, fields)...)
	if waiting := after.Queue().NewSince(l.event); len(waiting) > 0 {
		o.Cautions = append(o.Cautions, msg.Key("waiting.joined").With("Names", msg.Few(waiting, func(p tournament.Party) msg.Text { return msg.Raw(p.Name) })))
	}
	return o, nil
}

// recognise finds the player whom each row is about: by name, then by the name under which they were first
// entered, and then by an e-mail address that nobody else has, since a family may share one.
func (l *List) recognise(rows []entries.SignUp) {
	if len(l.event.Players()) == 0 {
		return
	}
	name := func(row entries.SignUp) string { return tournament.NameKey(row.Name) }
	claimed := map[tournament.PlayerID]bool{}
	for _, way := range []struct {
		ofPlayer func(tournament.Player) string
		ofRow    func(entries.SignUp) string
	}{
		{func(p tournament.Player) string { return tournament.NameKey(p.Name) }, name},
		{func(p tournament.Player) string { return tournament.NameKey(l.book.Of(p.ID).FormerName) }, name},
		{
			func(p tournament.Player) string { return addressKey(l.book.Of(p.ID).Email) },
			func(row entries.SignUp) string { return addressKey(row.Form.Details[entries.Email]) },
		},
	} {
		players, listed := map[string][]tournament.Player{}, map[string][]int{}
		for _, p := range l.event.Players() {
			key := way.ofPlayer(p)
			players[key] = append(players[key], p)
		}
		for i, row := range rows {
			key := way.ofRow(row)
			listed[key] = append(listed[key], i)
		}
		for key, at := range listed {
			if found := players[key]; key != "" && len(found) == 1 && len(at) == 1 && rows[at[0]].Known.ID == 0 && !claimed[found[0].ID] {
				rows[at[0]].Known, claimed[found[0].ID] = found[0], true
			}
		}
	}
}

func addressKey(address string) string {
	if !strings.Contains(address, "@") {
		return ""
	}
	return strings.ToLower(address)
}

// checkNamedOnce refuses a list that has a known player twice. Two newcomers are refused on entering.
func (l *List) checkNamedOnce(rows []entries.SignUp) error {
	roster, lines := playersByKey(l.event), map[string]int{}
	var problems msg.Problems
	for _, row := range rows {
		if row.Known.ID != 0 || len(roster) == 0 {
			continue
		}
		key := tournament.NameKey(row.Name)
		if first, twice := lines[key]; twice && roster[key].ID != 0 {
			problems.Add(msg.AtLine(row.Line, msg.Invalid(msg.Key("player.listed_twice").Str("Name", row.Name).Int("Line", first))))
		}
		lines[key] = row.Line
	}
	return problems.Err()
}

// compare words what the rows say otherwise than the event, and gives each known player's row the profile
// that an update would leave them.
func (l *List) compare(o *Preview, rows []entries.SignUp) (unlike []msg.Text) {
	for i, row := range rows {
		if row.Known.ID == 0 {
			continue
		}
		entry, found := l.book.Of(row.Known.ID), differences(l.event.Game(), row.Entrant, row.Known)
		rows[i].Profile = row.Known.Profile
		if len(found) > 0 {
			rows[i].Profile = updated(row.Known.Profile, row.Profile)
		}
		// A name that the organiser has corrected stays, whatever the sheet says.
		if entry.FormerName == "" && tournament.NameKey(row.Name) != tournament.NameKey(row.Known.Name) {
			rows[i].Name = row.Name
			found = append(found, difference(row.Known, msg.Key("role.name"), msg.Raw(plaintext.Excerpt(row.Name)), msg.Raw(row.Known.Name)))
		}
		if team := l.event.Teams().Of(row.Known.ID).Name; row.Team != "" && tournament.NameKey(row.Team) != tournament.NameKey(team) {
			found = append(found, difference(row.Known, msg.Key("role."+string(roleTeam)), msg.Raw(plaintext.Excerpt(row.Team)), msg.Raw(team)))
		}
		found = append(found, l.entryDifferences(row, entry)...)
		if len(found) > 0 {
			o.Differing++
		}
		unlike = append(unlike, found...)
	}
	return unlike
}

func (l *List) entryDifferences(row entries.SignUp, entry entries.Entry) (found []msg.Text) {
	p := row.Known
	listed, err := entry.Filled(l.event, p, row.Form)
	if err != nil {
		return []msg.Text{difference(p, msg.TextOf(err), msg.Raw("?"), msg.Text{})}
	}
	for _, detail := range entries.Details() {
		inList, kept := listed.Typed(detail), entry.Typed(detail)
		if detail == entries.ListStatus {
			inList, kept = listed.List.State.Name(), entry.List.State.Name()
		}
		if inList.String() != kept.String() {
			found = append(found, difference(p, detail.Name(), inList, kept))
		}
	}
	if listed.List.Digest != entry.List.Digest {
		found = append(found, msg.Key("outlook.other_list").Str("Name", p.Name))
	}
	for _, name := range slices.Sorted(maps.Keys(row.Form.Fields)) {
		field, err := l.event.FindField(name)
		value, kept := row.Form.Fields[name], entry.Value(l.event, p.ID, field)
		if spelt, unfit := field.Spell(value); err != nil || unfit != nil || spelt != kept {
			found = append(found, difference(p, quoted(name), msg.Raw(plaintext.Excerpt(value)), msg.Raw(plaintext.Excerpt(kept))))
		}
	}
	return found
}

func difference(p tournament.Player, what, inList, kept msg.Text) msg.Text {
	orDash := func(text msg.Text) msg.Text {
		if text.IsZero() {
			return msg.Raw("–")
		}
		return text
	}
	return msg.Key("outlook.difference").Str("Name", p.Name).With("What", what).With("Listed", orDash(inList)).With("Kept", orDash(kept))
}

// updated returns a profile with whatever a list states in place of its own, but for the name.
func updated(p, listed tournament.Profile) tournament.Profile {
	p.Club, p.Army, p.Faction = cmp.Or(listed.Club, p.Club), cmp.Or(listed.Army, p.Army), cmp.Or(listed.Faction, p.Faction)
	p.Units, p.Pin, p.Rating = cmp.Or(listed.Units, p.Units), cmp.Or(listed.Pin, p.Pin), cmp.Or(listed.Rating, p.Rating)
	p.StandIn, p.Ref = p.StandIn || listed.StandIn, cmp.Or(p.Ref, listed.Ref)
	return p
}

func (o *Preview) describeRoster(unlike []msg.Text) {
	var fresh, dropped, known []string
	for _, row := range o.SignUps.Rows {
		if row.Known.ID != 0 {
			known = append(known, row.Known.Name)
			continue
		}
		fresh = append(fresh, strings.Join(strings.Fields(row.Name), " "))
		if row.Dropped {
			dropped = append(dropped, row.Name)
		}
	}
	o.Changes = counted(nil, "outlook.players", len(fresh))
	few := msg.Few(unlike, func(t msg.Text) msg.Text { return t })
	switch {
	case len(unlike) == 0:
	case o.SignUps.Update:
		o.Changes = counted(o.Changes, "outlook.updates", o.Differing)
		o.Cautions = append(o.Cautions, msg.Key("outlook.updating").With("Differences", msg.All(unlike[:min(len(unlike), mostNamed)])))
	default:
		o.Cautions = append(o.Cautions, msg.Key("outlook.differences").With("Differences", few))
	}
	o.Changes = counted(o.Changes, "outlook.fields", len(o.SignUps.NewFields))
	if len(dropped) > 0 {
		o.Cautions = append(o.Cautions, msg.Key("outlook.dropped").With("Names", named(dropped)))
	}
	if len(fresh) > 0 {
		o.Summary = slices.Insert(o.Summary, 0, msg.Key("outlook.new").With("Names", named(fresh)))
	}
	if len(known) > 0 && !o.SignUps.Update {
		o.Summary = append(o.Summary, msg.Key("change.known_players").With("Names", msg.Few(known, msg.Raw)))
	}
	o.unused = len(o.Cautions) > 0 || len(known) == 0
}
