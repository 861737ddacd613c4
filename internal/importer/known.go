package importer

import (
	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// playersByKey returns an event's players by the keys of their names.
func playersByKey(event *tournament.Event) map[string]tournament.Player {
	players := make(map[string]tournament.Player, len(event.Players()))
	for _, p := range event.Players() {
		players[tournament.NameKey(p.Name)] = p
	}
	return players
}

// differences says where a list has something else than the roster about a player whom both know.
func differences(game rules.Game, listed tournament.Entrant, p tournament.Player) (found []msg.Text) {
	differs := func(role Role, inList, onRoster msg.Text) {
		found = append(found, difference(p, msg.Key("role."+string(role)), inList, onRoster))
	}
	unless := func(none bool, text msg.Text) msg.Text {
		if none {
			return msg.Text{}
		}
		return text
	}
	if listed.Club != "" && tournament.NameKey(listed.Club) != tournament.NameKey(p.Club) {
		differs(roleClub, msg.Raw(plaintext.Excerpt(listed.Club)), msg.Raw(p.Club))
	}
	if listed.Army != "" && tournament.NameKey(listed.Army) != tournament.NameKey(p.Army) {
		differs(roleArmy, msg.Raw(plaintext.Excerpt(listed.Army)), msg.Raw(p.Army))
	}
	if listed.Faction != "" && listed.Faction != p.Faction {
		differs(roleFaction, game.FactionName(listed.Faction), game.FactionName(p.Faction))
	}
	if listed.Units != 0 && listed.Units != p.Units {
		differs(roleUnits, msg.Number(listed.Units), unless(p.Units == 0, msg.Number(p.Units)))
	}
	if listed.Rating != 0 && listed.Rating != p.Rating {
		differs(roleRating, msg.Number(listed.Rating), unless(p.Rating == 0, msg.Number(p.Rating)))
	}
	if listed.Pin != 0 && listed.Pin != p.Pin {
		differs(rolePin, msg.Number(listed.Pin), unless(p.Pin == 0, msg.Number(p.Pin)))
	}
	for _, mark := range []struct {
		only bool // the list has it, and the roster does not
		key  string
	}{
		{listed.Dropped && !p.Dropped, "outlook.not_dropped"},
		{listed.StandIn && !p.StandIn, "outlook.not_stand_in"},
		{listed.Ref != "" && p.Ref == "", "outlook.not_from_t3"},
	} {
		if mark.only {
			found = append(found, msg.Key(mark.key).Str("Name", p.Name))
		}
	}
	return found
}

const mostNamed = 200

// named lists names, and all of them unless they would fill pages.
func named(names []string) msg.Text {
	var shown []msg.Text
	for _, name := range names[:min(len(names), mostNamed)] {
		shown = append(shown, msg.Raw(name))
	}
	if len(names) > mostNamed {
		shown = append(shown, msg.Key("list.more").Count(len(names)-mostNamed))
	}
	return msg.All(shown)
}
