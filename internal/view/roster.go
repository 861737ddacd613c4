package view

import (
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/plaintext"
	"arbitro/rules"
	"arbitro/tournament"
)

// Roster is the list of players.
type Roster struct {
	Players []Player `json:"players"`

	Summary string `json:"-"` // how many there are, in all and by faction
}

// Player is one line of the roster.
type Player struct {
	Name         string        `json:"name"`
	Club         string        `json:"club"`
	Team         string        `json:"team,omitempty"`
	Faction      rules.Faction `json:"faction"`
	Units        int           `json:"units"` // 0 if not known
	Rating       int           `json:"rating,omitempty"`
	People       []Person      `json:"people,omitempty"` // of a doubles pair
	Active       bool          `json:"active"`
	Disqualified bool          `json:"disqualified"`
	CheckedIn    bool          `json:"checked_in"`
	StandIn      bool          `json:"stand_in"`
	Pin          int           `json:"pin"` // 0 if not pinned
	Army         string        `json:"army"`
	Waiting      bool          `json:"waiting"`

	FactionName string            `json:"-"`
	Status      string            `json:"-"` // all that sets the player apart, in words
	Player      tournament.Player `json:"-"`
}

// Roster lists the players in order of name.
func (r *Presenter) Roster() Roster {
	roster := Roster{Players: []Player{}, Summary: r.rosterSummary()}
	wishes := r.wishes()
	for _, p := range r.event.Players() {
		roster.Players = append(roster.Players, Player{
			Name: p.Name, Club: p.Club, Team: r.event.Teams().Of(p.ID).Name, Army: p.Army, Waiting: p.Waiting, Faction: p.Faction, Units: p.Units, Rating: p.Rating, People: r.partners(p.ID), Active: p.Active(), Disqualified: p.Disqualified, CheckedIn: p.CheckedIn,
			StandIn: p.StandIn, Pin: p.Pin, FactionName: r.FactionName(p.Faction), Status: r.status(p, wishes[p.ID]), Player: p,
		})
	}
	slices.SortFunc(roster.Players, func(a, b Player) int { return r.CompareNames(a.Player.ID, b.Player.ID) })
	return roster
}

// FactionName names what a player brings, which may be both factions.
func (r *Presenter) FactionName(f rules.Faction) string {
	if f == "" && len(r.event.Game().Factions) > 0 {
		return r.say.Key("report.both_factions")
	}
	return r.say.Text(r.event.Game().FactionName(f))
}

// wishes words what has been asked for each player in the rounds to come.
func (r *Presenter) wishes() map[tournament.PlayerID][]msg.Text {
	wishes := map[tournament.PlayerID][]msg.Text{}
	for _, leave := range r.event.State().Leaves {
		text := msg.Key("status.sits_out")
		if leave.Bye {
			text = msg.Key("status.awarded_bye")
		}
		if leave.Round > r.event.LastRound() {
			wishes[leave.Player] = append(wishes[leave.Player], text.Int("Round", leave.Round))
		}
	}
	for _, pair := range r.event.State().Aparts {
		for i, id := range pair {
			wishes[id] = append(wishes[id], msg.Key("status.apart").Str("Name", r.name(pair[1-i])))
		}
	}
	return wishes
}

func (r *Presenter) status(p tournament.Player, wishes []msg.Text) string {
	var parts []msg.Text
	if note := r.PartnersNote(p); note != "" {
		parts = append(parts, msg.Raw(note))
	}
	if group := r.event.GroupOf(p.ID); group > 0 {
		parts = append(parts, msg.Key("groups.name").Str("Group", plaintext.GroupLetter(group)))
	}
	if p.Dropped {
		parts = append(parts, msg.Key("status.dropped"))
	}
	if p.Waiting && !p.Dropped {
		parts = append(parts, msg.Key("waiting.status"))
	}
	if p.Disqualified {
		parts = append(parts, msg.Key("status.disqualified"))
	}
	if p.StandIn {
		parts = append(parts, msg.Key("status.stand_in"))
	}
	if p.Pin > 0 {
		parts = append(parts, msg.Key("status.pinned").Int("Table", p.Pin))
	}
	return Join(r.say.Texts(append(parts, wishes...))...)
}

func (r *Presenter) rosterSummary() string {
	active, checkedIn, byFaction := 0, 0, map[rules.Faction]int{}
	for _, p := range r.event.Players() {
		if p.Active() {
			active++
			byFaction[p.Faction]++
		}
		if p.Active() && p.CheckedIn {
			checkedIn++
		}
	}
	parts := []msg.Text{msg.Key("roster.players").Count(active)}
	if factions := r.event.Game().Factions; len(factions) > 0 {
		for _, f := range append(slices.Clone(factions), "") {
			parts = append(parts, msg.Key("roster.faction").Str("Faction", r.FactionName(f)).Count(byFaction[f]))
		}
	}
	if checkedIn > 0 {
		parts = append(parts, msg.Key("roster.checked_in").Count(checkedIn))
	}
	waiting := len(r.event.Queue().Turns())
	if waiting > 0 {
		parts = append(parts, msg.Key("waiting.count").Count(waiting))
	}
	if dropped := len(r.event.Players()) - active - waiting; dropped > 0 {
		parts = append(parts, msg.Key("roster.dropped").Count(dropped))
	}
	return Join(r.say.Texts(parts)...)
}

// HasRatings reports whether ratings are worth a column: the draw goes by them, or somebody has one.
func (r *Presenter) HasRatings() bool {
	return r.event.Settings().GoesByRating() || slices.ContainsFunc(r.event.Players(), func(p tournament.Player) bool { return p.Rating != 0 })
}
