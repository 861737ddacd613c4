package tournament

import (
	"cmp"
	"slices"
	"strconv"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament/internal/swiss"
)

// swissFormat pairs players who have done alike, for as many rounds as the organiser sets.
type swissFormat struct {
	*Event
}

func (s swissFormat) plannedRounds() int { return s.settings.Rounds }

func (swissFormat) allMeetAll() bool { return false }

func (s swissFormat) checkSettings(Settings) error {
	if s.settings.Rounds < s.mainRounds() {
		return msg.Conflict(msg.Key("settings.rounds_paired").Count(s.mainRounds()))
	}
	return nil
}

func (s swissFormat) endingNow() (rules.Values, error) {
	return rules.Values{"rounds": strconv.Itoa(s.LastRound())}, nil
}

func (swissFormat) admit(*Player) error { return nil }

func (swissFormat) canForget(Player) bool { return true }

func (swissFormat) scheduledOpponent(int, PlayerID) PlayerID { return 0 }

func (swissFormat) pairsByResults() bool { return true }

func (swissFormat) swapsFactions() bool { return false }

func (s swissFormat) explain(round Round, id PlayerID) []msg.Text {
	q := s.newInquiry(round)
	if s.wasSeeded(round) {
		return s.explainSeeded(q, id)
	}
	return q.explain(id)
}

// field is the entrants of a Swiss round, as package swiss wants them.
type field struct {
	swiss.Field
	ids []PlayerID // by position
}

func (s swissFormat) draw(round Round, standings placing) (pairing, error) {
	f := s.field(round, standings, s.entrants(round.Number))
	if round.Number == 1 && s.settings.seeded() {
		return s.drawSeeded(round, f), nil
	}
	best := swiss.Pair(f.Field)
	p := pairing{games: make([]Game, len(best.Games))}
	for i, pair := range best.Games {
		p.games[i] = meeting(f.ids[pair[0]], f.ids[pair[1]])
		p.games[i].Notes = f.notes(pair[0], pair[1], best.LookedAhead)
	}
	if best.Bye != swiss.NoBye {
		p.byes = []Bye{{Round: round.Number, Player: f.ids[best.Bye]}}
	}
	return p, nil
}

// field puts players in order of position, and sums up what the criteria ask about each.
func (s swissFormat) field(round Round, standings placing, players []Player) field {
	l := standings.ledger
	ids := s.positions(round, standings, players)
	position := slices.Repeat([]int{-1}, len(l.index))
	for i, id := range ids {
		position[id] = i
	}
	f := field{ids: ids, Field: swiss.Field{
		Players:     make([]swiss.Player, len(ids)),
		Strict:      s.settings.strictFactions,
		RoundsAfter: max(0, s.format().plannedRounds()-round.Number),
	}}
	clubs := numbering[string]{"": 0}
	for i, id := range ids {
		player := s.state.Players[l.index[id]]
		p := swiss.Player{Points: l.pointsOf(id), Fixed: s.factionNumber(player.Faction), Due: s.due(player, l)}
		if player.StandIn && i > 0 {
			p.Points = f.Players[i-1].Points // a stand-in belongs with the last of the field
		}
		if round.Number <= s.settings.clubRounds {
			p.Club = clubs.of(fold(player.Club))
		}
		l.addHistory(&p, id, position)
		f.Players[i] = p
	}
	for _, apart := range s.state.Aparts {
		if a, b := position[apart[0]], position[apart[1]]; a >= 0 && b >= 0 {
			f.Players[a].Apart = append(f.Players[a].Apart, b)
			f.Players[b].Apart = append(f.Players[b].Apart, a)
		}
	}
	return f
}

// positions orders players by points, then by the standings if pairing goes by rank, and then by
// the draw.
func (s swissFormat) positions(round Round, standings placing, players []Player) []PlayerID {
	type ranked struct {
		id          PlayerID
		rank, drawn int
	}
	rank := slices.Repeat([]int{len(standings.rows) + 1}, len(standings.index)) // stand-ins last
	var above PlayerID
	for i, row := range standings.rows {
		id := s.playerOf(row).ID
		switch {
		case s.settings.pairByRank:
			rank[id] = row.Place
		case i > 0 && standings.pointsOf(id) == standings.pointsOf(above):
			rank[id] = rank[above]
		default:
			rank[id] = i + 1
		}
		above = id
	}
	order := make([]ranked, len(players))
	for i, drawn := range s.stream("order", round.Number, round.Redraws).Perm(len(players)) {
		order[i] = ranked{players[i].ID, rank[players[i].ID], drawn}
	}
	slices.SortFunc(order, func(a, b ranked) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.drawn, b.drawn)) })
	ids := make([]PlayerID, len(order))
	for i, r := range order {
		ids[i] = r.id
	}
	return ids
}

func (l *ledger) addHistory(p *swiss.Player, id PlayerID, position []int) {
	lines := l.linesOf(id)
	p.Met = make([]int, 0, len(lines))
	for _, line := range lines {
		if line.free() {
			p.Byes++
		}
		if !line.Met() {
			continue
		}
		if at := position[line.Opponent]; at >= 0 {
			p.Met = append(p.Met, at)
		}
		if l.pointsBefore(id, line.Round) != l.pointsBefore(line.Opponent, line.Round) {
			p.Floats++
		}
	}
}

func (l *ledger) pointsBefore(id PlayerID, round int) int {
	points := 0
	lines := l.linesOf(id)
	for i := 0; i < len(lines) && lines[i].Round < round; i++ {
		points += lines[i].Points
	}
	return points
}

func (e *Event) factionNumber(f rules.Faction) swiss.Faction {
	return swiss.Faction(slices.Index(e.game.Factions, f) + 1)
}

// due returns a fixed player's own faction, and for the others the one that they have played less.
func (e *Event) due(p Player, l *ledger) swiss.Faction {
	switch lean := e.factionLean(p.ID, l); {
	case rules.BidsForFactions(e.rules):
	case p.Faction != "":
		return e.factionNumber(p.Faction)
	case lean < 0:
		return 1
	case lean > 0:
		return 2
	}
	return 0
}
