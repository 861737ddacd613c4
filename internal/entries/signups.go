package entries

import (
	"arbitro/internal/msg"
	"arbitro/tournament"
)

// SignUps is a sign-up sheet, once it has been read and its rows have been matched with the roster.
type SignUps struct {
	NewFields []tournament.Field
	Rows      []SignUp
	Update    bool // the rows of players who are known change them, and are not passed over
}

// SignUp is one row of a sheet.
type SignUp struct {
	tournament.Entrant                   // for a known player, with the profile that an update would leave them
	Known              tournament.Player // as the roster had them; the zero Player for a newcomer
	Form               Form
}

// Newcomers lists the rows that are not about a known player. Those whom the sheet has waiting come last, so
// that they take nobody's place.
func (s SignUps) Newcomers() []tournament.Entrant {
	var placed, waiting []tournament.Entrant
	for _, row := range s.Rows {
		switch {
		case row.Known.ID != 0:
		case row.Waiting:
			waiting = append(waiting, row.Entrant)
		default:
			placed = append(placed, row.Entrant)
		}
	}
	return append(placed, waiting...)
}

// Import enters a sheet into an event and the draft. Its error names every line that is wrong.
func (d *Draft) Import(event *tournament.Event, sheet SignUps) error {
	for _, field := range sheet.NewFields {
		if _, err := event.DefineField(field); err != nil {
			return err
		}
	}
	var problems msg.Problems
	for _, row := range sheet.Rows {
		if row.Known.ID != 0 && sheet.Update {
			problems.Add(msg.AtLine(row.Line, d.update(event, row)))
		}
	}
	_, err := event.AddPlayers(sheet.Newcomers())
	problems.Add(err)
	if err != nil {
		return problems.Err()
	}
	var byName map[string]tournament.Player
	for _, row := range sheet.Rows {
		if row.Known.ID != 0 || row.Form.IsEmpty() {
			continue
		}
		if byName == nil { // a plain list of names never needs it
			byName = playersByName(event)
		}
		problems.Add(msg.AtLine(row.Line, d.Fill(event, byName[tournament.NameKey(row.Name)], row.Form)))
	}
	return problems.Err()
}

func (d *Draft) update(event *tournament.Event, row SignUp) error {
	id := row.Known.ID
	if event.Player(id).Profile != row.Known.Profile {
		return msg.Conflict(msg.Key("change.stale"))
	}
	if row.Profile != row.Known.Profile {
		if err := event.EditPlayer(id, row.Profile); err != nil {
			return err
		}
		d.Renamed(id, row.Known.Name, row.Name)
	}
	if row.Team != "" && tournament.NameKey(row.Team) != tournament.NameKey(event.Teams().Of(id).Name) {
		if err := event.Teams().Join(id, row.Team); err != nil {
			return err
		}
	}
	if row.Dropped && !event.Player(id).Dropped {
		if err := event.Drop(id); err != nil {
			return err
		}
	}
	return d.Fill(event, event.Player(id), row.Form)
}

func playersByName(event *tournament.Event) map[string]tournament.Player {
	byName := make(map[string]tournament.Player, len(event.Players()))
	for _, p := range event.Players() {
		byName[tournament.NameKey(p.Name)] = p
	}
	return byName
}
