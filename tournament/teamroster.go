package tournament

import (
	"cmp"
	"slices"

	"arbitro/internal/msg"
	"arbitro/internal/record"
)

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
	if t.Squad(id).Active() {
		if err := t.admit(id); err != nil {
			return err
		}
	}
	return t.e.floor().furnish()
}
