package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"arbitro/internal/msg"
	"arbitro/rules"
	"arbitro/tournament/internal/boards"
	"arbitro/tournament/internal/swiss"
)

// pair draws the next round: its matches, their boards, and then tables, factions and sides.
func (t Teams) pair(round Round) error {
	e, entrants := t.e, t.asEvent()
	d := t.newDraw(round, e.stream("boards", round.Number, round.Redraws))
	entrants.matches.linesOf = d.linesOf
	draw := entrants.format().draw
	if round.Stage == Knockout {
		draw = entrants.pairKnockout
	}
	p, err := draw(round, entrants.place(e.LastRound(), round.Method))
	if err != nil {
		return err
	}
	t.takePlaces(entrants)
	plans := make([]matchPlan, 0, len(p.games)+len(p.byes))
	for _, m := range matchesOf(round.Number, p.games, p.byes) {
		plans = append(plans, d.plan(m))
	}
	if err := d.seat(plans[:len(p.games)], 1, e.TableCount()); err != nil {
		return err
	}
	e.state.Rounds = append(e.state.Rounds, round)
	d.enter(plans)
	return nil
}

// matchPlan is a match in the making.
type matchPlan struct {
	TeamMatch
	games     []Game
	unopposed []PlayerID
	open      bool // its games only stand for those that the captains will choose
}

// boardDraw sets the boards of a round's matches.
type boardDraw struct {
	Teams
	round  int
	rng    *rand.Rand
	squads []Squad
	ledger *ledger
	place  []int // in the players' standings, by id; nil unless boards go by rank
}

func (t Teams) newDraw(round Round, rng *rand.Rand) *boardDraw {
	d := &boardDraw{Teams: t, round: round.Number, rng: rng, squads: t.Squads()}
	if t.e.settings.teams.boards != boardsByRank {
		d.ledger = t.e.ledger(round.Number - 1)
		return d
	}
	standings := t.e.place(round.Number-1, cmp.Or(round.Method, roundMethod))
	d.ledger, d.place = standings.ledger, slices.Repeat([]int{len(standings.rows) + 1}, len(standings.index))
	for _, row := range standings.rows {
		d.place[t.e.playerOf(row).ID] = row.Place
	}
	return d
}

// linesOf is Event.Lines, without scoring again what the ledger has.
func (d *boardDraw) linesOf(g Game) (lines [2]Line) {
	for s, seat := range g.Seats {
		own := d.ledger.linesOf(seat.Player)
		at := slices.IndexFunc(own, func(line Line) bool { return line.Round == g.Round })
		if at < 0 {
			return d.e.Lines(g)
		}
		lines[s] = own[at]
	}
	return lines
}

// lineup returns a team's players in the order in which they take the boards.
func (d *boardDraw) lineup(id TeamID) (ids []PlayerID, ranks []boards.Player) {
	at, exists := search(d.squads, Key{first: int(id)})
	if !exists {
		return nil, nil
	}
	players := d.Lineup(d.squads[at], d.round)
	rank := func(i int) int { return i }
	switch d.e.settings.teams.boards {
	case boardsAtRandom:
		shuffle(players, d.rng)
		rank = func(int) int { return 0 }
	case boardsByRank:
		slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(d.place[a.ID], d.place[b.ID]) })
		rank = func(i int) int { return d.place[players[i].ID] }
	default:
	}
	ids, ranks = make([]PlayerID, len(players)), make([]boards.Player, len(players))
	for i, p := range players {
		ids[i], ranks[i] = p.ID, boards.Player{Rank: rank(i), Faction: int(d.e.factionNumber(p.Faction))}
	}
	return ids, ranks
}

// plan says who meets whom in a match, and who has nobody to meet.
func (d *boardDraw) plan(m TeamMatch) matchPlan {
	a, ranksA := d.lineup(m.Teams[rules.A])
	b, ranksB := d.lineup(m.Teams[rules.B])
	plan := matchPlan{TeamMatch: m, games: make([]Game, 0, min(len(a), len(b)))}
	plan.open = d.HaveCaptainsChoose() && len(a)*len(b) > 1
	for _, board := range boards.Set([2][]boards.Player{ranksA, ranksB}) {
		plan.games = append(plan.games, meeting(a[board[0]], b[board[1]]))
		a[board[0]], b[board[1]] = 0, 0
	}
	plan.unopposed = slices.DeleteFunc(append(a, b...), func(id PlayerID) bool { return id == 0 })
	return plan
}

// seat gives matches their runs among the tables from first to last.
func (d *boardDraw) seat(plans []matchPlan, first, last int) error {
	e := d.e
	if needed := first - 1 + len(plans)*d.Size(); needed > last {
		return msg.Conflict(msg.Key("pair.too_few_tables").Int("Games", needed).Count(last))
	}
	scenarios, scenarioOf := numbering[rules.ScenarioID]{}, make([]int, last-first+1)
	for i := range scenarioOf {
		setup, _ := e.SetupAt(d.round, first+i)
		scenarioOf[i] = scenarios.of(setup.Scenario)
	}
	guests, matches := e.guests(d.ledger.index, scenarios), make([]boards.Match, len(plans))
	for i, plan := range plans {
		matches[i] = make(boards.Match, len(plan.games))
		for board, g := range plan.games {
			for s, seat := range g.Seats {
				matches[i][board][s] = countedFrom(guests[d.ledger.index[seat.Player]], first-1)
			}
		}
	}
	for i, seating := range boards.Seat(matches, d.Size(), scenarioOf) {
		plans[i].Table = first + seating.First
		for board, table := range seating.Tables {
			plans[i].games[board].Table = first + table
		}
	}
	return nil
}

// countedFrom numbers a guest's tables from another one than the hall's first.
func countedFrom(guest swiss.Guest, first int) swiss.Guest {
	guest.Pin = max(swiss.NoPin, guest.Pin-first)
	for i := range guest.Tables {
		guest.Tables[i] -= first
	}
	return guest
}

// enter deals the factions and sides of matches that have their tables, and adds them to the round.
func (d *boardDraw) enter(plans []matchPlan) {
	s := &d.e.state
	for _, plan := range plans {
		s.Matches = append(s.Matches, plan.TeamMatch)
		if plan.open {
			continue
		}
		for _, g := range plan.games {
			g.Round = d.round
			if d.e.pinBroken(g) {
				g.Notes = append(g.Notes, notePinClash)
			}
			d.e.dealFactions(&g, d.ledger, d.rng)
			d.e.dealSides(&g, d.ledger, d.rng)
			s.Games = append(s.Games, g)
		}
		for _, id := range plan.unopposed {
			s.Byes = append(s.Byes, Bye{Round: d.round, Player: id})
		}
	}
	from, _ := search(s.Games, Key{first: d.round}) // the earlier rounds are in order, and still come first
	sortRecords(s.Games[from:])
	sortRecords(s.Byes)
	sortRecords(s.Matches)
}
