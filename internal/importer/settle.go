package importer

import (
	"slices"

	"arbitro/internal/listfile"
	"arbitro/rules"
)

// settleResults leaves one way of naming the players, and one of giving the totals.
func settleResults(l *List) {
	l.twofold = nil
	l.settlePlayers()
	l.settleWinnerFirst()
	l.settleTotals()
	l.settleOrder()
	l.settleRound()
}

// columnsThatCanBe returns the columns whose headings can mean a role.
func (l *List) columnsThatCanBe(role Role) (columns []int) {
	for column := range l.Roles {
		if l.means(column, func(t term) bool { return t.role == role }) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (l *List) means(column int, test func(term) bool) bool {
	return slices.ContainsFunc(l.meanings(l.Heading(column)), test)
}

func (l *List) goesByFaction(column int) bool {
	return l.means(column, func(t term) bool { return t.byFaction })
}

func (l *List) settlePlayers() {
	bySeat := l.has(seated(listfile.Player, rules.A)) && l.has(seated(listfile.Player, rules.B))
	l.byFaction = nil
	for column, role := range l.Roles {
		// "Axis VP" beside "Player 1" is of use only where nothing else says as much.
		if bySeat && role != Ignored && l.goesByFaction(column) {
			l.Roles[column] = Ignored
			if !l.has(role) && !l.has(roleScore) {
				l.Roles[column], l.byFaction = role, append(l.byFaction, column)
			}
		}
	}
	for _, f := range l.factions {
		switch columns := l.columnsThatCanBe(playing(f)); {
		case bySeat:
			l.ignore(playing(f))
		case len(columns) > 0 && !l.has(playing(f)): // a field of the score sheet has the faction's name
			l.SetRole(columns[0], playing(f))
		}
	}
}

// settleOrder gives the first of two columns that do not say whose they are to the player who comes first.
func (l *List) settleOrder() {
	players, factions, _ := l.playerColumns()
	if !l.reversed() {
		return
	}
	roles := slices.Clone(l.Roles)
	for column, role := range roles {
		twin := slices.Index(roles, mirrored(role))
		if twin < 0 || slices.Contains(players[:], role) || l.goesByFaction(column) {
			continue
		}
		if factions[rules.A] != "" || gist(l.Heading(column)) == gist(l.Heading(twin)) {
			l.Roles[column] = roles[twin]
		}
	}
}

// reversed reports whether the second player's column comes before the first one's.
func (l *List) reversed() bool {
	players, _, ok := l.playerColumns()
	return ok && slices.Index(l.Roles, players[rules.B]) < slices.Index(l.Roles, players[rules.A])
}

// mirrored returns the other seat's role.
func mirrored(role Role) Role {
	for id := range (rules.Answers{rules.FieldID(role): ""}).Mirrored() {
		role = Role(id)
	}
	return role
}

// isAnswer reports whether a role is part of a game's result.
func (l *List) isAnswer(role Role) bool {
	return role == roleScore || role != Role(rules.FieldForfeit) && slices.ContainsFunc(l.questions, func(q question) bool { return Role(q.id) == role })
}

// settleRound decides about a heading that names both the round and a field of the score sheet, as
// in Italian an event's round and a game's turn are the same word.
func (l *List) settleRound() {
	for _, q := range l.questions {
		field := Role(q.id)
		both := slices.DeleteFunc(l.columnsThatCanBe(roleRound), func(column int) bool {
			return !l.means(column, func(t term) bool { return t.role == field })
		})
		for _, column := range l.columnsThatCanBe(field) {
			if slices.Contains(both, column) {
				l.Roles[column] = Ignored
			} else if len(both) > 0 && l.Roles[column] == Ignored { // it was outranked by one of those
				l.Roles[column] = field
			}
		}
		for i, column := range both[:min(len(both), 2)] {
			switch {
			case l.has(roleRound) && l.has(field):
			case l.has(roleRound):
				l.Roles[column] = field
			case l.has(field), i < len(both)-1:
				l.Roles[column] = roleRound
			default:
				l.Roles[column] = field
				if l.holdsRounds(column) {
					l.Roles[column] = roleRound
				}
				l.twofold = append(l.twofold, column)
			}
		}
	}
}

// holdsRounds reports whether most of a column counts up as the event's rounds do. Before the players,
// where a round is usually written, less is enough.
func (l *List) holdsRounds(column int) bool {
	var figures []int
	fitting, low, high := 0, 1, l.event.LastRound()+1
	for _, row := range l.Rows[l.Header+1:] {
		if cell := row.Cell(column); cell != "" && cell != l.Heading(column) {
			n, _ := wholeNumber(cell) // what is no figure is no round
			figures = append(figures, n)
			if n >= low && n <= high {
				fitting, low, high = fitting+1, n, n+1
			}
		}
	}
	if players, _, _ := l.playerColumns(); column < slices.Index(l.Roles, players[rules.A]) {
		return 2*fitting >= len(figures) || len(figures) > 1 && slices.Min(figures) == slices.Max(figures)
	}
	return fitting > 1 && 2*fitting > len(figures)
}
