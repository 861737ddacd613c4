package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/record"
	namesearch "arbitro/internal/search"
)

// Teams is the teams of an event, their matches and their ranking. It reads and changes that event.
type Teams struct {
	e *Event
}

// Teams returns the event's teams. Unless it is a team event their Size is 0, and there are none.
func (e *Event) Teams() Teams { return Teams{e} }

func (e *Event) hasTeams() bool { return e.settings.teams.size > 0 }

// Size returns how many boards a match has, or 0 if this is not a team event.
func (t Teams) Size() int { return t.e.settings.teams.size }

// HaveCaptainsChoose reports whether a round is paired as matches alone, whose boards come later.
func (t Teams) HaveCaptainsChoose() bool {
	return t.e.hasTeams() && t.e.settings.teams.boards == boardsByCaptains
}

// Require returns an error unless this is a team event.
func (t Teams) Require() error {
	if !t.e.hasTeams() {
		return msg.Conflict(msg.Key("teams.none"))
	}
	return nil
}

// Team returns a team, or the zero Team if there is none with that id.
func (t Teams) Team(id TeamID) Team {
	team, _ := find(t.e.state.Teams, Key{first: int(id)})
	return team
}

// Of returns a player's team, or the zero Team.
func (t Teams) Of(id PlayerID) Team {
	if !t.e.hasTeams() {
		return Team{}
	}
	return t.Team(t.idOf(id))
}

func (t Teams) idOf(id PlayerID) TeamID {
	member, _ := find(t.e.state.Members, Key{first: int(id)})
	return member.Team
}

func (t Teams) nameOf(id TeamID) msg.Text { return msg.Raw(t.Team(id).Name) }

// Find returns the team with a name. Its error suggests those whose names are like it.
func (t Teams) Find(name string) (Team, error) {
	if err := t.Require(); err != nil {
		return Team{}, err
	}
	if team := t.named(name); team.ID != 0 {
		return team, nil
	}
	if similar := namesearch.Suggest(t.e.state.Teams, name, func(team Team) string { return team.Name }); len(similar) > 0 {
		return Team{}, msg.NotFound(msg.Key("teams.unknown_similar").Str("Name", name).With("Similar", msg.AnyOf(similar)))
	}
	return Team{}, msg.NotFound(msg.Key("teams.unknown").Str("Name", name))
}

func (t Teams) named(name string) Team {
	key := NameKey(name)
	for _, team := range slices.Backward(t.e.state.Teams) { // a list names the latest again and again
		if fold(team.Name) == key {
			return team
		}
	}
	return Team{}
}

func (t Teams) existing(id TeamID) (Squad, error) {
	squad := t.Squad(id)
	if squad.ID == 0 {
		return squad, cmp.Or(t.Require(), msg.NotFound(msg.Key("teams.gone")))
	}
	return squad, nil
}

// Squad is a team with its players.
type Squad struct {
	Team
	Players []Player // in the team's own order
	Captain PlayerID // the one who was named, or else the first, as long as they are in the event
}

// Active reports whether the team is to be paired, which it is while any of its players is.
func (s Squad) Active() bool { return slices.ContainsFunc(s.Players, Player.Active) }

// Club returns the club of more than half of the team's players, if there is one.
func (s Squad) Club() string {
	for _, p := range s.Players[:(len(s.Players)+1)/2] {
		mates, club := 0, fold(p.Club)
		for _, other := range s.Players {
			if other.Club == p.Club || fold(other.Club) == club {
				mates++
			}
		}
		if 2*mates > len(s.Players) {
			return p.Club
		}
	}
	return ""
}

// Squads lists the teams in order of entry.
func (t Teams) Squads() []Squad {
	if !t.e.hasTeams() {
		return nil
	}
	return t.squadsOf(t.e.state.Teams, slices.Clone(t.e.state.Members))
}

// Squad returns a team with its players, or the zero Squad.
func (t Teams) Squad(id TeamID) Squad {
	team := t.Team(id)
	if team.ID == 0 || !t.e.hasTeams() {
		return Squad{}
	}
	return t.squadsOf([]Team{team}, t.members(id))[0]
}

func (t Teams) members(id TeamID) (members []Member) {
	for _, m := range t.e.state.Members {
		if m.Team == id {
			members = append(members, m)
		}
	}
	return members
}

