package tournament

import (
	"slices"

	"arbitro/internal/msg"
)

// PlaceInSchedule gives a player who has been in no round their Slot in a round robin that was begun
// elsewhere, or with 0 none. Another such player who had been given it loses it.
func (e *Event) PlaceInSchedule(id PlayerID, slot int) error {
	p, err := e.existing(id)
	if err != nil {
		return err
	}
	holder := slices.IndexFunc(e.state.Players, func(other Player) bool { return slot != 0 && other.Slot == slot })
	if slot < 0 || slot > MaxPlayers || !e.format().allMeetAll() || e.LastRound() == 0 || e.hasBeenInARound(id) ||
		(holder >= 0 && e.hasBeenInARound(e.state.Players[holder].ID)) {
		return msg.Invalid(msg.Key("import.circle_place").Str("Name", p.Name).Int("Place", slot))
	}
	if holder >= 0 {
		e.state.Players[holder].Slot = 0
	}
	p.Slot = slot
	put(&e.state.Players, p)
	return nil
}

// isListed reports whether the list has a row with a player of groups. If it gives no place there, the
// player was seated by hand, and is in no group.
func (im *importer) isListed(p Player) bool {
	return im.settings.Groups() > 0 && slices.ContainsFunc(im.all, func(entry Entry) bool {
		return im.ids[NameKey(entry.Names[0])] == p.ID || im.ids[NameKey(entry.Names[1])] == p.ID
	})
}
