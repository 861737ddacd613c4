package tournament

import (
	"slices"

	"arbitro/internal/msg"
	namesearch "arbitro/internal/search"
	"arbitro/rules"
)

// Players lists the roster in order of entry.
func (e *Event) Players() []Player { return e.state.Players }

// Player returns a player, or the zero Player if there is none with that id.
func (e *Event) Player(id PlayerID) Player {
	// Scoring asks for every player of every game, and ids have gaps only where somebody was removed.
	players := e.state.Players
	if i := int(id) - 1; i >= 0 && i < len(players) && players[i].ID == id {
		return players[i]
	}
	p, _ := find(players, Key{first: int(id)})
	return p
}

// FindPlayer returns the player with a name. Its error suggests those whose names are like it.
func (e *Event) FindPlayer(name string) (Player, error) {
	key := NameKey(name)
	for _, p := range e.state.Players {
		if fold(p.Name) == key {
			return p, nil
		}
	}
	if similar := namesearch.Suggest(e.state.Players, name, func(p Player) string { return p.Name }); len(similar) > 0 {
		return Player{}, msg.NotFound(msg.Key("player.unknown_similar").Str("Name", name).With("Similar", msg.AnyOf(similar)))
	}
	return Player{}, msg.NotFound(msg.Key("player.unknown").Str("Name", name))
}

// AddPlayer enters one player, before or during the event.
func (e *Event) AddPlayer(profile Profile) (PlayerID, error) {
	id, err := e.enter(Entrant{Profile: profile}, e.idsByName())
	if err != nil {
		return 0, err
	}
	return id, e.floor().furnish()
}

// Entrant is a player on a list, and the line on which the list has them.
type Entrant struct {
	Line int
	Profile
	Dropped bool
	Waiting bool // the list has them on its waiting list
	Placed  bool // the list has given them a place, even beyond the capacity

	// In a team event only. Without a Position, a team's order is the list's.
	Team     string
	Position int
	Captain  bool
	People   [2]Person // of a doubles pair, if the list names them apart from the pair
}

// AddPlayers enters a list of players. Those whom the roster already has are left as they are, and
// their names are returned. A name that the list itself has twice is an error, and the error names
// every line that is wrong.
func (e *Event) AddPlayers(list []Entrant) (known []string, err error) {
	ids := e.idsByName()
	lines := make(map[string]int, len(list))
	var problems msg.Problems
	for _, entrant := range list {
		var err error
		key := NameKey(entrant.Name)
		if first, twice := lines[key]; twice && key != "" {
			err = msg.Invalid(msg.Key("player.listed_twice").Str("Name", entrant.Name).Int("Line", first))
		} else if id, ok := ids[key]; ok {
			known = append(known, e.Player(id).Name)
		} else {
			_, err = e.enter(entrant, ids)
		}
		problems.Add(msg.AtLine(entrant.Line, err))
		if problems.Full() || err != nil && len(e.state.Players) == MaxPlayers {
			break
		}
		lines[key] = entrant.Line
	}
	if len(problems) == 0 {
		problems = e.Teams().joinListed(list, ids)
	}
	if len(problems) > 0 {
		return nil, problems.Err()
	}
	return known, e.floor().furnish()
}

func (e *Event) enter(entrant Entrant, ids map[string]PlayerID) (PlayerID, error) {
	if len(e.state.Players) == MaxPlayers {
		return 0, msg.Invalid(msg.Key("player.limit").Int("Limit", MaxPlayers))
	}
	p := Player{ID: max(e.state.LastPlayer+1, PlayerID(nextID(e.state.Players))), Dropped: entrant.Dropped}
	if err := e.describe(&p, entrant.Profile, ids); err != nil {
		return 0, err
	}
	p.Waiting = !entrant.Placed && e.mustWait(entrant.Profile)
	if !p.Waiting && !entrant.Waiting {
		if err := e.format().admit(&p); err != nil {
			return 0, err
		}
	}
	p.Waiting = entrant.Waiting || p.Waiting && !p.Dropped
	e.state.Players, e.state.LastPlayer = append(e.state.Players, p), p.ID
	ids[fold(p.Name)] = p.ID
	return p.ID, e.nameListedPair(entrant.People)
}

// describe gives p a profile, once it is clean and possible.
func (e *Event) describe(p *Player, profile Profile, ids map[string]PlayerID) (err error) {
	for _, text := range []*string{&profile.Name, &profile.Club, &profile.Army} {
		*text, err = cleanText(*text)
		if err != nil {
			return err
		}
	}
	if profile.Name == "" {
		return msg.Invalid(msg.Key("player.no_name"))
	}
	if other, taken := ids[fold(profile.Name)]; taken && other != p.ID {
		return msg.Conflict(msg.Key("player.name_taken").Str("Name", e.Player(other).Name))
	}
	was := *p
	p.Profile = profile
	if err := e.checkProfile(profile); err != nil {
		return err
	}
	return e.followPairName(was, *p)
}

func (e *Event) checkProfile(p Profile) error {
	if err := e.checkFaction(p.Faction); err != nil {
		return err
	}
	armies, hasArmies := e.rules.(rules.Armies)
	mostTables := maxTables
	if e.settings.Tables > 0 {
		mostTables = e.settings.Tables
	}
	switch {
	case p.Units != 0 && !hasArmies:
		return msg.Invalid(msg.Key("player.no_armies"))
	case p.Units != 0 && (p.Units < 1 || p.Units > armies.UnitCap()):
		return msg.Invalid(msg.Key("player.units").Int("Value", p.Units).Int("Limit", armies.UnitCap()))
	case p.Rating < 0 || p.Rating > mostRating:
		return msg.Invalid(msg.Key("player.rating").Int("Value", p.Rating).Int("Limit", mostRating))
	case p.Pin < 0 || p.Pin > mostTables:
		return msg.Invalid(msg.Key("table.unknown").Int("Table", p.Pin).Count(mostTables))
	}
	return nil
}

func (e *Event) checkFaction(f rules.Faction) error {
	switch {
	case f == "" || slices.Contains(e.game.Factions, f):
		return nil
	case len(e.game.Factions) == 0:
		return msg.Invalid(msg.Key("player.no_factions"))
	}
	offered := msg.AnyNamed(e.game.Factions, func(f rules.Faction) (string, msg.Text) { return string(f), e.game.FactionName(f) })
	return msg.Invalid(msg.Key("player.faction").Str("Value", string(f)).With("Choices", offered))
}

func (e *Event) idsByName() map[string]PlayerID {
	ids := make(map[string]PlayerID, len(e.state.Players))
	for _, p := range e.state.Players {
		ids[fold(p.Name)] = p.ID
	}
	return ids
}

// playerIndex maps an id to the player's place in the roster, or to -1.
type playerIndex []int

func (e *Event) playerIndex() playerIndex {
	index := slices.Repeat(playerIndex{-1}, nextID(e.state.Players))
	for i, p := range e.state.Players {
		index[p.ID] = i
	}
	return index
}

func (x playerIndex) has(id PlayerID) bool { return id > 0 && int(id) < len(x) && x[id] >= 0 }

func (e *Event) nameOf(id PlayerID) msg.Text { return msg.Raw(e.Player(id).Name) }