// squadsOf deals members, whom it may reorder, to their teams.
func (t Teams) squadsOf(teams []Team, members []Member) []Squad {
	slices.SortFunc(members, func(a, b Member) int {
		return cmp.Or(cmp.Compare(a.Team, b.Team), cmp.Compare(a.Position, b.Position), cmp.Compare(a.Player, b.Player))
	})
	squads, room, index := make([]Squad, len(teams)), make([]Player, 0, len(members)), t.e.playerIndex()
	for i, team := range teams {
		squad, first := Squad{Team: team}, len(room)
		for ; len(members) > 0 && members[0].Team == team.ID; members = members[1:] {
			p := t.e.state.Players[index[members[0].Player]]
			room = append(room, p)
			if p.Active() && (squad.Captain == 0 || members[0].Captain) {
				squad.Captain = p.ID
			}
		}
		squad.Players = slices.Clip(room[first:])
		squads[i] = squad
	}
	return squads
}

// Lineup lists who plays for a team in a round unless somebody says otherwise: the first in its order
// who are in the event and do not sit out.
func (t Teams) Lineup(squad Squad, round int) []Player {
	lineup := make([]Player, 0, t.Size())
	for _, p := range squad.Players {
		if len(lineup) < t.Size() && p.Active() && !t.e.onLeave(round, p.ID) {
			lineup = append(lineup, p)
		}
	}
	return lineup
}

// Warnings names the teams that have too few players for a round, and the players who have no team.
func (t Teams) Warnings(round int) (warnings []msg.Text) {
	if !t.e.hasTeams() || round > t.e.PlannedRounds() {
		return nil
	}
	cut := t.e.CutSize() > 0
	short := slices.DeleteFunc(t.Squads(), func(s Squad) bool {
		count := len(t.Lineup(s, round))
		return count == 0 || count == t.Size() || cut && !t.playsIn(s.ID, t.e.LastRound())
	})
	if len(short) > 0 {
		warnings = append(warnings, msg.Key("teams.short").Count(len(short)).With("Teams", msg.Few(short, func(s Squad) msg.Text {
			return msg.Key("teams.short.team").Str("Name", s.Name).Count(len(t.Lineup(s, round))).Int("Size", t.Size())
		})))
	}
	var alone []PlayerID
	for _, p := range t.e.state.Players {
		if p.Active() && t.idOf(p.ID) == 0 {
			alone = append(alone, p.ID)
		}
	}
	if len(alone) > 0 {
		warnings = append(warnings, msg.Key("teams.without").Count(len(alone)).With("Names", msg.Few(alone, t.e.nameOf)))
	}
	return warnings
}

func (t Teams) playsIn(id TeamID, round int) bool {
	return slices.ContainsFunc(within(t.e.state.Matches, round), func(m TeamMatch) bool { return slices.Contains(m.Teams[:], id) })
}

// Unseated returns a player's team if it has neither a match nor the bye in a round, or else the zero Team.
func (t Teams) Unseated(round int, id PlayerID) Team {
	if team := t.Of(id); team.ID != 0 && !t.playsIn(team.ID, round) {
		return team
	}
	return Team{}
}

// WithBye returns a player's team if it has the bye in a round, or else the zero Team.
func (t Teams) WithBye(round int, id PlayerID) Team {
	team := t.Of(id)
	if slices.ContainsFunc(within(t.e.state.Matches, round), func(m TeamMatch) bool { return m.Teams == [2]TeamID{team.ID} }) {
		return team
	}
	return Team{}
}

// Join puts a player last in the team with a name, which is new if there is none. An empty name takes them
// out of their team. Once they have been in a round, they stay where they are.
func (t Teams) Join(id PlayerID, name string) error {
	if err := t.join(id, name, true); err != nil {
		return err
	}
	return t.e.floor().furnish()
}

// join is Join. Without queues, the player keeps their place or goes on waiting, whatever the team does.
func (t Teams) join(id PlayerID, name string, queues bool) error {
	p, err := t.e.existing(id)
	if err != nil {
		return err
	}
	name, err = cleanText(name)
	if err != nil || fold(name) == fold(t.Of(id).Name) {
		return err
	}
	if err := t.Require(); err != nil {
		return err
	}
	if t.e.hasBeenInARound(id) {
		return msg.Conflict(msg.Key("teams.has_played").Str("Name", p.Name).Str("Team", t.Of(id).Name))
	}
	t.leave(id)
	if name == "" {
		return nil
	}
	team := t.named(name)
	if team.ID == 0 {
		team = Team{ID: TeamID(nextID(t.e.state.Teams)), Name: name}
		put(&t.e.state.Teams, team)
	}
	if queues {
		t.queueWith(p, team.ID)
	}
	member := Member{Player: id, Team: team.ID, Position: 1}
	for _, mate := range t.members(team.ID) {
		member.Position = max(member.Position, mate.Position+1)
	}
	put(&t.e.state.Members, member)
	if t.e.Player(id).Waiting {
		return nil
	}
	return t.admit(team.ID)
}

// leave takes a player out of their team, and forgets a team of which nothing is then left.
func (t Teams) leave(id PlayerID) {
	team := t.Team(t.idOf(id))
	if !remove(&t.e.state.Members, Key{first: int(id)}) || len(t.members(team.ID)) > 0 {
		return
	}
	paired := slices.ContainsFunc(t.e.state.Matches, func(m TeamMatch) bool { return slices.Contains(m.Teams[:], team.ID) })
	if !paired && team.CutSeed == 0 && (team.Slot == 0 || t.asEvent().format().canForget(Player{Slot: team.Slot})) {
		record.Forget(&t.e.state, team.ID)
	}
}

// Rename gives a team another name.
func (t Teams) Rename(id TeamID, name string) error {
	squad, err := t.existing(id)
	if err != nil {
		return err
	}
	squad.Name, err = cleanText(name)
	switch other := t.named(name); {
	case err != nil:
		return err
	case squad.Name == "":
		return msg.Invalid(msg.Key("teams.no_name"))
	case other.ID != 0 && other.ID != id:
		return msg.Conflict(msg.Key("teams.name_taken").Str("Name", other.Name))
	}
	put(&t.e.state.Teams, squad.Team)
	return nil
}

// Order puts some of a team's players first, in order. The others follow as they were.
func (t Teams) Order(id TeamID, first []PlayerID) error {
	squad, err := t.existing(id)
	if err != nil {
		return err
	}
	if err := t.checkMembers(id, first); err != nil {
		return err
	}
	order := slices.Clone(first)
	for _, p := range squad.Players {
		if !slices.Contains(first, p.ID) {
			order = append(order, p.ID)
		}
	}
	for _, member := range t.members(id) {
		member.Position = slices.Index(order, member.Player) + 1
		put(&t.e.state.Members, member)
	}
	return nil
}

// checkMembers makes sure that some players are all different, and all in a team.
func (t Teams) checkMembers(id TeamID, players []PlayerID) error {
	for i, player := range players {
		if _, err := t.e.existing(player); err != nil {
			return err
		}
		switch {
		case t.idOf(player) != id:
			return msg.Conflict(msg.Key("teams.not_member").With("Name", t.e.nameOf(player)).With("Team", t.nameOf(id)))
		case slices.Contains(players[:i], player):
			return msg.Invalid(msg.Key("player.twice").With("Name", t.e.nameOf(player)))
		}
	}
	return nil
}

// NameCaptain makes a player the captain of their team.
func (t Teams) NameCaptain(id PlayerID) error {
	team, err := t.teamOf(id)
	if err != nil {
		return err
	}
	for _, member := range t.members(team) {
		member.Captain = member.Player == id
		put(&t.e.state.Members, member)
	}
	return nil
}

// teamOf returns the team of a player who must have one.
func (t Teams) teamOf(id PlayerID) (TeamID, error) {
	p, err := t.e.existing(id)
	if err == nil && t.Of(id).ID == 0 {
		err = cmp.Or(t.Require(), msg.Conflict(msg.Key("teams.without").Count(1).Str("Names", p.Name)))
	}
	return t.idOf(id), err
}

// Drop takes all of a team's players out of the rounds to come, or brings back those who dropped.
func (t Teams) Drop(id TeamID, dropped bool) error {
	squad, err := t.existing(id)
	if err != nil {
		return err
	}
	for _, p := range squad.Players {
		p.Dropped = dropped
		put(&t.e.state.Players, p)
	}
	if !dropped {
		if err := t.admit(id); err != nil {
			return err
		}
	}
	return t.e.floor().furnish()
}
